"""Table 1's factors of a single frame, as the default rater finds them."""

from __future__ import annotations

import math

from tridrive.coordinator.complexity import COUNT_RANGE_M, Factors
from tridrive.coordinator.factors import likeliest_factors
from tridrive.core.records import Observation
from tridrive.core.scene import Scene
from tridrive.core.settings import SHIPPED, Profile
from tridrive.perception.perceiver import Perceiver


class Estimator:
    def __init__(self, profile: Profile) -> None:
        settings = profile.perception
        self._perceiver = Perceiver(settings.model_copy(update={"weights": settings.weights or SHIPPED}))

    def estimate(self, observation: Observation, *, calibrated: bool) -> Factors:
        """A guessed calibration gives no range to go by, so then all that is found counts."""
        return likeliest_factors(self.scene(observation), COUNT_RANGE_M if calibrated else math.inf)

    def scene(self, observation: Observation) -> Scene:
        return self._perceiver.see_still(observation)
