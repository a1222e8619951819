"""One front door over the kinds of recording."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path

from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera
from tridrive.core.errors import InputError
from tridrive.core.faults import ODOMETRY
from tridrive.core.files import files_under
from tridrive.core.records import Observation
from tridrive.data.bags.bag import Bag, files_in, is_bag
from tridrive.data.bags.reader import read_bag
from tridrive.data.bags.roles import roles_in
from tridrive.data.bags.storage import Topic
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import read_clip
from tridrive.data.notes import Notes
from tridrive.data.nuscenes import read_nuscenes, table_folder
from tridrive.data.pictures import checked_size, compressed
from tridrive.data.sets.folders import picture_scenes
from tridrive.data.told import NOTHING, VIDEO_RATE_HZ, Told, thinned

VIDEOS = (
    ".mp4",
    ".m4v",
    ".mov",
    ".mkv",
    ".webm",
    ".avi",
    ".ts",
    ".mts",
    ".m2ts",
    ".mpg",
    ".mpeg",
    ".flv",
    ".wmv",
    ".h264",
    ".h265",
    ".hevc",
)
ONLY_PICTURES = "Pictures alone have no calibration, odometry or route: the profile's rig stands still in its lane."


@dataclass(frozen=True)
class Contents:
    cameras: list[str]
    frames: int
    topics: Mapping[Topic, int] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)


def read_recording(
    path: Path,
    rig: Sequence[Camera],
    topics: Mapping[str, str] | None = None,
    notes: Notes | None = None,
    told: Told = NOTHING,
) -> Iterator[Observation]:
    """In time order. What cannot be opened is refused by this call, not by the first iteration.

    `topics` names a bag's topic for a camera or for ODOMETRY.
    """
    notes, is_a_bag = notes or Notes(), _reads_as_bag(path)
    if topics and not is_a_bag:
        raise InputError(f"{path}: not a bag, so it has no topics to name")
    if not is_video(path):
        told.require_fit(path, lacks_motion=is_a_bag)
    if is_video(path):
        from tridrive.data.video.reader import read_video

        observations = read_video(path, rig, told, notes)
    elif is_a_bag:
        observations = read_bag(path, rig, topics or {}, notes, told)
    elif (tables := table_folder(path)) is not None:
        observations = read_nuscenes(path, tables)
    else:
        observations = read_clip(path) if is_clip(path) else _read_pictures(path, rig, notes)
    if (first := next(observations, None)) is None:
        raise InputError(" ".join([f"{path}: holds no whole frame.", *notes.losses[:1]]))
    return thinned(chain([first], observations), told.rate_hz, notes) if told.rate_hz else chain([first], observations)


def contents_of(
    path: Path, rig: Sequence[Camera], topics: Mapping[str, str], notes: Notes, told: Told = NOTHING
) -> Contents:
    """Of a bag or a video only the beginning is read. The rest is counted."""
    if _reads_as_bag(path):
        (roles, _), counts = roles_in(bag := Bag(path, notes), topics, notes), bag.counts
        told.require_fit(path, lacks_motion=ODOMETRY not in roles.sources)
        frames = counts[roles.sources[FRONT]] if FRONT in roles.sources else 0
        return Contents(roles.cameras, frames, counts, {role: topic.name for role, topic in roles.sources.items()})
    observations = read_recording(path, rig, topics, notes, told)
    if is_video(path):
        share = min((told.rate_hz or VIDEO_RATE_HZ) / VIDEO_RATE_HZ, 1.0)
        return Contents([FRONT], math.ceil(share * frames_in(path, rig, topics, told)))
    seen = [tuple(observation.pictures) for observation in observations]
    return Contents([name for name in CAMERA_NAMES if any(name in names for names in seen)], len(seen))


def frames_in(path: Path, rig: Sequence[Camera], topics: Mapping[str, str], told: Told) -> int:
    """Before any are left out to keep to a rate."""
    if not is_video(path):
        return contents_of(path, rig, topics, Notes()).frames
    from tridrive.data.video.file import VideoFile

    return VideoFile(path, Notes()).frames_at(max(told.rate_hz or 0, VIDEO_RATE_HZ))


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEOS and path.is_file()


def recordings_in(folder: Path, *, files_apart: bool = False) -> list[Path]:
    """Those of a folder that is no recording itself. Loose bag files are one bag's parts, unless `files_apart`."""
    if not folder.is_dir() or _is_whole(folder):
        return []
    found: dict[Path, None] = {}
    is_whole = cache(_is_whole)
    for file in files_under(folder):
        if whole := next(filter(is_whole, (folder / one for one in file.parents[-2::-1])), None):
            found[whole] = None
        elif is_video(path := folder / file) or is_clip(path) or is_bag(path):
            found[path] = None
    found = {path: None for path in found if not (path / "steps.jsonl").exists()}  # what we wrote is no input
    return list(found) if files_apart or list(found) != sorted(files_in(folder)) else []


def _is_whole(folder: Path) -> bool:
    return is_bag(folder) or is_clip(folder) or bool(table_folder(folder)) or (folder / "steps.jsonl").is_file()


def _reads_as_bag(path: Path) -> bool:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    return table_folder(path) is None and not is_clip(path) and (is_bag(path) or bool(files_in(path)))


def _read_pictures(folder: Path, rig: Sequence[Camera], notes: Notes) -> Iterator[Observation]:
    if not (scenes := picture_scenes(folder, rig)):
        raise InputError(
            f"{folder}: neither a nuScenes root (with a v1.0-* folder), a Bench2Drive clip (with anno/, or a .tar.gz), "
            f"a bag (.mcap, .db3 or .bag, or their folder), a video nor a folder of JPEG or PNG pictures"
        )
    notes.add(ONLY_PICTURES)
    for seen in (snapshot.observation for scene in scenes for snapshot in scene.snapshots()):
        try:
            for camera in seen.pictures:
                checked_size(compressed(seen.pictures, camera))
        except InputError as error:
            notes.count(f"a frame was skipped: {error}")
        else:
            yield seen
