"""rosbag2's sqlite3 storage. The tables are read directly, since `metadata.yaml` may be missing or disagree."""

from __future__ import annotations

import shutil
import sqlite3
import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tridrive.core.errors import InputError
from tridrive.data.bags.storage import Entry, Topic

_PAGES = struct.Struct(">16xH10xI")
"""Their size and number, in the file's header."""


class SqliteFile:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("PRAGMA writable_schema=ON")  # otherwise a file that is too short is refused whole
        rows = database.execute("SELECT id, name, type, serialization_format FROM topics")
        self._topics = {number: Topic(*map(str, words)) for number, *words in rows}
        with path.open("rb") as file:
            page_size, pages = _PAGES.unpack(file.read(_PAGES.size))
        self.is_cut_off: bool = path.stat().st_size < page_size * pages

    def counts(self) -> Counter[Topic]:
        counts = Counter(dict.fromkeys(self._topics.values(), 0))
        rows = self._rows("SELECT topic_id FROM messages NOT INDEXED")
        counts.update(self._topics[number] for (number,) in rows if number in self._topics)
        return counts

    def entries(self, names: Collection[str], *, by_time: bool) -> Iterator[Entry]:
        order = "ORDER BY timestamp, id" if by_time and not self.is_cut_off else "NOT INDEXED"
        # The payloads are fetched one by one, so that sorting never holds them.
        for number, topic_id, logged_ns in self._rows(f"SELECT id, topic_id, timestamp FROM messages {order}"):  # noqa: S608
            if (topic := self._topics.get(topic_id)) and topic.name in names:
                for (raw,) in self._rows("SELECT data FROM messages WHERE id = ?", number):
                    yield Entry(topic, logged_ns, raw)

    def _rows(self, query: str, *values: int) -> Iterator[Any]:
        try:
            for row in self._database.execute(query, values):  # noqa: UP028 - that would close a closed cursor
                yield row
        except sqlite3.DatabaseError:
            self.is_cut_off = True


@contextmanager
def open_sqlite(path: Path) -> Iterator[SqliteFile]:
    """SQLite writes beside a file that has a log, so a recording that was killed is read from a copy."""
    with TemporaryDirectory(prefix="tridrive-") as scratch:
        log, uri = path.with_name(f"{path.name}-wal"), f"{path.resolve().as_uri()}?immutable=1"
        if log.is_file() and log.stat().st_size:
            shutil.copyfile(log, Path(scratch, log.name))
            path = Path(shutil.copyfile(path, Path(scratch, path.name)))
            uri = path.as_uri()
        try:
            with closing(sqlite3.connect(uri, uri=True, check_same_thread=False)) as database:
                yield SqliteFile(path, database)
        except sqlite3.Error as error:
            raise InputError(f"not a rosbag2 database ({error})") from error
