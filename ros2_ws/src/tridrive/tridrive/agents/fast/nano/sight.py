"""From the sheet to features, and to objects proposed in the pictures themselves.

Learnt queries need days of training to find objects. A heat map over the pictures, with a depth at each peak, takes
minutes, because every camera and every place teaches the same few weights.
"""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import CLASSES, NANO

STEM, FINE, COARSE, FEATURES = 32, 48, 80, 64
MEASURES = 11
"""Two offsets in the cell, log depth, heading against the line of sight (single and doubled), speed, log sizes."""
DEPTH_PER_FOCAL_M, SPEED_UNIT_MPS = 0.15, 8.0


def conv_block(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


@dataclass(frozen=True)
class Proposals:
    features: Tensor
    logits: Tensor
    boxes: Tensor
    """In VAD's box code."""


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, STEM, 4, 4), nn.ReLU(inplace=True))
        self.down, self.fine = conv_block(STEM, FINE, 2), conv_block(FINE, FINE)
        self.deeper, self.coarse = conv_block(FINE, COARSE, 2), conv_block(COARSE, COARSE)
        self.wide = conv_block(COARSE, COARSE, dilation=2)
        # A row says which camera it is, and how far below the horizon.
        self.rows = nn.Parameter(torch.zeros(1, FINE, sheet.ROWS, 1))
        self.from_fine, self.from_coarse = nn.Conv2d(FINE, FEATURES, 1), nn.Conv2d(COARSE, FEATURES, 1)

    def forward(self, sheets: Tensor) -> Tensor:
        """From batch x height x width x 3, from 0 to 255. Each is levelled, so that night looks much like day."""
        level = sheets[:, ::4, ::4].mean((1, 2, 3), keepdim=True)
        fine = self.down(self.stem((sheets - level).mul_(1 / (0.4 * level + 8.0)).permute(0, 3, 1, 2)))
        fine = fine + self.rows.to(fine.dtype)
        fine = fine + self.fine(fine)
        coarse = self.deeper(fine)
        coarse = coarse + self.coarse(coarse)
        coarse = self.from_coarse(coarse + self.wide(coarse))
        return (self.from_fine(fine) + functional.interpolate(coarse, scale_factor=2.0)).relu()


def gathered(cells: Tensor, numbers: Tensor) -> Tensor:
    """From batch x cells x channels, by batch x count."""
    return cells.gather(1, numbers[..., None].expand(-1, -1, cells.shape[-1]))


class Proposer(nn.Module):
    vad_from_sheet: Tensor
    focals_px: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.heat = nn.Conv2d(FEATURES, len(CLASSES), 1)
        self.measures = nn.Sequential(nn.Linear(FEATURES, 128), nn.ReLU(), nn.Linear(128, MEASURES))
        self.register_buffer("vad_from_sheet", sheet.SHEET_FROM_VAD.inverse()[sheet.CAMERA_OF_CELL, :3], False)
        self.register_buffer("focals_px", sheet.FOCALS_PX[sheet.CAMERA_OF_CELL], False)

    def forward(self, cells: Tensor, heat: Tensor) -> Proposals:
        """`cells` are the features as batch x cells x channels, and `heat` is `self.heat` of them."""
        heat = heat.detach()
        peaks = torch.where(heat == functional.max_pool2d(heat, 3, 1, 1), heat, heat - 20.0)
        best = peaks.amax(1).flatten(1).topk(NANO.object_queries).indices
        features = gathered(cells, best).float()
        measures = self.measures(features).detach()
        spots = torch.stack([best % sheet.COLUMNS, best // sheet.COLUMNS], -1)
        pixels = (spots + 0.5 + measures[..., :2]) * sheet.STRIDE
        depth_m = (measures[..., 2].clamp(-3.5, 2.0).exp() * self.focals_px[best] * DEPTH_PER_FOCAL_M)[..., None]
        matrices = self.vad_from_sheet[best]
        sight_m = (matrices[..., :3] @ torch.cat([pixels * depth_m, depth_m], -1)[..., None])[..., 0]
        centres_m = sight_m + matrices[..., 3]
        # The doubled angle gives the axis even where front and back look alike.
        axis = torch.atan2(measures[..., 5], measures[..., 6]) / 2
        sign = torch.where(measures[..., 3] * axis.sin() + measures[..., 4] * axis.cos() < 0, -1.0, 1.0)
        heading = axis + torch.atan2(sight_m[..., 1], sight_m[..., 0])
        direction = sign[..., None] * torch.stack([heading.cos(), heading.sin()], -1)
        velocity = direction * measures[..., 7:8].relu() * SPEED_UNIT_MPS
        parts = [centres_m[..., :2], measures[..., 8:10], centres_m[..., 2:], measures[..., 10:], -direction, velocity]
        return Proposals(features, gathered(heat.flatten(2).transpose(1, 2), best), torch.cat(parts, -1))
