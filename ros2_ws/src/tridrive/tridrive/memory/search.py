"""Searches a store as it is now, whoever has changed it meanwhile."""

from __future__ import annotations

import hashlib
import os
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.resources import cache_dir
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.index import Index
from tridrive.memory.store import ExperienceStore

ROAD_WEIGHT = 0.05
UNLIKE = 0.5  # about the similarity of two things that have only the road in common


class Match(NamedTuple):
    id: int
    similarity: float
    experience: Experience


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12))


def _recalled(entry: Entry, similarity: float, *, by_thing: bool) -> Experience:
    """A verdict holds only for its thing."""
    verdict, picture = (entry.experience.verdict, entry.thing_jpeg) if by_thing else (None, entry.jpeg)
    return replace(entry.experience, verdict=verdict, similarity=similarity, picture=picture or b"")


def _drive_name(drive: str) -> str:
    """A clip is stored with its folder, and replayed without."""
    return drive.rpartition("/")[2]


class Search:
    def __init__(self, store: ExperienceStore) -> None:
        # Not beside the store: hnswlib trusts its file, so one that came with a stranger's store must not be read.
        name = hashlib.sha256(os.fsencode(store.path.resolve())).hexdigest()[:24]
        self._store, self._index = store, Index(cache_dir() / "memory" / f"{name}.npz")
        self._revision: tuple[int, int] | None = None
        self._follow()

    def __call__(self, embedding: Array, count: int, own_drive: str = "", thing: Array | None = None) -> list[Match]:
        """Those of a like thing, and then those of a like road. A query never sees its own drive's."""
        self._follow()
        own = self._ids_by_drive.get(_drive_name(own_drive), set())
        things = {} if thing is None else self._like(thing, embedding, count + len(own))
        roads = dict(self._index.nearest(embedding, 2 * (count + len(own))))
        nearest = [
            (number, things.get(number, roads.get(number, 0.0))) for number in things | roads if number not in own
        ]
        return [
            Match(number, similarity, _recalled(entry, similarity, by_thing=number in things))
            for number, similarity in nearest[:count]
            for entry in self._store.entries(number - 1, 1)
            if entry.id == number  # unless it has just been removed
        ]

    def _like(self, thing: Array, road: Array, count: int) -> dict[int, float]:
        """Ids with the similarity of their things. Of things that are as alike, that on the more similar road wins."""
        if not self._thing_ids:
            return {}
        similarities = self._things @ thing
        ranks = similarities + ROAD_WEIGHT * self._their_roads @ _unit(road - self._usual_road)
        best = (index for index in np.argsort(-ranks)[:count] if similarities[index] > UNLIKE)
        return {self._thing_ids[index]: float(similarities[index]) for index in best}

    def _follow(self) -> None:
        if (revision := self._store.revision()) == self._revision:
            return
        with self._store.reading():
            (ids, drives, embeddings), things = self._store.keys(), self._store.thing_keys()
        self._index.follow(ids, embeddings)
        self._thing_ids, self._things = list(things), np.array(list(things.values()))
        if things:
            self._usual_road = embeddings.mean(0)
            self._their_roads = _unit(embeddings[np.searchsorted(ids, self._thing_ids)] - self._usual_road)
        self._ids_by_drive: dict[str, set[int]] = defaultdict(set)
        for number, drive in zip(ids, drives, strict=True):
            self._ids_by_drive[_drive_name(drive)].add(number)
        self._revision = revision
