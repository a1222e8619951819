"""A folder of pictures, with no calibration and no poses."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera
from tridrive.core.clock import SAME_MOMENT_NS
from tridrive.core.files import file_key, files_under
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.data.pictures import LazyPictures
from tridrive.data.sets.names import nuscenes_log, parse_picture_name
from tridrive.data.sets.snapshot import Scene, Snapshot

PICTURES = (".jpg", ".jpeg", ".png")
Listed = tuple[int, str, str]
"""A picture's time, its camera and its path in the folder."""


def uncalibrated(scene: str, ego: EgoState, files: Mapping[str, Path], rig: Sequence[Camera]) -> Observation:
    pictures = LazyPictures({name: files[name] for name in CAMERA_NAMES if name in files}, scene)
    return Observation(scene, ego, RouteHint(), tuple(camera for camera in rig if camera.name in files), pictures)


def picture_scenes(folder: Path, rig: Sequence[Camera]) -> list[Scene]:
    """Only the names are read here."""
    drives: dict[str, list[Listed]] = defaultdict(list)
    for path in files_under(folder):
        if path.suffix.lower() in PICTURES:
            name = parse_picture_name(path)
            drives[name.drive or folder.resolve().name].append((name.stamp_ns, name.camera, str(path)))
    return [
        Scene(
            drive,
            nuscenes_log(drive) or drive,
            file_key(*(folder / path for _, _, path in listed)),
            partial(_snapshots, folder, drive, listed, rig),
        )
        for drive, listed in drives.items()
        if any(camera == FRONT for _, camera, _ in listed)
    ]


def _snapshots(folder: Path, drive: str, listed: list[Listed], rig: Sequence[Camera]) -> Iterator[Snapshot]:
    """A frame is a front picture, with each other camera's that is nearest in time, if that is near enough."""
    by_camera = {name: sorted(one for one in listed if one[1] == name) for name in CAMERA_NAMES}
    for stamp_ns, _, front in by_camera.pop(FRONT):
        files = {FRONT: folder / front}
        for camera, its in by_camera.items():
            after = bisect_left(its, (stamp_ns, "", ""))
            near = [(abs(one[0] - stamp_ns), one[2]) for one in its[max(after - 1, 0) : after + 1]]
            if near and min(near)[0] <= SAME_MOMENT_NS:
                files[camera] = folder / min(near)[1]
        yield Snapshot(front, uncalibrated(drive, EgoState(stamp_ns, Pose(), 0.0), files, rig), calibrated=False)
