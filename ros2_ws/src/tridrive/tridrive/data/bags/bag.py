"""A bag's files as one stream of messages. Nothing is written beside them."""

from __future__ import annotations

import re
import struct
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from rosbags.serde import SerdeError
from zstandard import ZstdDecompressor, ZstdError

from tridrive.core.errors import InputError
from tridrive.core.files import read_yaml
from tridrive.data.bags.mcap_file import open_mcap
from tridrive.data.bags.ros1_file import open_ros1
from tridrive.data.bags.sqlite_file import open_sqlite
from tridrive.data.bags.storage import ROS1, Entry, Storage, Topic
from tridrive.data.bags.types import types, types_as_recorded
from tridrive.data.notes import Notes
from tridrive.data.to_messages import Message

METADATA, ZSTD_MAGIC = "metadata.yaml", b"\x28\xb5\x2f\xfd"
_FILE = re.compile(r"(?P<stem>[^.].*?)\.(?P<format>db3|mcap|bag)(?:\.active|(?P<zstd>\.zstd?))?", re.IGNORECASE)
_OPENERS: dict[str, Callable[[Path], AbstractContextManager[Storage]]] = {
    "db3": open_sqlite,
    "mcap": open_mcap,
    "bag": open_ros1,
}


def files_in(folder: Path) -> list[Path]:
    """In the order of their numbers."""
    files = [path for path in folder.glob("*") if _FILE.fullmatch(path.name) and path.is_file()]
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name))


def is_bag(path: Path) -> bool:
    """A folder without metadata is one bag if its files are named after it, as rosbag2 names them."""
    if not path.is_dir():
        return bool(_FILE.fullmatch(path.name))
    split = re.compile(rf"{re.escape(path.resolve().name)}_\d+\.")
    return (path / METADATA).is_file() or {bool(split.match(one.name)) for one in files_in(path)} == {True}


def decoded(entry: Entry) -> Message:
    kind, raw = entry.topic.kind.replace("/", "/msg/"), entry.raw
    recorded = types_as_recorded(kind, entry.definition)
    try:
        if entry.topic.encoding == ROS1:
            return types().deserialize_cdr(types().ros1_to_cdr(raw, kind), kind)
        if raw.startswith(ZSTD_MAGIC):  # rosbag2's compression of each message
            raw = ZstdDecompressor().decompressobj().decompress(raw)
        return recorded.deserialize_cdr(raw, kind)
    except (SerdeError, ZstdError, struct.error, AssertionError, IndexError, ValueError, MemoryError) as error:
        raise InputError(f"not a whole {entry.topic.kind}") from error


class Bag:
    def __init__(self, path: Path, notes: Notes) -> None:
        self.path, self._notes = path, notes
        self._files = self._listed() if path.is_dir() else [path]
        if not self._files:
            raise InputError(f"{path}: holds no .mcap, .db3 or .bag file")

    def _listed(self) -> list[Path]:
        present = {path.name: path for path in files_in(self.path)}
        try:
            listed = read_yaml(self.path / METADATA)["rosbag2_bagfile_information"]["relative_file_paths"]
            names = [Path(name).name for name in listed]  # old versions put the folder before them
        except (InputError, KeyError, TypeError):
            names = []
        if not names and any(".bag" not in path.suffixes for path in present.values()):
            self._notes.add(f"{METADATA} is missing or unreadable, so the files are read in the order of their names.")
        for name in (one for one in names if one not in present):
            self._notes.add(f"{name} is listed in {METADATA}, but is not there.")
        return [present[name] for name in names if name in present] or list(present.values())

    @cached_property
    def counts(self) -> Counter[Topic]:
        counts = Counter[Topic]()
        for path in list(self._files):
            try:
                with self._opened(path) as storage:
                    counts.update(storage.counts())
            except InputError as error:
                self._files.remove(path)
                if not self._files:
                    raise
                self._notes.add(f"{error}; it is left out.")
        return counts

    def entries(self, names: Collection[str], *, by_time: bool) -> Iterator[Entry]:
        for path in self._files if self.counts else ():
            with self._opened(path) as storage:
                yield from storage.entries(names, by_time=by_time)

    @contextmanager
    def _opened(self, path: Path) -> Iterator[Storage]:
        parts = _FILE.fullmatch(path.name)
        assert parts  # noqa: S101 - only such files are listed
        try:
            with ExitStack() as closing:
                plain = closing.enter_context(_unpacked(path)) if parts["zstd"] else path
                yield (storage := closing.enter_context(_OPENERS[parts["format"].lower()](plain)))
        except (InputError, OSError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
        if storage.is_cut_off:
            self._notes.add(f"{path.name} is cut off or damaged, and is read as far as it goes.")


@contextmanager
def _unpacked(path: Path) -> Iterator[Path]:
    """The formats need to seek."""
    with TemporaryDirectory(prefix="tridrive-") as scratch:
        with path.open("rb") as packed, Path(scratch, path.stem).open("wb") as plain, suppress(ZstdError):
            ZstdDecompressor().copy_stream(packed, plain)
        yield Path(scratch, path.stem)
