"""Rates frames with ScpViT."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tridrive.coordinator.complexity import expected_factors
from tridrive.coordinator.rating import Rating, gates_of
from tridrive.core.records import Frame, View
from tridrive.core.settings import Profile
from tridrive.core.views import SHEET_SIZE, sheet_of
from tridrive.core.weights import weights_path
from tridrive.runtime.graphs import graph_of

if TYPE_CHECKING:
    from torch import nn


def _network(weights: Path) -> nn.Module:
    from tridrive.coordinator.trained import OneFrame

    return OneFrame(weights).eval()


class ScpViTRater:
    def __init__(self, profile: Profile) -> None:
        self.gates, path = gates_of(profile), weights_path("coordinator", profile.coordinator.weights)
        example = [np.zeros((*SHEET_SIZE[::-1], 3), np.uint8)]
        self._run = graph_of(lambda: _network(path), example, profile.coordinator, path)

    def rate(self, frame: Frame) -> Rating:
        probabilities, novelty, *chances = self._run([sheet_of(frame.views[View.FAST])])
        return Rating(tuple(probabilities.tolist()), expected_factors(chances), float(novelty[0]))
