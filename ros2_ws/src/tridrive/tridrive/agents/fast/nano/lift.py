"""nano's bird's-eye view: picture features by a fixed projection, with the proposals and the route drawn in."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.layers import cell_centres, to_metres
from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import NANO
from tridrive.agents.fast.nano.sight import FEATURES, conv_block

HEIGHTS_M = (0.0, 0.8)
CELL_UNITS = cell_centres(NANO, torch.device("cpu"))
CELLS_M = to_metres(CELL_UNITS, NANO)
ROUTE_WIDTH = 64
LANE_VALUES = 5
"""Of a layer that weight files hold, and that driving does not use."""


def _lookup() -> tuple[Tensor, Tensor]:
    """Where on the sheet the sharpest camera sees each cell at each height, and whether any does."""
    anchors = torch.stack([functional.pad(CELLS_M, (0, 1), value=height_m) for height_m in HEIGHTS_M], 1)
    pixels, _, outside_px = sheet.project(anchors)
    seen = outside_px < 1.0
    chosen = pixels.take_along_dim(seen.int().argmax(-1)[..., None, None], 2)[:, :, 0]
    return (2 * chosen / torch.tensor([sheet.WIDTH, sheet.HEIGHT]) - 1)[None], seen.any(-1).float()


class Lift(nn.Module):
    grid: Tensor
    seen: Tensor
    cell_units: Tensor
    cells_m: Tensor

    def __init__(self) -> None:
        super().__init__()
        width = NANO.width
        for name, table in zip(
            ("grid", "seen", "cell_units", "cells_m"), (*_lookup(), CELL_UNITS, CELLS_M), strict=True
        ):
            self.register_buffer(name, table, False)
        self.narrow, self.merge = nn.Conv2d(FEATURES, width, 1), nn.Linear(width * len(HEIGHTS_M), width)
        self.cell_embedding = nn.Parameter(0.1 * torch.randn(len(CELLS_M), width))
        self.route, self.target = nn.Linear(ROUTE_WIDTH, width), nn.Linear(4, width)
        self.blocks = nn.ModuleList(conv_block(width, width, dilation=dilation) for dilation in (1, 2, 1))
        self.lanes = nn.Linear(width, LANE_VALUES)

    def forward(self, narrowed: Tensor, marks: Tensor, places: Tensor, route: Tensor, target_m: Tensor) -> Tensor:
        """`narrowed` is `self.narrow` of the features, and `marks` are the proposals', at `places` from 0 to 1."""
        grid = self.grid.expand(len(narrowed), -1, -1, -1)
        lifted = functional.grid_sample(narrowed.float(), grid, align_corners=False) * self.seen
        apart = (self.cell_units[:, None] - places[:, None]) * places.new_tensor([NANO.bev_columns, NANO.bev_rows])
        to_target_m = target_m[:, None] - self.cells_m
        nearness = torch.exp(-to_target_m.norm(dim=-1, keepdim=True) / to_target_m.new_tensor([3.0, 12.0]))
        cells = (
            self.merge(lifted.permute(0, 2, 3, 1).flatten(2))
            + self.cell_embedding
            + torch.exp(-apart.square().sum(-1).clamp(max=20.0)) @ marks
            + self.route(route)[:, None]
            + self.target(torch.cat([nearness, torch.tanh(to_target_m / 6)], -1))
        )
        bev = cells.relu().unflatten(1, (NANO.bev_rows, NANO.bev_columns)).permute(0, 3, 1, 2)
        with torch.autocast(bev.device.type, narrowed.dtype, enabled=narrowed.dtype != bev.dtype):
            for block in self.blocks:
                bev = bev + block(bev)
        return bev
