"""Where points in VAD's frame lie on the sheet of the six cameras."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.core.views import FAST_CAMERAS, SHEET_SIZE, sheet_tiles

WIDTH, HEIGHT = SHEET_SIZE
STRIDE = 8
COLUMNS, ROWS = WIDTH // STRIDE, HEIGHT // STRIDE


def _geometry() -> tuple[Tensor, Tensor, Tensor, Tensor]:
    base_from_vad, projections, bounds = np.eye(4), [], []
    base_from_vad[:2, :2] = BASE_FROM_VAD
    owners = torch.zeros(ROWS, COLUMNS, dtype=torch.long)
    for index, (camera, left, top) in enumerate(sheet_tiles()):
        placed = np.diag([camera.width, camera.height, 1.0, 1.0])
        placed[:2, 2] = left, top
        projections.append(placed @ camera.image_from_base() @ base_from_vad)
        bounds.append([(left, top), (left + camera.width, top + camera.height)])
        owners[top // STRIDE :, left // STRIDE :] = index
    focals = torch.tensor([camera.intrinsics[0, 0] for camera in FAST_CAMERAS])
    return torch.tensor(np.array(projections)).float(), torch.tensor(bounds).float(), focals.float(), owners.flatten()


SHEET_FROM_VAD, _BOUNDS_PX, FOCALS_PX, CAMERA_OF_CELL = _geometry()


def project(points_m: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each point and each camera: its pixel on the sheet, its depth, and how far it is outside that tile."""
    matrices = SHEET_FROM_VAD.to(points_m.device)
    projected = torch.einsum("cij,...j->...ci", matrices[:, :3, :3], points_m) + matrices[:, :3, 3]
    pixels, depth_m = projected[..., :2] / projected[..., 2:].clamp(min=1e-3), projected[..., 2]
    outside_px = (pixels - into_tiles(pixels, torch.arange(len(matrices), device=pixels.device))).abs().amax(-1)
    return pixels, depth_m, outside_px.masked_fill(depth_m < 0.3, torch.inf)


def into_tiles(pixels: Tensor, cameras: Tensor) -> Tensor:
    bounds = _BOUNDS_PX.to(pixels.device)[cameras]
    return pixels.clamp(bounds[:, 0] + 0.5, bounds[:, 1] - 0.5)
