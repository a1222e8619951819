"""ROS 1's bags, with or without the index at their end."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rosbags.interfaces import Connection
from rosbags.rosbag1.reader import Header, Reader, ReaderError, RecordType, decompressors, read_bytes, read_uint32

from tridrive.core.errors import InputError
from tridrive.data.bags.storage import ROS1, Entry, Topic

MAGIC = b"#ROSBAG V2.0\n"
_DAMAGE = (ReaderError, AssertionError, KeyError, IndexError, ValueError, RuntimeError, OSError, MemoryError)


def _topic(connection: Connection) -> Topic:
    return Topic(connection.topic, connection.msgtype.replace("/msg/", "/"), ROS1)


class Ros1File:
    def __init__(self, file: BinaryIO, indexed: Reader | None) -> None:
        self._file, self._indexed, self.is_cut_off = file, indexed, indexed is None
        self._announced: dict[int, Topic] = {}

    def counts(self) -> Counter[Topic]:
        if self._indexed is None:
            return Counter(entry.topic for entry in self._as_written())
        counts = Counter[Topic]()
        for connection in self._indexed.connections:
            counts[_topic(connection)] += connection.msgcount
        return counts

    def entries(self, names: Collection[str], *, by_time: bool) -> Iterator[Entry]:
        if self._indexed is None or not by_time:
            yield from (entry for entry in self._as_written() if entry.topic.name in names)
        elif wanted := [connection for connection in self._indexed.connections if connection.topic in names]:
            try:
                for connection, logged_ns, raw in self._indexed.messages(wanted):
                    yield Entry(_topic(connection), logged_ns, raw)
            except _DAMAGE:
                self.is_cut_off = True

    def _as_written(self) -> Iterator[Entry]:
        self._file.seek(len(MAGIC))
        return self._records(self._file)

    def _records(self, stream: BinaryIO) -> Iterator[Entry]:
        with suppress(*_DAMAGE):  # the end of the stream is one too
            while True:
                header, size = Header.read(stream), read_uint32(stream)
                if (operation := header.get_uint8("op")) == RecordType.CHUNK:
                    # An uncompressed chunk's records simply follow, and so survive a cut in its middle.
                    if (compression := header.get_string("compression")) != "none":
                        yield from self._records(io.BytesIO(decompressors[compression](read_bytes(stream, size))))
                    continue
                data = read_bytes(stream, size)
                if operation == RecordType.CONNECTION:
                    kind = Header.read(io.BytesIO(size.to_bytes(4, "little") + data)).get_string("type")
                    self._announced[header.get_uint32("conn")] = Topic(header.get_string("topic"), kind, ROS1)
                elif operation == RecordType.MSGDATA:
                    yield Entry(self._announced[header.get_uint32("conn")], header.get_time("time"), data)


@contextmanager
def open_ros1(path: Path) -> Iterator[Ros1File]:
    with path.open("rb") as file, ExitStack() as closing:
        if not MAGIC.startswith(file.read(len(MAGIC))):
            raise InputError("not a ROS 1 bag of version 2.0")
        indexed = None
        with suppress(*_DAMAGE):
            indexed = closing.enter_context(Reader(path))
        yield Ros1File(file, indexed)
