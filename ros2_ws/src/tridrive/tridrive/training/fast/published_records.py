"""What a published size learns from one frame, as arrays. Pictures stay in their files."""

from __future__ import annotations

import hashlib
import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.presets import Preset
from tridrive.agents.fast.published import lidar_moves_m
from tridrive.core.camera import Camera
from tridrive.core.clock import to_ns
from tridrive.core.files import make_folder, write_atomically
from tridrive.core.geometry import Pose
from tridrive.core.lens import Lens
from tridrive.core.records import Command, EgoState, Observation
from tridrive.data.examples import Example
from tridrive.data.map_lines import cut_to
from tridrive.data.nuscenes import command_in_hindsight
from tridrive.data.pictures import LazyPictures, compressed
from tridrive.training.fast.targets import line_arrays, object_arrays
from tridrive.training.store import Record

EARLIER_FROM_NS, EARLIER_TO_NS = to_ns(0.39), to_ns(1.1)


def published_records(preset: Preset, examples: Iterable[Example], folder: Path) -> Iterator[tuple[str, Record]]:
    """`back` counts the records to the frame of half a second earlier, or is 0. `folder` takes loose pictures."""
    stamps_ns: list[int] = []
    episode = None
    for example in examples:
        seen, now_ns = example.observation, example.observation.ego.stamp_ns
        if seen.episode != episode or now_ns <= stamps_ns[-1]:
            episode, stamps_ns = seen.episode, []
        earlier = bisect_left(stamps_ns, now_ns - EARLIER_FROM_NS) - 1
        back = len(stamps_ns) - earlier if earlier >= 0 and now_ns - stamps_ns[earlier] <= EARLIER_TO_NS else 0
        stamps_ns.append(now_ns)
        yield seen.origin, {"back": np.array([back]), "seen": _stored(seen, folder), **_labels(preset, example)}


def _labels(preset: Preset, example: Example) -> Record:
    config = preset.config
    lowest_m, highest_m = np.array(config.lowest_m[:2]), np.add(config.lowest_m, config.extent_m)[:2]
    objects = object_arrays(example.objects or [], preset.object_classes, preset.lidar_m)
    inside = ((objects["boxes"][:, :2] > lowest_m) & (objects["boxes"][:, :2] < highest_m)).all(axis=1)
    lines = [
        (kind, (points_m - preset.lidar_m[:2]) @ BASE_FROM_VAD)
        for kind, points_m in example.lines or ()
        if kind in preset.map_classes
    ]
    moves_m = lidar_moves_m(example.waypoints_m, preset.lidar_m[0])
    command = (
        example.observation.route.command if config.commands == len(Command) else command_in_hindsight(moves_m[-1, 1])
    )
    return {
        "row": np.array([preset.command_rows[command]]),
        "plan_m": (moves_m @ BASE_FROM_VAD).astype(np.float32),
        **{key: rows[inside] for key, rows in objects.items()},
        **line_arrays(
            list(cut_to(lines, lowest_m.tolist(), highest_m.tolist())), preset.map_classes, config.polyline_points
        ),
        "labelled": np.array([example.objects is not None, bool(lines)]),
    }


def _file(seen: Observation, camera: str, folder: Path) -> Path:
    if isinstance(seen.pictures, LazyPictures) and (own := seen.pictures.file(camera)):
        return own
    content = compressed(seen.pictures, camera)
    name = hashlib.sha256(content).hexdigest()
    make_folder(folder / name[:2])
    write_atomically(folder / name[:2] / name[2:32], content)
    return folder / name[:2] / name[2:32]


def _stored(seen: Observation, folder: Path) -> np.ndarray:
    facts = {
        "ego": asdict(seen.ego),
        "cameras": [asdict(camera) for camera in seen.cameras],
        "files": {camera.name: str(_file(seen, camera.name, folder).resolve()) for camera in seen.cameras},
    }
    return np.frombuffer(json.dumps(facts, default=lambda array: array.tolist()).encode(), np.uint8)


def seen_in(record: Record) -> tuple[LazyPictures, list[Camera], EgoState]:
    facts = json.loads(record["seen"].tobytes())
    cameras = [
        Camera(
            one["name"],
            one["width"],
            one["height"],
            np.array(one["intrinsics"]),
            np.array(one["base_from_optical"]),
            Lens(**one["lens"]),
        )
        for one in facts["cameras"]
    ]
    ego = EgoState(**facts["ego"] | {"pose_odom": Pose(**facts["ego"]["pose_odom"])})
    return LazyPictures({name: Path(file) for name, file in facts["files"].items()}, "a prepared frame"), cameras, ego
