"""ScpViT with its trained weights."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from torch import Tensor, nn

from tridrive.coordinator.scpvit import ScpViT
from tridrive.core.weights import read_card
from tridrive.runtime.checkpoints import load_into


def load_weights(network: ScpViT, path: Path) -> None:
    """Stored files may have the weights of a head that predicted the fast agent's failures."""
    load_into(network, path, without="risk.")


def load_network(path: Path) -> tuple[ScpViT, Mapping[str, Any]]:
    """With its card."""
    card = read_card(path, "coordinator")
    load_weights(network := ScpViT(card), path)
    return network.eval(), card


class OneFrame(nn.Module):
    def __init__(self, weights: Path) -> None:
        super().__init__()
        self.network, card = load_network(weights)
        self._temperature = card["temperature"]

    def forward(self, sheet: Tensor) -> tuple[Tensor, ...]:
        """The levels' probabilities, the novelty, and those of each factor's rows."""
        output = self.network(sheet[None])
        probabilities = (output.level_logits[0] / self._temperature).softmax(0)
        return probabilities, self.network.domain(sheet[None]), *(one[0].softmax(0) for one in output.factor_logits)
