"""The cruising speed where the profile sets none."""

from __future__ import annotations

from collections import deque

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.records import EgoState

USUAL_MPS = 8.0
"""About 30 km/h, for a town."""
TOP_MPS = 30.0
"""The planner's."""
MOVING_MPS = 1.0
TREND_OVER_S = 1.6
"""Four frames at 2 Hz. Fewer would take a cruise control's hunting for a trend."""
TREND_AHEAD_S = 1.0
"""About as long as a driver keeps a change of speed up."""
STEEPEST_MPS2 = 1.0
"""Harder changes are for something in the scene, which the planner sees for itself."""
PULLING_AWAY_S = 3.0
CRUISED_OVER_S = 20.0
"""Of moving, so that a long red light does not wipe the memory."""


class RecentSpeed:
    """What a recorded car's driver seems to want, from its past alone. One for each episode."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, float]] = deque()
        self._moved: deque[tuple[float, float]] = deque()
        self._stood_s, self._cruised_mps = -np.inf, USUAL_MPS

    def after(self, ego: EgoState) -> float:
        """Call with each state, in order."""
        now_s = to_s(ego.stamp_ns)
        _keep(self._recent, now_s, ego.speed_mps, TREND_OVER_S)
        if ego.speed_mps < MOVING_MPS:
            self._stood_s, self._cruised_mps = now_s, max((mps for _, mps in self._moved), default=USUAL_MPS)
            return min(self._cruised_mps, TOP_MPS)
        last_s = self._moved[-1][0] if self._moved else 0.0
        period_s = now_s - self._recent[-2][0] if len(self._recent) > 1 else TREND_OVER_S
        _keep(self._moved, last_s + period_s, ego.speed_mps, CRUISED_OVER_S)
        wanted_mps = self._with_trend()
        if now_s - self._stood_s < PULLING_AWAY_S and wanted_mps > ego.speed_mps:
            wanted_mps = max(wanted_mps, self._cruised_mps)
        return float(np.clip(wanted_mps, 0.0, TOP_MPS))

    def _with_trend(self) -> float:
        """The present speed with its trend, as far as a line explains the recent speeds; for the rest, their mean."""
        recent = np.array(self._recent)
        times_s, changes_mps = (recent - recent.mean(axis=0)).T
        if not changes_mps.any() or not times_s.any():
            return float(recent[-1, 1])
        slope_mps2 = times_s @ changes_mps / (times_s @ times_s)
        explained = slope_mps2 * (times_s @ changes_mps) / (changes_mps @ changes_mps)
        ahead_mps = recent[-1, 1] + TREND_AHEAD_S * np.clip(slope_mps2, -STEEPEST_MPS2, STEEPEST_MPS2)
        return float(explained * ahead_mps + (1 - explained) * recent[:, 1].mean())


def _keep(speeds: deque[tuple[float, float]], time_s: float, speed_mps: float, span_s: float) -> None:
    speeds.append((time_s, speed_mps))
    while time_s - speeds[0][0] > span_s:
        speeds.popleft()
