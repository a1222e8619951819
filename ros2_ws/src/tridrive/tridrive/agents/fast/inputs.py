"""Frames as nano's input, the same way in training and in driving."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.core.camera import CAMERA_NAMES, Camera, Picture
from tridrive.core.geometry import Array
from tridrive.core.records import Command, RouteHint

# Training routes hold no lane change, so those commands read as FOLLOW and the target point leads.
_COMMANDS = (Command.LEFT, Command.RIGHT, Command.STRAIGHT)


def picture_groups(view: Mapping[str, Picture]) -> tuple[Array, Array]:
    """The front picture, and the other five."""
    return view[CAMERA_NAMES[0]][None], np.stack([view[name] for name in CAMERA_NAMES[1:]])


def normalised(pictures: Tensor) -> Tensor:
    """From uint8 with channels last. Each picture is levelled, so that night looks much like day."""
    values = pictures.float()
    level = values.mean((-3, -2, -1), keepdim=True)
    return ((values - level) / (0.4 * level + 8.0)).movedim(-1, -3)


def image_from_vad(cameras: Sequence[Camera]) -> Tensor:
    base_from_vad = np.eye(4)
    base_from_vad[:2, :2] = BASE_FROM_VAD
    by_name = {camera.name: camera for camera in cameras}
    return torch.tensor(np.stack([by_name[name].image_from_base() @ base_from_vad for name in CAMERA_NAMES])).float()


def status_values(speed_mps: float, route: RouteHint) -> list[float]:
    x, y = route.target_base_m
    distance_m = max(math.hypot(x, y), 1e-3)
    reach = min(1.0, 60.0 / distance_m)
    return [
        speed_mps / 3,
        min(speed_mps, 1.0),
        float(speed_mps < 0.1),
        *(float(route.command == command) for command in _COMMANDS),
        x * reach / 20,
        y * reach / 10,
        math.tanh(y / 3),
        x / distance_m,
        2 * y / distance_m,
        math.exp(-distance_m / 10),
    ]
