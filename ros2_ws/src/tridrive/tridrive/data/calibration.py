"""The cameras: from `camera_info` and tf where there are any, and otherwise from the rig."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from tridrive.core.camera import Camera
from tridrive.data import from_messages
from tridrive.data.mounts import Mounts
from tridrive.data.to_messages import Message


class Calibration:
    def __init__(self, rig: Sequence[Camera], warn: Callable[[str], None]) -> None:
        self._rig, self._warn = {camera.name: camera for camera in rig}, warn
        self._informed: dict[str, tuple[Camera, str]] = {}
        self.mounts, self.odometry_frame = Mounts(), ""

    def hear_info(self, name: str, info: Message, *, rectified: bool) -> None:
        if camera := from_messages.calibrated(self._rig[name], info, rectified=rectified):
            self._informed[name] = camera, info.header.frame_id

    def cameras(self, pictures: Sequence[tuple[str, str, tuple[int, int]]]) -> tuple[Camera, ...]:
        """Each picture is given by its camera, its tf frame and its size."""
        cameras, unmounted = [], []
        for name, frame, size in pictures:
            camera, info_frame = self._informed.get(name) or (_fitted(self._rig[name], *size), "")
            mounts = (self.mounts.base_from_optical(one, self.odometry_frame) for one in (frame, info_frame) if one)
            if (mount := next((one for one in mounts if one is not None), None)) is None:
                unmounted.append(name)
            cameras.append(camera if mount is None else replace(camera, base_from_optical=mount))
        if unknown := [name for name, _, _ in pictures if name not in self._informed]:
            self._warn(f"{', '.join(unknown)} had no camera_info, so the lens is that of the profile's rig")
        if unmounted:
            self._warn(f"{', '.join(unmounted)} had no tf to the car, so the mount is that of the profile's rig")
        return tuple(cameras)


def _fitted(camera: Camera, width: int, height: int) -> Camera:
    """With its field of view across, and square pixels."""
    intrinsics = camera.resized(width, height).intrinsics
    intrinsics[1, 1] = camera.intrinsics[1, 1] * width / camera.width
    return replace(camera, width=width, height=height, intrinsics=intrinsics)
