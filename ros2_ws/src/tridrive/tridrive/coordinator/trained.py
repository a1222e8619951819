"""ScpViT with its trained weights."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from torch import Tensor, nn

from tridrive.coordinator.complexity import FACTORS
from tridrive.coordinator.scpvit import CELL_PX, COUNTED, ScpViT
from tridrive.coordinator.sightings import SIGHTED
from tridrive.core.views import FAST_CAMERAS
from tridrive.core.weights import read_card
from tridrive.runtime.checkpoints import load_into


def load_network(path: Path) -> tuple[ScpViT, Mapping[str, Any]]:
    """With its card."""
    card = read_card(path, "coordinator")
    load_into(network := ScpViT(card), path)
    return network.eval(), card


class OneFrame(nn.Module):
    def __init__(self, weights: Path) -> None:
        super().__init__()
        self.network, card = load_network(weights)
        self._temperature = card["temperature"]

    def forward(self, sheet: Tensor, state: Tensor) -> tuple[Tensor, ...]:
        output = self.network(sheet[None], state[None])
        probabilities = (output.level_logits[0] / self._temperature).softmax(0)
        hazard = output.factor_logits[FACTORS.index("distribution_shift")].softmax(1)[:, 1]
        sighted = [COUNTED.index(kind) for kind, _ in SIGHTED.values()]
        ahead = output.log_counts[0, sighted, : FAST_CAMERAS[0].height // CELL_PX].exp()
        return probabilities, ahead, output.risk_logit.sigmoid(), self.network.domain(sheet[None]), hazard
