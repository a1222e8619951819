"""Camera features to a bird's-eye view, by temporal and spatial attention."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from tridrive.agents.fast.config import VadConfig
from tridrive.agents.fast.layers import DeformableSampler, Layer, cell_centres, to_metres

ANCHOR_HEIGHTS_M = (-1.5, -0.5, 0.5, 1.5)
ROTATION_CENTRE_CELLS = 100
"""The published weights were trained with this centre at every size, although it is a corner in tiny."""


def project_anchors(config: VadConfig, heights_m: Sequence[float], image_from_vad: Tensor) -> tuple[Tensor, Tensor]:
    """Where each camera sees each cell at each height (cameras x cells x heights x 2), and whether it does."""
    ground = to_metres(cell_centres(config, image_from_vad.device), config)
    anchors = ground.new_ones(len(ground), len(heights_m), 4)
    anchors[..., :2], anchors[..., 2] = ground[:, None], ground.new_tensor(heights_m)
    with torch.autocast(anchors.device.type, enabled=False):  # half precision would be pixels off
        projected = torch.einsum("cij,nhj->cnhi", image_from_vad, anchors)
    pixels = projected[..., :2] / projected[..., 2:3].clamp(min=1e-5)
    return pixels, (projected[..., 2] > 1e-5) & ((pixels > 0) & (pixels < 1)).all(-1)


class TemporalAttention(DeformableSampler):
    def __init__(self, config: VadConfig) -> None:
        super().__init__(config, maps=2, points=4, query_width=2 * config.width)
        self.grid = (config.bev_rows, config.bev_columns)
        self.output_proj = nn.Linear(config.width, config.width)

    def forward(self, query: Tensor, position: Tensor, references: Tensor, history: Sequence[Tensor] | None) -> Tensor:
        maps = history or (query, query)
        both = torch.cat([maps[0], query + position], -1)
        grids = [cells.unflatten(1, self.grid) for cells in maps]
        return query + self.output_proj(self.sample(both, references[:, :, None], grids, average_maps=True))


class SpatialAttention(nn.Module):
    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        self.deformable_attention = DeformableSampler(config, config.levels, points=8)
        self.output_proj = nn.Linear(config.width, config.width)

    def forward(self, query: Tensor, cameras: Sequence[Sequence[Tensor]], pixels: Tensor, visible: Tensor) -> Tensor:
        seen = visible.any(-1)
        total = torch.zeros_like(query)
        for index, levels in enumerate(cameras):
            cells = seen[index].nonzero()[:, 0]
            if len(cells):
                references = pixels[index, cells].repeat(1, 2, 1)[None]
                total = total.index_add(1, cells, self.deformable_attention.sample(query[:, cells], references, levels))
        return query + self.output_proj(total / seen.sum(0).clamp(min=1)[:, None])


class BevEncoder(nn.Module):
    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        self.config = config
        self.layers = nn.ModuleList(
            Layer(config.width, TemporalAttention(config), SpatialAttention(config)) for _ in range(config.layers)
        )

    def forward(
        self,
        query: Tensor,
        position: Tensor,
        cameras: Sequence[Sequence[Tensor]],
        image_from_vad: Tensor,
        can_bus: Tensor,
        previous: Tensor | None,
    ) -> Tensor:
        moved_x, moved_y, yaw = can_bus[:, 0], can_bus[:, 1], can_bus[:, 16]
        shift_m = torch.stack(
            [moved_x * yaw.sin() - moved_y * yaw.cos(), moved_x * yaw.cos() + moved_y * yaw.sin()], -1
        )
        references = (
            cell_centres(self.config, query.device) + (shift_m / query.new_tensor(self.config.extent_m[:2]))[:, None]
        )
        history = None if previous is None else (self._rotated(previous, torch.deg2rad(can_bus[:, 17:18])), query)
        pixels, visible = project_anchors(self.config, ANCHOR_HEIGHTS_M, image_from_vad)
        for layer in self.layers:
            query = layer(query, (position, references, history), (cameras, pixels, visible))
        return query

    def _rotated(self, bev: Tensor, angle_rad: Tensor) -> Tensor:
        rows, columns = self.config.bev_rows, self.config.bev_columns
        x, y = (cell_centres(self.config, bev.device) * bev.new_tensor([columns, rows]) - ROTATION_CENTRE_CELLS).T
        column = (ROTATION_CENTRE_CELLS + x * angle_rad.cos() - y * angle_rad.sin()).floor().long()
        row = (ROTATION_CENTRE_CELLS + x * angle_rad.sin() + y * angle_rad.cos()).floor().long()
        inside = (column >= 0) & (column < columns) & (row >= 0) & (row < rows)
        return bev.take_along_dim(((row * columns + column) * inside)[..., None], 1) * inside[..., None]
