"""ScpViT, on the sheet of the six cameras.

Three classes say little about why a scene is hard, so it predicts Table 1's factors, and counts objects on a coarse
map to do so. A level's probability is that of all the factors' combinations which Eq. 1 to 4 give that level.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.coordinator.backbones import Backbone, pooled
from tridrive.coordinator.complexity import BANDS, Thresholds, level_table
from tridrive.coordinator.domain import Domain
from tridrive.core.views import SHEET_SIZE

COUNTED = ("car", "truck", "bicycle", "pedestrian", "cone", "barrier", "obstacle")
CELL_PX = 16
GRID = (SHEET_SIZE[1] // CELL_PX, SHEET_SIZE[0] // CELL_PX)
MAP_STAGES, MAP_WIDTH, HIDDEN = 4, 48, 128
RARE_LOGIT = -5.0
ROWS = [len(bands) for bands in BANDS.values()]
"""Of each factor in Table 1. The first two are the sky's."""


class Output(NamedTuple):
    level_logits: Tensor
    factor_logits: tuple[Tensor, ...]
    log_counts: Tensor
    """Batch x `COUNTED` x `GRID`."""


class ScpViT(nn.Module):
    level_of_bands: Tensor

    def __init__(self, card: Mapping[str, Any]) -> None:
        super().__init__()
        self.backbone = Backbone(card["backbone"], card["width"])
        with torch.no_grad():
            widths = [stage.shape[1] for stage in self.backbone.eval()(torch.zeros(1, *SHEET_SIZE[::-1], 3))]
        summary = sum(widths) + 2 * MAP_WIDTH
        self.lateral = nn.ModuleList(nn.Conv2d(width, MAP_WIDTH, 1) for width in widths[-MAP_STAGES:])
        self.place = nn.Parameter(torch.zeros(MAP_WIDTH, *GRID))
        self.scene = nn.Sequential(
            nn.BatchNorm2d(MAP_WIDTH), nn.SiLU(), nn.Conv2d(MAP_WIDTH, MAP_WIDTH, 3, padding=1), nn.SiLU()
        )
        self.counts = nn.Conv2d(MAP_WIDTH, len(COUNTED), 1)
        self.summary = nn.BatchNorm1d(summary)
        self.sky = _mlp(summary, sum(ROWS[:2]))
        # From the counts alone: from the whole summary it would learn each training street by heart.
        self.crowd = _mlp(2 * len(COUNTED) + 3, sum(ROWS[2:]))
        table = torch.from_numpy(level_table(card["factor_weights"], Thresholds(**card["score_thresholds"])))
        self.register_buffer("level_of_bands", table, persistent=False)
        self.domain = Domain()
        self.train()

    def forward(self, sheets: Tensor) -> Output:
        """The sheets are uint8, with channels last."""
        stages = self.backbone(sheets)
        features = torch.cat([pooled(stage) for stage in stages], 1)
        mixed = [_on_grid(mix(stage)) for mix, stage in zip(self.lateral, stages[-MAP_STAGES:], strict=True)]
        scene = self.scene(reduce(torch.add, [*mixed, self.place]))
        log_counts = (self.counts(scene) + RARE_LOGIT).clamp(max=3.0)
        summary = self.summary(torch.cat([features, pooled(scene), scene.amax((2, 3))], 1))
        counts = log_counts.exp().sum((2, 3))
        present = 1 - (-2 * counts).exp()
        totals = [
            counts.sum(1, keepdim=True) / 2.5 - 3,
            present.sum(1, keepdim=True) - 2,
            counts.sum(1, keepdim=True).log1p(),
        ]
        crowd = self.crowd(torch.cat([present, log_counts.amax((2, 3)) / 2 + 1, *totals], 1))
        factor_logits = torch.cat([self.sky(summary), crowd], 1).split(ROWS, 1)
        joint = reduce(
            lambda one, other: (one[:, :, None] * other[:, None]).flatten(1),
            (part.softmax(1) for part in factor_logits),
        )
        return Output((joint @ self.level_of_bands + 1e-6).log(), factor_logits, log_counts)


def _mlp(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, HIDDEN), nn.SiLU(), nn.Linear(HIDDEN, outputs))


def _on_grid(features: Tensor) -> Tensor:
    if (finer := int(features.shape[2]) // GRID[0]) > 1:
        return functional.max_pool2d(features, finer)
    return functional.interpolate(features, GRID)
