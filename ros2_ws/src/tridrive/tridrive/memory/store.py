"""Experiences in one SQLite file, which holds the truth. A change is on the disk before its call returns."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, require_version
from tridrive.core.geometry import Array
from tridrive.core.records import Action, Decision, PathAction, SpeedAction
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.whitening import Whitening, whitened

FORMAT_VERSION, OLDEST_VERSION = 3, 2
"""Version 2 has no things. It is read as it is, and migrated by the first change."""
PATIENCE_S = 60.0
_FIRST_COLUMNS = "id, drive, description, reasoning, speed, path, tool, embedding, metadata, picture"
_THING_COLUMNS = {"verdict": "TEXT", "thing_key": "BLOB", "thing_picture": "BLOB"}
_TABLE = """
CREATE TABLE experiences (
    id INTEGER PRIMARY KEY AUTOINCREMENT, drive TEXT NOT NULL, description TEXT NOT NULL, reasoning TEXT NOT NULL,
    speed TEXT NOT NULL, path TEXT NOT NULL, tool TEXT NOT NULL, embedding BLOB NOT NULL,
    metadata TEXT NOT NULL DEFAULT '{}', picture BLOB
)"""
_MIGRATION = (
    *(f"ALTER TABLE experiences ADD COLUMN {name} {kind}" for name, kind in _THING_COLUMNS.items()),
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


def write_store(
    path: Path,
    entries: Iterable[Entry],
    card: Mapping[str, Any],
    whitening: Whitening | None = None,
    *,
    replace: bool = True,
) -> None:
    """The file appears only once it is whole. The card must name the `encoder`, and the entries be whitened already."""
    make_folder(path.parent)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with closing(sqlite3.connect(partial)) as database, database:
            database.execute("PRAGMA page_size = 16384")  # a smaller page fits few embeddings and wastes the rest
            database.executescript("; ".join(["CREATE TABLE card (content TEXT)", _TABLE, *_MIGRATION]))
            database.execute("INSERT INTO card VALUES (?)", (json.dumps(card),))
            if whitening is not None:
                database.execute("CREATE TABLE whitening (size INTEGER, matrix BLOB)")
                matrices = (one for one in (whitening.situation, whitening.oddity) if one is not None)
                rows = [(len(one), one.astype("<f2").tobytes()) for one in matrices]
                database.executemany("INSERT INTO whitening VALUES (?, ?)", rows)
            for entry in entries:
                _insert(database, entry)
        if replace:
            partial.replace(path)
        else:
            with suppress(FileExistsError):  # unlike a test and a rename, this cannot undo another writer's start
                os.link(partial, path)
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"{path}: cannot be written ({error})") from error
    finally:
        partial.unlink(missing_ok=True)


def _insert(database: sqlite3.Connection, entry: Entry) -> int:
    one, embedding = entry.experience, np.asarray(entry.embedding, "<f4")
    first = database.execute("SELECT length(embedding) FROM experiences LIMIT 1").fetchone()
    if not np.isfinite(embedding).all() or (first and first[0] != embedding.nbytes):
        raise InputError("an embedding is not finite, or not as long as the others; check memory.encoder")
    words = (one.drive, one.description, one.reasoning, one.decision.speed.value, one.decision.path.value, one.tool)
    thing_key = None if entry.thing_key is None else np.asarray(entry.thing_key, "<f4").tobytes()
    thing = (one.verdict and one.verdict.value, thing_key, entry.thing_jpeg)
    row = (entry.id, *words, embedding.tobytes(), json.dumps(one.metadata), entry.jpeg, *thing)
    return database.execute(f"INSERT INTO experiences VALUES (?{', ?' * (len(row) - 1)})", row).lastrowid or 0  # noqa: S608


def _entry(row: Sequence[Any]) -> Entry:
    number, drive, description, reasoning, speed, turn, tool, embedding, metadata, jpeg, verdict, thing_key, crop = row
    decision, action = Decision(SpeedAction(speed), PathAction(turn)), Action(verdict) if verdict else None
    experience = Experience(drive, description, reasoning, decision, tool, json.loads(metadata), action)
    return Entry(experience, _floats(embedding), jpeg, number, _floats(thing_key) if thing_key else None, crop)


def _floats(stored: bytes) -> Array:
    return np.frombuffer(stored, "<f4")


class ExperienceStore:
    """Any number of processes may have one file open. Each waits for the others' transactions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            # Not read-only, or it could not roll back what a killed writer left. A protected file still opens.
            uri = f"{path.resolve().as_uri()}?mode=rw"
            self._database = sqlite3.connect(uri, PATIENCE_S, isolation_level=None, check_same_thread=False, uri=True)
            self._database.execute("PRAGMA synchronous = EXTRA")
            if (version := self._version()) > FORMAT_VERSION:
                require_version(path, version, FORMAT_VERSION)
            if version < OLDEST_VERSION:
                raise ValueError(f"its format version is {version}")
            self.card: dict[str, Any] = json.loads(self._database.execute("SELECT content FROM card").fetchone()[0])
            self.whitening: Whitening | None = None
            if self._database.execute("SELECT 1 FROM sqlite_master WHERE name = 'whitening'").fetchone():
                rows = self._database.execute("SELECT size, matrix FROM whitening ORDER BY rowid").fetchall()
                self.whitening = Whitening(
                    *(np.frombuffer(matrix, "<f2").reshape(size, -1).astype(np.float32) for size, matrix in rows)
                )
        except (sqlite3.Error, TypeError, ValueError) as error:
            raise InputError(f"{path}: not a memory from `tridrive memory build` ({error})") from error

    def require_encoder(self, encoder: str) -> None:
        if (own := self.card.get("encoder")) != encoder:
            raise InputError(
                f"{self.path}: built with encoder '{own}'; set memory.encoder to it, or make a copy for '{encoder}' "
                "with `tridrive memory reembed --out FILE`"
            )

    def key(self, embedding: Array) -> Array:
        """An encoder's output as this memory keeps and compares it."""
        return whitened(embedding, self.whitening)

    def __len__(self) -> int:
        with self.reading():
            return int(self._database.execute("SELECT count(*) FROM experiences").fetchone()[0])

    def add(self, entry: Entry) -> int:
        """Returns its id."""
        with self._writing():
            return _insert(self._database, entry)

    def remove(self, ids: Sequence[int]) -> None:
        """All of them, or none."""
        with self._writing():
            for one in dict.fromkeys(ids):
                if not self._database.execute("DELETE FROM experiences WHERE id = ?", (one,)).rowcount:
                    raise InputError(f"{self.path}: holds no experience {one}; see `tridrive memory list`")

    def entries(self, after_id: int = 0, count: int = 256) -> list[Entry]:
        """The next so many, in the order of their ids."""
        with self.reading():
            later = ", ".join(name if self._has_things() else "NULL" for name in _THING_COLUMNS)
            query = f"SELECT {_FIRST_COLUMNS}, {later} FROM experiences WHERE id > ? ORDER BY id LIMIT ?"  # noqa: S608
            return [_entry(row) for row in self._database.execute(query, (after_id, count))]

    def __iter__(self) -> Iterator[Entry]:
        """A few at a time, so that a slow reader keeps no writer waiting."""
        last_id = 0
        while entries := self.entries(last_id):
            yield from entries
            last_id = entries[-1].id or 0

    def keys(self) -> tuple[list[int], list[str], Array]:
        """Every id, with its drive and its embedding."""
        with self.reading():
            rows = self._database.execute("SELECT id, drive, embedding FROM experiences ORDER BY id").fetchall()
            embeddings = np.array([_floats(row[2]) for row in rows])
        return [row[0] for row in rows], [row[1] for row in rows], embeddings

    def thing_keys(self) -> dict[int, Array]:
        """By the id of each experience that has a thing."""
        with self.reading():
            query = "SELECT id, thing_key FROM experiences WHERE thing_key IS NOT NULL"
            return {number: _floats(key) for number, key in self._database.execute(query)} if self._has_things() else {}

    def revision(self) -> tuple[int, int]:
        """Differs after a change by anybody."""
        with self.reading():
            return self._database.execute("PRAGMA data_version").fetchone()[0], self._database.total_changes

    @contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[None]:
        """Within it, no other process's change is seen."""
        if self._database.in_transaction:
            yield
            return
        try:
            with self._database:
                self._database.execute(begin)
                yield
        except (sqlite3.Error, ValueError, OverflowError) as error:
            raise InputError(f"{self.path}: cannot be used ({error})") from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.reading("BEGIN IMMEDIATE"):
            for statement in () if self._has_things() else _MIGRATION:
                self._database.execute(statement)
            yield

    def _has_things(self) -> bool:
        return self._version() == FORMAT_VERSION

    def _version(self) -> int:
        return int(self._database.execute("PRAGMA user_version").fetchone()[0])
