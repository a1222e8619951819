"""One front door over the kinds of recording."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from tridrive.core.camera import Camera
from tridrive.core.errors import InputError
from tridrive.core.records import Observation
from tridrive.data.bags import read_bag
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import read_clip
from tridrive.data.nuscenes import read_nuscenes, table_folder


def is_bag(path: Path) -> bool:
    return path.suffix in (".mcap", ".db3") or (path / "metadata.yaml").is_file()


def read_recording(path: Path, rig: Sequence[Camera]) -> Iterator[Observation]:
    """In time order. What cannot be opened is refused by this call, not by the first iteration."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if (tables := table_folder(path)) is not None:
        observations = read_nuscenes(path, tables)
    elif is_clip(path):
        observations = read_clip(path)
    elif is_bag(path):
        observations = read_bag(path, rig)
    else:
        raise InputError(
            f"{path}: neither a nuScenes root (with a v1.0-* folder), a Bench2Drive clip (with anno/, or a .tar.gz) "
            f"nor a ROS 2 bag (.mcap, .db3, or a folder with metadata.yaml)"
        )
    first = next(observations, None)
    if first is None:
        raise InputError(f"{path}: holds no moment with all six pictures")
    return chain([first], observations)
