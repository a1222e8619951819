"""Rates frames with ScpViT."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tridrive.coordinator.rating import STATE_VALUES, Rating, gates_of, state_of
from tridrive.coordinator.sightings import sightings_in
from tridrive.core.records import Frame, View
from tridrive.core.settings import CoordinatorSettings
from tridrive.core.views import SHEET_SIZE, sheet_of
from tridrive.core.weights import weights_path
from tridrive.runtime.graphs import graph_of

if TYPE_CHECKING:
    from torch import nn


def _network(weights: Path) -> nn.Module:
    from tridrive.coordinator.trained import OneFrame

    return OneFrame(weights).eval()


class ScpViTRater:
    view = View.FAST

    def __init__(self, settings: CoordinatorSettings) -> None:
        self.gates, path = gates_of(settings), weights_path("coordinator", settings.weights)
        example = (np.zeros((*SHEET_SIZE[::-1], 3), np.uint8), np.zeros(STATE_VALUES, np.float32))
        self._run = graph_of(lambda: _network(path), example, settings, path)

    def rate(self, frame: Frame) -> Rating:
        state = np.array(state_of(frame.ego.speed_mps, frame.route), np.float32)
        probabilities, ahead, *values = self._run([sheet_of(frame.views[self.view]), state])
        risk, novelty, hazard = (float(value[0]) for value in values)
        known_risk = None if self.gates.risk is None else risk
        return Rating(tuple(probabilities.tolist()), known_risk, novelty, hazard, sightings_in(ahead))
