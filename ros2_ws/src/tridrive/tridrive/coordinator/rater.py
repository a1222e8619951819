"""ScpViT with its trained weights."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor, nn

from tridrive.coordinator.complexity import FACTORS
from tridrive.coordinator.rating import Rating, gates_of
from tridrive.coordinator.scpvit import STATE_VALUES, ScpViT, state_of
from tridrive.core.records import Frame, View
from tridrive.core.settings import CoordinatorSettings
from tridrive.core.views import SHEET_SIZE, sheet_of
from tridrive.core.weights import read_card, weights_path
from tridrive.runtime.checkpoints import load_into
from tridrive.runtime.devices import device_of, inference
from tridrive.runtime.graphs import graph_of


def load_network(path: Path) -> tuple[ScpViT, Mapping[str, Any]]:
    """With its card."""
    card = read_card(path, "coordinator")
    load_into(network := ScpViT(card), path)
    return network.eval(), card


class _OneFrame(nn.Module):
    def __init__(self, network: ScpViT, temperature: float) -> None:
        super().__init__()
        self.network, self._temperature = network, temperature

    def forward(self, sheet: Tensor, state: Tensor) -> tuple[Tensor, ...]:
        output = self.network(sheet[None], state[None])
        probabilities = (output.level_logits[0] / self._temperature).softmax(0)
        hazard = output.factor_logits[FACTORS.index("distribution_shift")].softmax(1)[:, 1]
        return probabilities, output.risk_logit.sigmoid(), self.network.domain(sheet[None]), hazard


class ScpViTRater:
    view = View.FAST

    def __init__(self, settings: CoordinatorSettings) -> None:
        self._settings, self.gates = settings, gates_of(settings)
        network, card = load_network(path := weights_path("coordinator", settings.weights))
        self._knows_risk = card["gates"]["risk"] is not None
        example = (np.zeros((*SHEET_SIZE[::-1], 3), np.uint8), np.zeros(STATE_VALUES, np.float32))
        one_frame = _OneFrame(network, card["temperature"]).to(device_of(settings)).eval()
        self._run = graph_of(one_frame, example, settings, path)

    def rate(self, frame: Frame) -> Rating:
        state = np.array(state_of(frame.ego.speed_mps, frame.route), np.float32)
        with inference(self._settings):
            probabilities, *values = self._run([sheet_of(frame.views[self.view]), state])
        risk, novelty, hazard = (float(value[0]) for value in values)
        return Rating(tuple(probabilities.tolist()), risk if self._knows_risk else None, novelty, hazard)
