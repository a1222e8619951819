"""ROS 2 bags of the stack's topics, read and written without ROS."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from rosbags.highlevel import AnyReader, AnyReaderError
from rosbags.rosbag2 import ReaderError, StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from tridrive.core.camera import CAMERA_NAMES, Camera
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder
from tridrive.core.records import Control, Observation, Step
from tridrive.core.resources import message_dir
from tridrive.data import topics
from tridrive.data.assembly import Assembler
from tridrive.data.pictures import compressed
from tridrive.data.to_messages import Encoder, Message


@lru_cache(maxsize=1)
def _types() -> Typestore:
    store, own = get_typestore(Stores.ROS2_JAZZY), {}
    for path in message_dir().glob("*.msg"):
        own.update(get_types_from_msg(path.read_text(encoding="utf-8"), f"tridrive_msgs/msg/{path.stem}"))
    store.register(own)
    return store


def _make(kind: str, /, **fields: Any) -> Message:
    return _types().types[kind.replace("/", "/msg/")](**fields)


class BagWriter:
    def __init__(self, writer: Writer) -> None:
        self._writer, self._encoder = writer, Encoder(_make)
        self._connections: dict[str, Any] = {}

    def add_observation(self, observation: Observation) -> None:
        encode, stamp_ns = self._encoder, observation.ego.stamp_ns
        self._write(topics.CONTEXT, stamp_ns, encode.context(observation))
        self._write(topics.ODOMETRY, stamp_ns, encode.odometry(observation.ego))
        self._write("/tf", stamp_ns, encode.transforms(observation))
        for camera in observation.cameras:
            image = encode.compressed_image(stamp_ns, camera.name, compressed(observation.pictures, camera.name))
            self._write(topics.camera_info(camera.name), stamp_ns, encode.camera_info(stamp_ns, camera))
            self._write(topics.compressed_image(camera.name), stamp_ns, image)

    def add_answer(self, step: Step, control: Control) -> None:
        encode, stamp_ns = self._encoder, step.ego.stamp_ns
        self._write(topics.TRAJECTORY, stamp_ns, encode.step(step))
        self._write(topics.PATH, stamp_ns, encode.path(step))
        self._write(topics.CONTROL, stamp_ns, encode.control(control))

    def _write(self, topic: str, stamp_ns: int, message: Message) -> None:
        if topic not in self._connections:
            self._connections[topic] = self._writer.add_connection(topic, message.__msgtype__, typestore=_types())
        self._writer.write(self._connections[topic], stamp_ns, _types().serialize_cdr(message, message.__msgtype__))


@contextmanager
def write_bag(path: Path) -> Iterator[BagWriter]:
    """A folder, or a single file if the name ends in .mcap. It appears only once it is whole."""
    make_folder(path.parent)
    scratch = path.with_name(f".{path.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    folder = scratch / path.name.removesuffix(".mcap")
    try:
        with Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
            yield BagWriter(writer)
        (next(folder.glob("*.mcap")) if path.suffix == ".mcap" else folder).replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def read_bag(path: Path, rig: Sequence[Camera]) -> Iterator[Observation]:
    """The rig serves where the bag does not say how its cameras are mounted."""
    try:
        with AnyReader([path], default_typestore=_types()) as reader:
            assembler = Assembler(rig, str(path), exact=topics.CONTEXT in reader.topics)
            missing = [
                topics.image(name)
                for name in CAMERA_NAMES
                if not {topics.image(name), topics.compressed_image(name)} & reader.topics.keys()
            ]
            missing += [topics.ODOMETRY] if topics.ODOMETRY not in reader.topics else []
            if missing:
                more = f" and {len(missing) - 1} more of the input topics" if missing[1:] else ""
                raise InputError(f"{path}: lacks {missing[0]}{more}; a bag needs six cameras and odometry")
            wanted = [connection for connection in reader.connections if connection.topic in assembler.readers]
            for connection in wanted:
                if connection.msgtype.replace("/msg/", "/") != (kind := assembler.readers[connection.topic][0]):
                    raise InputError(f"{path}: {connection.topic} is a {connection.msgtype}, not a {kind}")
            for connection, _, raw in reader.messages(wanted):
                observation = assembler.add(connection.topic, reader.deserialize(raw, connection.msgtype))
                if observation is not None and assembler.has_odometry:
                    yield observation
    except (AnyReaderError, ReaderError, OSError) as error:
        raise InputError(f"{path}: not a readable ROS 2 bag ({error})") from error
