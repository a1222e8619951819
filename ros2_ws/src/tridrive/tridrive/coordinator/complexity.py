"""Tri-Agent Driving's complexity score (Table 1, Eq. 1) and its dual thresholds (Eq. 2 to 4)."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.records import Level

WEATHER_INDEX = {"clear": 0.0, "rainy": 0.5, "fog": 1.0, "snow": 1.0}
ILLUMINATION_INDEX = {"normal": 0.0, "low": 0.33, "mid": 0.66, "high": 1.0}
"""By how much the light hinders."""
COUNT_RANGE_M = 30.0
BANDS: dict[str, tuple[Any, ...]] = {
    "weather": tuple(WEATHER_INDEX),
    "illumination": tuple(ILLUMINATION_INDEX),
    "boxes": (5, 10, 11),
    "participant_types": (3, 6, 7),
    "distribution_shift": (False, True),
}
"""For each factor, a value from each of its rows in Table 1. For a count it is the row's highest."""
FACTORS = tuple(BANDS)
EQUAL_WEIGHTS = (1.0,) * len(FACTORS)
COUNT_INDEX = (0.33, 0.66, 1.0)
INDICES = (tuple(WEATHER_INDEX.values()), tuple(ILLUMINATION_INDEX.values()), COUNT_INDEX, COUNT_INDEX, (0.0, 1.0))
"""For each factor and each of its rows."""
FactorValue = str | int | bool


@dataclass(frozen=True)
class Factors:
    weather: str
    illumination: str
    boxes: int
    participant_types: int
    distribution_shift: bool

    @classmethod
    def of_bands(cls, bands: Sequence[int]) -> Factors:
        return cls(*(values[band] for values, band in zip(BANDS.values(), bands, strict=True)))

    def bands(self) -> tuple[int, ...]:
        """Each factor's row in Table 1."""
        return (
            BANDS["weather"].index(self.weather),
            BANDS["illumination"].index(self.illumination),
            bisect_left(BANDS["boxes"][:-1], self.boxes),
            bisect_left(BANDS["participant_types"][:-1], self.participant_types),
            int(self.distribution_shift),
        )

    def indices(self) -> tuple[float, ...]:
        """Each factor from 0 to 1."""
        return tuple(indices[band] for indices, band in zip(INDICES, self.bands(), strict=True))

    def score(self, weights: Sequence[float] = EQUAL_WEIGHTS) -> float:
        total = sum(weight * index for weight, index in zip(weights, self.indices(), strict=True))
        return round(total / sum(weights), 6)  # so that equal sums tie, whatever their order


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


def level_table(weights: Sequence[float], thresholds: Thresholds) -> Array:
    """A row for each combination of the factors' rows, with a one in the column of its level."""
    levels = [thresholds.level(Factors(*bands).score(weights)) for bands in product(*BANDS.values())]
    return np.array([[level == one for one in Level] for level in levels], np.float32)


def expected_factors(chances: Sequence[Array]) -> tuple[float, ...]:
    """`chances` has the probability of each row, for each factor."""
    return tuple(float(np.dot(its, indices)) for its, indices in zip(chances, INDICES, strict=True))
