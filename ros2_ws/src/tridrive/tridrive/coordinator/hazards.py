"""Routing by hazard, over several frames: a VLM is worth asking only about what the fast agent cannot know."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import replace
from statistics import fmean

from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.routing import FOR_HAZARD, Choice, choose
from tridrive.core.clock import to_s
from tridrive.core.records import SITUATION_OF, DetectedObject, Plan, Source
from tridrive.core.settings import RoutingSettings

AHEAD_M, ASIDE_M, LEAST_MARKERS = 40.0, 5.0, 2
STEADY_S, WORK_ZONE_S, FAMILIAR_S = 0.45, 4.0, 10.0


class HazardWatch:
    """One for each episode."""

    def __init__(self, gates: Gates, routing: RoutingSettings) -> None:
        self._gates, self._routing = gates, routing
        self._work_zone_s = self._familiar_s = -math.inf
        self._recent: deque[tuple[float, float]] = deque()
        self.urgent = False
        """Whether a hazard was the last reason for a slow agent."""

    def hear(self, plan: Plan) -> None:
        if plan.agent == Source.FAST and sum(map(_marks_work_zone, plan.objects)) >= LEAST_MARKERS:
            self._work_zone_s = to_s(plan.frame.stamp_ns)

    def steadied(self, rating: Rating, now_s: float) -> Rating:
        """Call on every frame. Most false alarms last for a frame or two."""
        if self._routing.signal != "hazard" or rating.hazard is None:
            return rating
        self._recent.append((now_s, rating.hazard))
        while now_s - self._recent[0][0] > STEADY_S:
            self._recent.popleft()
        # Other cameras are unfamiliar all the time, and an odd street only for a while.
        self._familiar_s = now_s if rating.novelty <= 1 else self._familiar_s
        novelty = 0.0 if now_s - self._familiar_s < FAMILIAR_S else rating.novelty
        return replace(rating, hazard=fmean(hazard for _, hazard in self._recent), novelty=novelty)

    def choose(self, rating: Rating, now_s: float) -> Choice:
        choice = choose(rating, self._gates, self._routing)
        if choice[1] in FOR_HAZARD and now_s - self._work_zone_s < WORK_ZONE_S:
            return Source.FAST, "known_hazard"
        if choice[0] != Source.FAST:
            self.urgent = choice[1] in FOR_HAZARD and self._routing.agent == "auto"
        return choice


def _marks_work_zone(found: DetectedObject) -> bool:
    centre = found.box_base.centre
    return SITUATION_OF.get(found.kind) == "cones" and 0 < centre.x_m < AHEAD_M and abs(centre.y_m) < ASIDE_M
