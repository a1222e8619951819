"""NAVSIM's logs (OpenScene), with the front camera alone."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.camera import FRONT
from tridrive.core.errors import InputError
from tridrive.core.files import file_key
from tridrive.core.geometry import Pose
from tridrive.core.records import STEPS, EgoState, Observation
from tridrive.data.clips.labels import LabelledObject, factors_of_objects
from tridrive.data.examples import JITTER_S
from tridrive.data.navsim.conventions import TIMES_S, front_camera, route_of
from tridrive.data.navsim.plain_pickles import read_plain_pickle
from tridrive.data.pictures import LazyPictures, read_picture
from tridrive.data.sets.snapshot import Scene, Snapshot

LOGS, BLOBS = "navsim_logs", "sensor_blobs"
_KINDS = {"vehicle": "car", "traffic_cone": "cone", "czone_sign": "barrier", "generic_object": "obstacle"}
_Entry = dict[str, Any]


def navsim_scenes(path: Path) -> list[Scene]:
    """Of a data root, of its `navsim_logs`, or of one split's folder in that."""
    logs = [log for pattern in (f"{LOGS}/*/*.pkl", "*/*.pkl", "*.pkl") for log in sorted(path.glob(pattern))]
    found = [
        (log, log.absolute().parents[2] / BLOBS / log.absolute().parent.name)
        for log in logs
        if log.absolute().parents[1].name == LOGS
    ]
    if missing := next((blobs for _, blobs in found if not blobs.is_dir()), None):
        raise InputError(f"{missing}: no such folder, which should hold the pictures of those logs")
    return [
        Scene(
            log.stem, log.stem, file_key(log), partial(_snapshots, log, blobs), "test" if blobs.name == "test" else None
        )
        for log, blobs in found
    ]


def _snapshots(log: Path, blobs: Path) -> Iterator[Snapshot]:
    entries, size = read_plain_pickle(log), None
    try:
        states = list(map(_ego, entries))
        for index, entry in enumerate(entries):
            name = Path((own := entry["cams"]["CAM_F0"])["data_path"])
            # navtrain has the pictures of only some frames.
            if name.is_absolute() or ".." in name.parts or not (blobs / name).is_file():
                continue
            size = size or read_picture(blobs / name).shape[1::-1]
            mount = own["sensor2lidar_rotation"], own["sensor2lidar_translation"]
            camera, pictures = (
                front_camera(size, own["cam_intrinsic"], *mount, own["distortion"]),
                {FRONT: blobs / name},
            )
            seen = Observation(
                log.stem,
                states[index],
                route_of(entry["driving_command"]),
                (camera,),
                LazyPictures(pictures, str(log)),
                "NAVSIM",
            )
            driven_m, objects = (
                _driven_m(states[index], states[index + 1 : index + 1 + len(TIMES_S)]),
                _objects(entry["anns"]),
            )
            future_m = driven_m[:STEPS] if len(driven_m) >= STEPS else None
            yield Snapshot(
                str(entry["token"]), seen, True, future_m, objects, factors_of_objects(objects), whole_future_m=driven_m
            )
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"{log}: not a NAVSIM log ({type(error).__name__}: {str(error).splitlines()[0]})") from error


def _ego(entry: _Entry) -> EgoState:
    (x_m, y_m, _), (w, x, y, z) = (
        np.asarray(entry[f"ego2global_{part}"], float) for part in ("translation", "rotation")
    )
    yaw_rad = math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z)
    return EgoState(
        1000 * int(entry["timestamp"]), Pose(x_m, y_m, yaw_rad), math.hypot(*np.asarray(entry["ego_dynamic_state"])[:2])
    )


def _driven_m(ego: EgoState, later: Sequence[EgoState]) -> Any:
    """Up to the first gap in the log."""
    on_time = (
        np.abs(np.array([state.stamp_ns - ego.stamp_ns for state in later]) / 1e9 - TIMES_S[: len(later)]) < JITTER_S
    )
    points_m = np.array([state.pose_odom.xy for state in later[: int(on_time.cumprod().sum())]]).reshape(-1, 2)
    return ego.pose_odom.to_child(points_m)


def _objects(annotations: _Entry) -> list[LabelledObject]:
    boxes, names, velocities = (
        np.asarray(annotations[f"gt_{name}"]).tolist() for name in ("boxes", "names", "velocity_3d")
    )
    return [
        LabelledObject(
            kind=_KINDS.get(name, name),
            centre_m=box[:2],
            size_m=box[3:6],
            yaw_rad=box[6],
            speed_mps=math.hypot(*velocity[:2]),
        )
        for box, name, velocity in zip(boxes, names, velocities, strict=True)
    ]
