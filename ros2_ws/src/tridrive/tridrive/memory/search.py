"""Searches a store as it is now, whoever has changed it meanwhile."""

from __future__ import annotations

import hashlib
import os
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from tridrive.core.geometry import Array
from tridrive.core.resources import cache_dir
from tridrive.memory.experience import Experience
from tridrive.memory.index import Index
from tridrive.memory.store import ExperienceStore


class Match(NamedTuple):
    id: int
    similarity: float
    experience: Experience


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

    def __call__(self, embedding: Array, count: int, own_drive: str = "") -> list[Match]:
        """The most similar first. A query never sees its own drive, which would hand it the answer."""
        self._follow()
        own = self._ids_by_drive.get(_drive_name(own_drive), set())
        nearest = [found for found in self._index.nearest(embedding, count + len(own)) if found[0] not in own]
        return [
            Match(number, similarity, replace(entry.experience, similarity=similarity, picture=entry.jpeg or b""))
            for number, similarity in nearest[:count]
            for entry in self._store.entries(number - 1, 1)
            if entry.id == number  # unless it has just been removed
        ]

    def _follow(self) -> None:
        if (revision := self._store.revision()) == self._revision:
            return
        ids, drives, embeddings = self._store.keys()
        self._index.follow(ids, embeddings)
        self._ids_by_drive: dict[str, set[int]] = defaultdict(set)
        for number, drive in zip(ids, drives, strict=True):
            self._ids_by_drive[_drive_name(drive)].add(number)
        self._revision = revision
