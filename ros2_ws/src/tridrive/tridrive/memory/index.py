"""An hnswlib index of embeddings. A large one is kept in a file, whose loss or damage costs only time."""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import hnswlib
import numpy as np

from tridrive.core.geometry import Array

KEPT_FROM = 2000
"""A smaller index is built anew at each change, within a second, and so does not depend on its past."""
LINKS, BUILD_BEAM, SEARCH_BEAM = 16, 100, 64
MAX_DRIFT = 0.1
"""Of the embeddings' mean, in units of their spread. Beyond it the index is built anew."""
_ID_BITS = 32


class Index:
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._graph: hnswlib.Index | None = None
        self._labels: Array = np.zeros(0, np.uint64)
        self._centre: Array = np.zeros(0, np.float32)

    def follow(self, ids: Sequence[int], embeddings: Array) -> None:
        """Makes it hold exactly these. A label includes its embedding's checksum, so a stale file cannot mislead."""
        labels = np.array([zlib.crc32(row) << _ID_BITS | one for one, row in zip(ids, embeddings, strict=True)], "u8")
        if not len(labels):
            self._graph, self._labels = None, labels
            return
        large, mean = len(labels) >= KEPT_FROM, embeddings.mean(0)
        if large and self._graph is None and self._file:
            self._load(self._file)
        spread = np.linalg.norm(embeddings[:: -(-len(labels) // KEPT_FROM)].std(0))
        steady = self._centre.shape == mean.shape and np.linalg.norm(mean - self._centre) < MAX_DRIFT * spread
        if self._graph is None or not large or not steady:
            # What all road pictures share would otherwise swamp what tells them apart.
            self._graph, self._labels, self._centre = hnswlib.Index("cosine", len(mean)), labels[:0], mean
            self._graph.init_index(len(labels), LINKS, BUILD_BEAM, random_seed=0)
        new, gone = ~np.isin(labels, self._labels), np.setdiff1d(self._labels, labels)
        for label in gone.tolist():
            self._graph.mark_deleted(label)
        if new.any():
            self._graph.resize_index(self._graph.element_count + int(new.sum()))
            # One thread builds the same graph each time.
            self._graph.add_items(embeddings[new] - self._centre, labels[new], num_threads=1)
        self._graph.set_ef(SEARCH_BEAM)
        self._labels = labels
        if new.sum() >= KEPT_FROM and self._file:  # fewer are added again sooner than all are written
            self._save(self._graph, self._file)

    def nearest(self, embedding: Array, count: int) -> list[tuple[int, float]]:
        """Ids with their cosine similarities, the most similar first."""
        if self._graph is None or not (count := min(count, len(self._labels))):
            return []
        query = embedding - self._centre
        try:
            (labels,), (distances,) = self._graph.knn_query(query, count, num_threads=1)
        except RuntimeError:  # many equal embeddings, as of a standing car, leave parts of the graph out of reach
            every = 1 - self._graph.get_items(self._labels) @ query / max(float(np.linalg.norm(query)), 1e-30)
            labels, distances = (column[np.argsort(every, kind="stable")[:count]] for column in (self._labels, every))
        return list(zip((labels & np.uint64(2**_ID_BITS - 1)).tolist(), (1 - distances).tolist(), strict=True))

    def _save(self, graph: hnswlib.Index, path: Path) -> None:
        """As a zip archive, for its checksums: hnswlib would crash on a damaged file of its own."""
        (state,), partial = graph.__getstate__(), path.with_suffix(f".{os.getpid()}.partial")
        arrays: dict[str, Any] = {name: value for name, value in state.items() if isinstance(value, np.ndarray)}
        rest = json.dumps({name: value for name, value in state.items() if name not in arrays})
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                np.savez(file, rest=rest, labels=self._labels, centre=self._centre, **arrays)
            partial.replace(path)

    def _load(self, path: Path) -> None:
        with suppress(OSError, BadZipFile, EOFError, KeyError, ValueError, RuntimeError), path.open("rb") as file:
            arrays = dict(np.load(file, allow_pickle=False))
            rest, labels, centre = (arrays.pop(name) for name in ("rest", "labels", "centre"))
            self._graph, self._labels, self._centre = hnswlib.Index(json.loads(str(rest)) | arrays), labels, centre
