"""Routing by hazard, over several frames: a VLM is worth asking only about what the fast agent cannot know."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import replace
from statistics import fmean

import numpy as np

from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.routing import FOR_HAZARD, Choice, choose
from tridrive.coordinator.tracking import Tracker
from tridrive.core.clock import to_s
from tridrive.core.geometry import Polyline
from tridrive.core.records import (
    SITUATION_OF,
    DetectedObject,
    EgoState,
    FrameId,
    PathAction,
    Plan,
    Source,
    SpeedAction,
)
from tridrive.core.settings import RoutingSettings

AHEAD_M, ASIDE_M, LEAST_MARKERS = 40.0, 5.0, 2
STEADY_S, WORK_ZONE_S, CYCLIST_S, FAMILIAR_S = 0.45, 4.0, 3.0, 10.0
MOVING_MPS, RIDING_MPS = 1.0, 3.0
UNCHANGED = 2
"""Requests are this much rarer while the car stands before a confirmed hazard that is still in sight."""
_CHANGES = (PathAction.LEFT_CHANGE, PathAction.RIGHT_CHANGE)


class HazardWatch:
    """One for each episode."""

    def __init__(self, gates: Gates, routing: RoutingSettings) -> None:
        self._gates, self._routing = gates, routing
        self._work_zone_s = self._cyclist_s = self._familiar_s = -math.inf
        self._recent: deque[tuple[float, float]] = deque()
        self._tracker = Tracker()
        self._road_odom: Polyline | None = None
        self._answered: FrameId | None = None
        self._denials = 0
        self._stopped = self._at_hazard = self._alarmed = False

    def hear(self, plan: Plan) -> None:
        if plan.agent == Source.FAST:
            self._road_odom = _road_of(plan)
            if sum(map(_marks_work_zone, plan.objects)) >= LEAST_MARKERS:
                self._work_zone_s = to_s(plan.frame.stamp_ns)
            if any(map(_rides_ahead, plan.objects)):
                self._cyclist_s = to_s(plan.frame.stamp_ns)
        elif plan.frame != self._answered:  # a live node hears each answer twice
            self._answered, names = plan.frame, _names_hazard(plan)
            stops = plan.decision is not None and plan.decision.speed == SpeedAction.STOP
            if names:
                self._tracker.confirm(plan.situation)
            elif not stops:  # one that waits for a vehicle may be waiting to go round the hazard
                self._tracker.deny(to_s(plan.anchor.stamp_ns))
            self._denials = 0 if names else self._denials + 1
            self._stopped = stops and (names or plan.situation == "cones")

    def steadied(self, rating: Rating, now_s: float) -> Rating:
        """Call on every frame. Most false alarms last for a frame or two."""
        if not self._goes_by_hazard(rating):
            return rating
        self._recent.append((now_s, rating.hazard or 0.0))
        while now_s - self._recent[0][0] > STEADY_S:
            self._recent.popleft()
        # Other cameras are unfamiliar all the time, and an odd street only for a while.
        self._familiar_s = now_s if rating.novelty <= 1 else self._familiar_s
        novelty = 0.0 if now_s - self._familiar_s < FAMILIAR_S else rating.novelty
        return replace(rating, hazard=fmean(hazard for _, hazard in self._recent), novelty=novelty)

    def choose(self, rating: Rating, ego: EgoState) -> Choice:
        """Call on every frame."""
        # ScpViT may take a cyclist for somebody on foot, and the fast agent passes cyclists better alone.
        cyclists = to_s(ego.stamp_ns) - self._cyclist_s < CYCLIST_S
        sightings = [one for one in rating.sightings if not (cyclists and one.situation == "person")]
        self._tracker.see(sightings, ego, self._road_odom)
        choice = choose(rating, self._gates, self._routing)
        if self._goes_by_hazard(rating):
            choice = self._in_context(choice, ego)
        automatic = self._routing.agent == "auto"
        self._alarmed = automatic and choice[1] == "hazard"
        if choice[0] != Source.FAST:
            self._at_hazard = automatic and choice[1] in FOR_HAZARD
        elif choice[1] == "no_hazard":
            self._denials = 0
        return choice

    def interval_s(self, reason: str, ego: EgoState) -> float:
        """Between requests. Haste is for a car that nears something of which it knows nothing yet."""
        usual_s, track = self._routing.request_interval_s, self._tracker.track
        if not self._at_hazard:
            return usual_s
        if reason == "dwell":
            return math.inf
        stands = ego.speed_mps < MOVING_MPS
        if track and track.named:
            return usual_s * (UNCHANGED if stands and track.in_sight else 1)
        return usual_s if stands or self._denials >= 2 else min(usual_s, self._routing.hazard_interval_s)

    def place_m(self, ego: EgoState) -> tuple[float, float] | None:
        """Of a hazard that a slow agent has confirmed, or a likely one that none has cleared yet."""
        track = self._tracker.track
        return track.seen_from(ego.pose_odom) if track and track.is_open and (track.named or self._alarmed) else None

    def _goes_by_hazard(self, rating: Rating) -> bool:
        return self._routing.signal == "hazard" and rating.hazard is not None

    def _in_context(self, choice: Choice, ego: EgoState) -> Choice:
        track = self._tracker.track
        if self._tracker.is_passing(ego.pose_odom) and ego.speed_mps >= MOVING_MPS:
            self._stopped = False
            return Source.FAST, "passing_hazard"
        if track and track.is_open and track.named:
            return Source.DEEP, "hazard"
        if choice[1] not in ("hazard", "unfamiliar") and track and track.is_open:
            choice = Source.DEEP, "sighted_hazard"
        elif choice[1] == "no_hazard" and self._stopped:
            choice = Source.DEEP, "named_hazard"
        in_work_zone = to_s(ego.stamp_ns) - self._work_zone_s < WORK_ZONE_S
        return (Source.FAST, "known_hazard") if in_work_zone and choice[1] in FOR_HAZARD else choice


def _names_hazard(plan: Plan) -> bool:
    """Of an agent that names no situation, a stop or a lane change counts."""
    if plan.decision is None or plan.situation == "obstacle":
        return plan.situation == "obstacle"
    if plan.situation:
        return plan.situation == "person" and plan.decision.speed in (SpeedAction.STOP, SpeedAction.DECELERATE)
    return plan.decision.speed == SpeedAction.STOP or plan.decision.path in _CHANGES


def _road_of(plan: Plan) -> Polyline | None:
    ahead_m = plan.road_m if plan.road_m is not None or plan.trajectory is None else plan.trajectory.waypoints_m
    if ahead_m is None or not np.isfinite(ahead_m).all():
        return None
    return Polyline(plan.anchor.pose_odom.to_parent(np.vstack([[-1.0, 0.0], ahead_m])))


def _marks_work_zone(found: DetectedObject) -> bool:
    return SITUATION_OF.get(found.kind) == "cones" and _is_ahead(found)


def _rides_ahead(found: DetectedObject) -> bool:
    rides = found.kind in ("bicycle", "motorcycle") and math.hypot(*found.velocity_base_mps) > RIDING_MPS
    return rides and _is_ahead(found)


def _is_ahead(found: DetectedObject) -> bool:
    centre = found.box_base.centre
    return 0 < centre.x_m < AHEAD_M and abs(centre.y_m) < ASIDE_M
