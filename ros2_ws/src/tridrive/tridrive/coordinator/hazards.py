"""Routing by hazard, over several frames: a VLM is worth asking only about what the fast agent cannot know."""

from __future__ import annotations

import math
from dataclasses import replace

from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.routing import FOR_HAZARD, Choice, choose
from tridrive.core.clock import to_s
from tridrive.core.records import SITUATION_OF, DetectedObject, Plan, Source
from tridrive.core.settings import RoutingSettings

AHEAD_M, ASIDE_M, LEAST_MARKERS = 40.0, 5.0, 2
WORK_ZONE_S, FAMILIAR_S = 4.0, 10.0


class HazardWatch:
    """One for each episode."""

    def __init__(self, gates: Gates, routing: RoutingSettings) -> None:
        self._gates, self._routing = gates, routing
        self._work_zone_s = self._familiar_s = -math.inf
        self.urgent = False
        """Whether a hazard was the last reason for a slow agent."""

    def hear(self, plan: Plan) -> None:
        if plan.agent == Source.FAST and sum(map(_marks_work_zone, plan.objects)) >= LEAST_MARKERS:
            self._work_zone_s = to_s(plan.frame.stamp_ns)

    def choose(self, rating: Rating, now_s: float) -> Choice:
        if self._routing.signal == "hazard" and rating.hazard is not None:
            # Other cameras are unfamiliar all the time, and an odd street only for a moment.
            if rating.novelty <= 1:
                self._familiar_s = now_s
            elif now_s - self._familiar_s < FAMILIAR_S:
                rating = replace(rating, novelty=1.0)
        choice = choose(rating, self._gates, self._routing)
        if choice[1] in FOR_HAZARD and now_s - self._work_zone_s < WORK_ZONE_S:
            return Source.FAST, "known_hazard"
        if choice[0] != Source.FAST:
            self.urgent = choice[1] in FOR_HAZARD and self._routing.agent == "auto"
        return choice


def _marks_work_zone(found: DetectedObject) -> bool:
    centre = found.box_base.centre
    return SITUATION_OF.get(found.kind) == "cones" and 0 < centre.x_m < AHEAD_M and abs(centre.y_m) < ASIDE_M
