"""The key frames of a nuScenes root. Its ego frame is already `base_link`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera
from tridrive.core.errors import InputError, cause_of
from tridrive.core.files import read_json
from tridrive.core.geometry import Array, Polyline, Pose
from tridrive.core.records import Command, EgoState, Observation, RouteHint
from tridrive.data.pictures import LazyPictures

ORIGIN = "nuScenes"
SPEED_WINDOW_S = 0.25
TARGET_AHEAD_M = 25.0
TURN_OFFSET_M = 2.0
Row = dict[str, Any]


def table_folder(root: Path) -> Path | None:
    return next((path.parent for path in sorted(root.glob("v1.0-*/sample_data.json"))), None)


def rotation_of(row: Row) -> Array:
    w, x, y, z = row["rotation"]
    return np.asarray(Rotation.from_quat([x, y, z, w]).as_matrix())


def command_in_hindsight(left_m: float) -> Command:
    """nuScenes has no route. As in VAD, the command comes from where the car really is 3 s later."""
    return Command.FOLLOW if abs(left_m) < TURN_OFFSET_M else Command.LEFT if left_m > 0 else Command.RIGHT


class _Track:
    """A scene's ego poses, from all its sensors' sweeps."""

    def __init__(self, poses: list[Row]) -> None:
        ordered = sorted({pose["timestamp"]: pose for pose in poses}.values(), key=lambda pose: pose["timestamp"])
        self._first_us = ordered[0]["timestamp"]
        self._times_s = np.array([(pose["timestamp"] - self._first_us) / 1e6 for pose in ordered])
        yaws = np.unwrap([np.arctan2(*rotation_of(pose)[[1, 0], 0]) for pose in ordered])
        self._states = np.column_stack([[pose["translation"][:2] for pose in ordered], yaws])
        self._path = Polyline(self._states[:, :2])

    def _at(self, time_s: float) -> Pose:
        return Pose(*(float(np.interp(time_s, self._times_s, column)) for column in self._states.T))

    def state(self, stamp_us: int) -> tuple[EgoState, RouteHint]:
        time_s = (stamp_us - self._first_us) / 1e6
        # From the past alone, except at the very start.
        until_s = max(time_s, min(SPEED_WINDOW_S, self._times_s[-1]))
        from_s = max(until_s - SPEED_WINDOW_S, 0.0)
        speed_mps = float(np.linalg.norm(self._at(until_s).xy - self._at(from_s).xy)) / max(until_s - from_s, 1e-3)
        pose = self._at(time_s)
        command = command_in_hindsight(self._at(time_s + 3.0).seen_from(pose).y_m)
        ahead_m = float(self._path.project(pose.xy)[0][0]) + TARGET_AHEAD_M
        beyond_m = ahead_m - self._path.length_m
        x, y = pose.to_child(self._path.at(ahead_m) if beyond_m < 0 else self._at(np.inf).moved(beyond_m).xy)
        return EgoState(stamp_us * 1000, pose, speed_mps), RouteHint(command, (float(x), float(y)))


@contextmanager
def parsing(tables: Path) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{tables}: the tables are incomplete or damaged ({cause_of(error)})") from error


def table(tables: Path, name: str) -> dict[str, Row]:
    return {row["token"]: row for row in read_json(tables / f"{name}.json")}


def read_nuscenes(root: Path, tables: Path) -> Iterator[Observation]:
    with parsing(tables):
        yield from (observation for _, _, observation in read_samples(root, tables))


def read_samples(root: Path, tables: Path) -> Iterator[tuple[str, Row, Observation]]:
    """Each key frame's token, the ego pose of its front picture, and what the car saw."""
    scenes, samples, poses, mounts, sensors = (
        table(tables, name) for name in ("scene", "sample", "ego_pose", "calibrated_sensor", "sensor")
    )
    scene_poses: dict[str, list[Row]] = defaultdict(list)
    key_frames: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in read_json(tables / "sample_data.json"):
        scene_poses[samples[row["sample_token"]]["scene_token"]].append(poses[row["ego_pose_token"]])
        if row["is_key_frame"]:
            key_frames[row["sample_token"]][
                sensors[mounts[row["calibrated_sensor_token"]]["sensor_token"]]["channel"]
            ] = row
    scene_samples: dict[str, list[Row]] = defaultdict(list)
    for sample in sorted(samples.values(), key=lambda sample: sample["timestamp"]):
        scene_samples[sample["scene_token"]].append(sample)
    for scene, its_samples in scene_samples.items():
        track = _Track(scene_poses[scene])
        for sample in its_samples:
            rows = {name: key_frames[sample["token"]][name] for name in CAMERA_NAMES}
            cameras = tuple(_camera(name, row, mounts[row["calibrated_sensor_token"]]) for name, row in rows.items())
            pictures = LazyPictures({name: root / row["filename"] for name, row in rows.items()}, str(root))
            seen = Observation(scenes[scene]["name"], *track.state(sample["timestamp"]), cameras, pictures, ORIGIN)
            yield sample["token"], poses[rows[FRONT]["ego_pose_token"]], seen


def _camera(name: str, row: Row, mount: Row) -> Camera:
    base_from_optical = np.eye(4)
    base_from_optical[:3, :3], base_from_optical[:3, 3] = rotation_of(mount), mount["translation"]
    return Camera(
        name, row["width"], row["height"], np.array(mount["camera_intrinsic"], dtype=float), base_from_optical
    )
