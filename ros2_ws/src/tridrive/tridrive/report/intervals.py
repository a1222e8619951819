"""Bootstrap intervals over routes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

DRAWS = 5000


class Interval(NamedTuple):
    mean: float
    low: float
    high: float

    @property
    def is_clear_of_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    @property
    def signed(self) -> str:
        return f"{self.mean:+.1f} ({self.low:+.1f} to {self.high:+.1f})"


def interval(values: Sequence[float]) -> Interval:
    """The mean, and where 95% of its resamplings lie. Give it each route's difference to compare two runs."""
    from scipy.stats import bootstrap  # it takes a second to import, and only a comparison needs it

    found = bootstrap((values,), np.mean, n_resamples=DRAWS, batch=500, method="percentile", random_state=0)
    low, high = found.confidence_interval
    return Interval(float(np.mean(values)), float(low), float(high))
