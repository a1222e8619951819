"""How wrong the lane finder is about a batch of lessons."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from tridrive.core.scene import STATIONS_M
from tridrive.perception import lane_clues
from tridrive.perception.lane_finder import LaneFinder, normals_of

_NEARNESS = torch.tensor(1 / (1 + (STATIONS_M / 20) ** 2), dtype=torch.float32)
_NEARNESS /= _NEARNESS.sum()


def lane_losses(
    finder: LaneFinder, layers: Tensor, clues: Tensor, true_m: Tensor, true: Tensor
) -> dict[str, Tensor | float]:
    (stages_m, facts), nearness = finder(layers, clues), _NEARNESS.to(layers)
    misses_m = stages_m - true_m[:, None]
    aside_m = (misses_m * normals_of(true_m)[:, None]).sum(-1).abs()
    kinks_m = misses_m[:, 1:].diff(n=2, dim=2).abs().sum(-1)
    sizes_m = (facts[..., : lane_clues.JUNCTION] - true[..., : lane_clues.JUNCTION]).abs()
    junction = functional.binary_cross_entropy_with_logits(
        facts[..., lane_clues.JUNCTION], true[..., 3].clamp(max=1), reduction="none"
    )
    left, right = (
        functional.cross_entropy(facts[..., side].transpose(1, 2), true[..., column].long(), reduction="none")
        for side, column in ((lane_clues.LEFT, 4), (lane_clues.RIGHT, 5))
    )
    return {
        "lane": ((aside_m + 0.3 * misses_m.abs().sum(-1)) @ nearness).mean(),
        "kinks": 2 * (kinks_m @ nearness[1:-1]).mean(),
        "sizes": 0.2 * (sizes_m.mean(-1) @ nearness).mean(),
        "junction": (junction @ nearness).mean(),
        "beside": 0.2 * ((left + right) @ nearness).mean(),
        "aside_at_10_m": float(aside_m[:, -1, 5].detach().mean()),
        "aside_at_30_m": float(aside_m[:, -1, 15].detach().mean()),
    }
