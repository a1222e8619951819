"""A published size's input, made the same way in training and in driving."""

from __future__ import annotations

import io
import math
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.presets import IMAGENET_MEAN, Motion, Preset
from tridrive.agents.fast.vad import VadInput
from tridrive.core.bicycle import GRAVITY_MPS2
from tridrive.core.camera import Camera, Picture
from tridrive.core.clock import to_s
from tridrive.core.geometry import wrap_angle
from tridrive.core.profiles import load_rig
from tridrive.core.records import EgoState
from tridrive.core.reprojection import Patch, calibration_key, patches

PAD_TO = 32
SAME_PLACE_M, SAME_TURN, SAME_INTRINSICS = 0.25, 0.07, 0.08
Earlier = tuple[EgoState, Tensor]
"""A frame before this one, and its BEV."""


def resembles(camera: Camera, known: Camera) -> bool:
    """As closely as the cars of one dataset do. The network is told such small differences."""
    apart = np.abs(camera.base_from_optical - known.base_from_optical)
    lenses = np.abs(camera.resized(1, 1).intrinsics - known.resized(1, 1).intrinsics)
    near = apart[:3, 3].max() < SAME_PLACE_M and apart[:3, :3].max() < SAME_TURN and lenses.max() < SAME_INTRINSICS
    return bool(near and camera.lens.is_pinhole)


def can_bus(preset: Preset, ego: EgoState, before: EgoState | None) -> list[float]:
    """The rates come from the two states. As upstream, the change of yaw is not wrapped."""
    before = before or ego
    period_s, now, then = to_s(ego.stamp_ns - before.stamp_ns) or math.inf, ego.pose_odom, before.pose_odom
    yaw_rate, yaw_rad = wrap_angle(now.yaw_rad - then.yaw_rad) / period_s, now.yaw_rad % math.tau
    acceleration = ((ego.speed_mps - before.speed_mps) / period_s, ego.speed_mps * yaw_rate, GRAVITY_MPS2)
    motion = Motion(now.yaw_rad, (ego.speed_mps, 0.0, 0.0), acceleration, (0.0, 0.0, yaw_rate))
    return [*(now.xy - then.xy), 0.0, *preset.can_bus(motion), yaw_rad, math.degrees(yaw_rad - then.yaw_rad % math.tau)]


class Preprocessor:
    def __init__(self, preset: Preset, device: torch.device) -> None:
        self._preset, self._device = preset, device
        by_name = {camera.name: camera for camera in load_rig(preset.rig).calibration()}
        self._known = [by_name[name] for name in preset.cameras]
        self._key: object = None
        self._warps: list[list[tuple[Patch, Tensor, Tensor]]] = []

    def __call__(
        self, pictures: Mapping[str, Picture], cameras: Sequence[Camera], ego: EgoState, earlier: Earlier | None
    ) -> VadInput:
        preset, by_name = self._preset, {camera.name: camera for camera in cameras}
        (width, height), rig = preset.picture_size, [by_name[name] for name in preset.cameras]
        planes = {name: self._planes(pictures[name]) for name in preset.cameras}
        if all(map(resembles, rig, self._known)):
            scaled = torch.cat(
                [functional.interpolate(one, (height, width), mode="bilinear") for one in planes.values()]
            )
        else:
            scaled, rig = self._reprojected(planes, rig), self._known
        mean, spread = scaled.new_tensor([IMAGENET_MEAN, preset.spread])[..., None, None]
        scaled = (scaled - mean) / spread
        padded = functional.pad(
            scaled.flip(1) if preset.blue_first else scaled, (0, -width % PAD_TO, 0, -height % PAD_TO)
        )
        base_from_vad = np.eye(4)
        base_from_vad[:2, :2], base_from_vad[:3, 3] = BASE_FROM_VAD, preset.lidar_m
        unpadded = np.diag([width / padded.shape[-1], height / padded.shape[-2], 1.0, 1.0])
        return VadInput(
            padded[None],
            padded.new_tensor(np.array([unpadded @ camera.image_from_base() @ base_from_vad for camera in rig])),
            padded.new_tensor([can_bus(preset, ego, earlier[0] if earlier else None)]),
            earlier[1] if earlier else None,
        )

    def _planes(self, picture: Picture) -> Tensor:
        if self._preset.jpeg_quality and picture.shape[1] >= self._known[0].width:
            Image.fromarray(picture).save(stored := io.BytesIO(), "JPEG", quality=self._preset.jpeg_quality)
            picture = np.asarray(Image.open(stored))
        return torch.from_numpy(picture.copy()).to(self._device).permute(2, 0, 1)[None].float()

    def _reprojected(self, planes: Mapping[str, Tensor], rig: Sequence[Camera]) -> Tensor:
        """On the network's device: at these sizes NumPy would take longer than a GPU takes to plan."""
        width, height = self._preset.picture_size
        if (key := calibration_key(rig)) != self._key:
            self._key, self._warps = key, [self._warp(rig, known.resized(width, height)) for known in self._known]
        result = torch.tensor(IMAGENET_MEAN, device=self._device)[:, None].repeat(len(self._known), 1, height * width)
        for picture, warp in zip(result, self._warps, strict=True):
            for patch, pixels, grid in warp:
                size = (patch.source.height, patch.source.width)
                source = functional.interpolate(planes[patch.source.name], size, mode="bilinear", antialias=True)
                picture[:, pixels] = functional.grid_sample(
                    source, grid[None, None], padding_mode="border", align_corners=False
                )[0, :, 0]
        return result.unflatten(-1, (height, width))

    def _warp(self, rig: Sequence[Camera], target: Camera) -> list[tuple[Patch, Tensor, Tensor]]:
        return [
            (
                patch,
                torch.tensor(patch.pixels, device=self._device),
                torch.tensor(2 * patch.places - 1, device=self._device),
            )
            for patch in patches(rig, target)
        ]
