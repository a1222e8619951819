"""Tri-Agent Driving's complexity score (Table 1, Eq. 1) and its dual thresholds (Eq. 2 to 4)."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tridrive.core.records import Level

WEATHER_INDEX = {"clear": 0.0, "rainy": 0.5, "fog": 1.0, "snow": 1.0}
ILLUMINATION_INDEX = {"normal": 0.0, "low": 0.33, "mid": 0.66, "high": 1.0}
"""By how much the light hinders."""


@dataclass(frozen=True)
class Factors:
    weather: str
    illumination: str
    boxes: int
    participant_types: int
    distribution_shift: bool

    def indices(self) -> tuple[float, ...]:
        """Each factor from 0 to 1."""
        return (
            WEATHER_INDEX[self.weather],
            ILLUMINATION_INDEX[self.illumination],
            _banded(self.boxes, 5, 10),
            _banded(self.participant_types, 3, 6),
            float(self.distribution_shift),
        )

    def score(self) -> float:
        """The paper gives no weights, so they are equal."""
        indices = self.indices()
        return round(sum(indices) / len(indices), 6)  # so that equal sums tie, whatever their order


def _banded(count: int, few: int, many: int) -> float:
    return 0.33 if count <= few else 0.66 if count <= many else 1.0


@dataclass(frozen=True)
class Thresholds:
    low: float
    high: float

    @classmethod
    def fit(cls, training_scores: Sequence[float]) -> Thresholds:
        """The nearest-rank quartiles."""
        ordered = sorted(training_scores)
        return cls(*(ordered[math.ceil(share * len(ordered)) - 1] for share in (0.25, 0.75)))

    def level(self, score: float) -> Level:
        return Level.LOW if score < self.low else Level.HIGH if score > self.high else Level.MEDIUM
