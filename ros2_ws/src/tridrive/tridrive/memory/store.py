"""Experiences in SQLite, searched through an hnswlib index that is rebuilt from it on opening."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import hnswlib
import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.files import require_version
from tridrive.core.geometry import Array
from tridrive.core.records import Decision, PathAction, SpeedAction
from tridrive.memory.experience import Experience

FORMAT_VERSION = 1
_SCHEMA = f"""
PRAGMA page_size = 16384;  -- a smaller page fits few embeddings and wastes the rest
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE card (content TEXT NOT NULL);
CREATE TABLE experiences (
    id INTEGER PRIMARY KEY, drive TEXT NOT NULL, description TEXT NOT NULL, reasoning TEXT NOT NULL,
    speed TEXT NOT NULL, path TEXT NOT NULL, tool TEXT NOT NULL, embedding BLOB NOT NULL
);
"""


def write_store(path: Path, experiences: Sequence[Experience], embeddings: Array, card: Mapping[str, Any]) -> None:
    """The card must name the `encoder`."""
    partial = path.with_name(f".{path.name}.partial")
    partial.unlink(missing_ok=True)
    rows = [
        (
            one.drive,
            one.description,
            one.reasoning,
            one.decision.speed.value,
            one.decision.path.value,
            one.tool,
            key.astype("<f4").tobytes(),
        )
        for one, key in zip(experiences, embeddings, strict=True)
    ]
    with closing(sqlite3.connect(partial)) as database, database:
        database.executescript(_SCHEMA)
        database.execute("INSERT INTO card VALUES (?)", (json.dumps(card),))
        database.executemany("INSERT INTO experiences VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", rows)
    partial.replace(path)


class ExperienceStore:
    def __init__(self, path: Path) -> None:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
                require_version(path, database.execute("PRAGMA user_version").fetchone()[0], FORMAT_VERSION)
                self.card: dict[str, Any] = json.loads(database.execute("SELECT content FROM card").fetchone()[0])
                rows = database.execute(
                    "SELECT drive, description, reasoning, speed, path, tool, embedding FROM experiences ORDER BY id"
                ).fetchall()
        except sqlite3.Error as error:
            raise InputError(f"{path}: not a memory from `tridrive train memory` ({error})") from error
        self._experiences = [
            Experience(drive, description, reasoning, Decision(SpeedAction(speed), PathAction(turn)), tool)
            for drive, description, reasoning, speed, turn, tool, _ in rows
        ]
        self._per_drive = Counter(experience.drive for experience in self._experiences)
        if rows:
            embeddings = np.stack([np.frombuffer(row[-1], "<f4") for row in rows])
            # What all road pictures share would otherwise swamp what tells them apart.
            self._mean = embeddings.mean(axis=0)
            self._index = hnswlib.Index("cosine", embeddings.shape[1])
            self._index.init_index(len(rows), random_seed=0)
            self._index.add_items(embeddings - self._mean, num_threads=1)  # one thread builds the same graph each time
            self._index.set_ef(64)

    def search(self, embedding: Array, count: int, own_drive: str) -> list[Experience]:
        """The most similar first. A query never sees its own drive, which would hand it the answer."""
        own = self._per_drive[own_drive]
        if not count or len(self._experiences) == own:
            return []
        nearest, _ = self._index.knn_query(
            embedding - self._mean, min(count + own, len(self._experiences)), num_threads=1
        )
        return [self._experiences[index] for index in nearest[0] if self._experiences[index].drive != own_drive][:count]
