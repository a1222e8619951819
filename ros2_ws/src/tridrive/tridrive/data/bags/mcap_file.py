"""MCAP files, with or without the index at their end."""

from __future__ import annotations

import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mcap.exceptions import McapError
from mcap.reader import SeekingReader
from mcap.records import Channel, Message, Schema
from mcap.stream_reader import StreamReader
from zstandard import ZstdError

from tridrive.core.errors import InputError
from tridrive.data.bags.storage import Entry, Topic

MAGIC = b"\x89MCAP0\r\n"
MAX_RECORD_BYTES = 1 << 30
_DAMAGE = (McapError, struct.error, ZstdError, RuntimeError, ValueError, KeyError, OverflowError, MemoryError)


def _topic(channel: Channel, schema: Schema | None) -> Topic:
    return Topic(channel.topic, schema.name if schema else "", channel.message_encoding)


def _definition(schema: Schema | None) -> bytes:
    return schema.data if schema and schema.encoding == "ros2msg" else b""


class McapFile:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._summary, self.is_cut_off = file, None, False
        self._announced: dict[int, Topic] = {}
        if not MAGIC.startswith(file.read(len(MAGIC))):
            raise InputError("not an MCAP file")
        with suppress(OSError, *_DAMAGE):
            file.seek(-len(MAGIC), 2)
            if file.read() == MAGIC:
                self._summary = self._indexed().get_summary()

    def _indexed(self) -> SeekingReader:
        self._file.seek(0)
        return SeekingReader(self._file, record_size_limit=MAX_RECORD_BYTES)

    def counts(self) -> Counter[Topic]:
        counts, summary = Counter[Topic](), self._summary
        if summary and summary.channels and summary.statistics and summary.statistics.channel_message_counts:
            for number, channel in summary.channels.items():
                topic = _topic(channel, summary.schemas.get(channel.schema_id))
                counts[topic] += summary.statistics.channel_message_counts.get(number, 0)
        else:
            counts.update(entry.topic for entry in self._until_damage(self._as_written()))
            counts.update(dict.fromkeys(self._announced.values(), 0))
        return counts

    def entries(self, names: Collection[str], *, by_time: bool) -> Iterator[Entry]:
        if by_time and self._summary and self._summary.chunk_indexes and self._summary.channels:
            return self._until_damage(
                Entry(_topic(channel, schema), message.log_time, message.data, _definition(schema))
                for schema, channel, message in self._indexed().iter_messages(list(names))
            )
        return self._until_damage(entry for entry in self._as_written() if entry.topic.name in names)

    def _as_written(self) -> Iterator[Entry]:
        schemas, definitions = dict[int, Schema](), dict[int, bytes]()
        self._file.seek(0)
        for record in StreamReader(self._file, record_size_limit=MAX_RECORD_BYTES).records:
            if isinstance(record, Schema):
                schemas[record.id] = record
            elif isinstance(record, Channel):
                self._announced[record.id] = _topic(record, schemas.get(record.schema_id))
                definitions[record.id] = _definition(schemas.get(record.schema_id))
            elif isinstance(record, Message):
                channel = record.channel_id
                yield Entry(self._announced[channel], record.log_time, record.data, definitions[channel])

    def _until_damage(self, entries: Iterator[Entry]) -> Iterator[Entry]:
        try:
            yield from entries
        except _DAMAGE:
            self.is_cut_off = True


@contextmanager
def open_mcap(path: Path) -> Iterator[McapFile]:
    with path.open("rb") as file:
        yield McapFile(file)
