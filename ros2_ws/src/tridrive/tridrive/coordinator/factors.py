"""Eq. 1, estimated from the pictures, as the coordinator: for cameras on which no ScpViT has been trained."""

from __future__ import annotations

from tridrive.coordinator.complexity import FACTORS, Factors, Thresholds
from tridrive.coordinator.estimates import Estimator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.records import Frame, Level, View
from tridrive.core.settings import Profile


class FactorsRater:
    view, gates = View.FULL, Gates()

    def __init__(self, profile: Profile) -> None:
        self._estimator, self._weights = Estimator(profile), profile.labels.factor_weights
        self._estimator.load()
        self._thresholds = Thresholds(*profile.coordinator.score_thresholds)

    def rate(self, frame: Frame) -> Rating:
        if self.view not in frame.views:  # its pictures have left the ring buffer
            return Rating((1 / len(Level),) * len(Level))
        factors = Factors(**self._estimator.estimate(frame.views[self.view], frame.cameras, FACTORS))
        level = self._thresholds.level(factors.score(self._weights))
        return Rating(tuple(float(level == one) for one in Level))
