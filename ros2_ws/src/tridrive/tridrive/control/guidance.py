"""What is left of a slow plan once it is stale: a sideways offset and speed caps, laid over any fast plan."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.control.anchoring import STOPPED_MPS, age_s, points_now
from tridrive.control.controller import followed
from tridrive.control.lane import IN_LANE_M
from tridrive.control.sidestep import FORESEEN_S, Sidestep
from tridrive.core.geometry import Array, Polyline
from tridrive.core.records import (
    SLOW_AGENTS,
    STEP_S,
    STEPS,
    Complexity,
    DetectedObject,
    EgoState,
    Plan,
    Source,
    SpeedAction,
    Trajectory,
)
from tridrive.core.settings import Profile

BRAKING_MPS2, FIRM_BRAKING_MPS2 = 2.0, 5.0
SLOWER_MPS, CREEP_MPS, PULL_AWAY_MPS2 = 1.5, 4.0, 2.5
TICK_S = 0.1
HORIZON_S = STEPS * STEP_S
LEAST_REACH_M, USUAL_REACH_M = 9.0, 18.0
"""How far a plan leads from a standstill, and at town speed."""
WAY_BACK_M = 30.0
"""This far beyond a sidestep, a slow agent may still be asking for the way back."""
DEADLOCK_S, WARY_MPS = 2.0, 3.5
HURRY_MPS = 6.5
"""A car that goes faster is crossing or joining traffic, where a doubt must not slow it."""
HALT_GAP_M = 7.5
"""From the bumper to the middle of a hazard: enough to steer round it from a standstill."""
DOUBT_S = 0.8
"""The next lane counts as taken for this long after somebody was seen in it, since detections flicker."""


@dataclass(frozen=True, eq=False)
class _Slowdown:
    path: Polyline
    """In the odometry frame, up to where the speed applies."""
    speed_mps: float


class Guidance:
    """One for each episode."""

    def __init__(self, profile: Profile) -> None:
        self._settings, self._interval_s = profile.supervisor, profile.routing.request_interval_s
        self._vehicle = profile.vehicle
        self.agent: Source | None = None
        """Whose word it is."""
        self._heard_at: EgoState | None = None
        self._asked_at: EgoState | None = None
        self._taken_at: EgoState | None = None
        self._moved_at: EgoState | None = None
        self._latency_s, self._reach_m = 0.0, USUAL_REACH_M
        self._sidestep: Sidestep | None = None
        self._passed: Sidestep | None = None
        self._slowdown: _Slowdown | None = None
        self._hazard_odom_m: Array | None = None
        self._pushes = self._answers = self._asked_leaving = self._follows_up = self._is_blocked = False

    @property
    def bounds_m(self) -> tuple[float, float]:
        """How far right and left of the fast plan the slow agent has asked to go."""
        return self._sidestep.bounds_m if self._sidestep else (0.0, 0.0)

    @property
    def steps_aside(self) -> bool:
        return self._sidestep is not None

    @property
    def committed(self) -> bool:
        """Whether a lane change is under way that an earlier answer asked for, or that is laid round a hazard."""
        step = self._sidestep
        return step is not None and step.changes_lanes and (self._follows_up or step.fitted)

    @property
    def halts(self) -> bool:
        """Whether a hazard lies ahead with no way round it."""
        return self._hazard_odom_m is not None and not (self._sidestep and self._sidestep.changes_lanes)

    @property
    def stops(self) -> bool:
        return self.halts or (self._slowdown is not None and self._slowdown.speed_mps < SLOWER_MPS)

    def free_m(self, ego: EgoState) -> float:
        """How far the car may go before it halts for a hazard."""
        if self._hazard_odom_m is None or not self.halts:
            return math.inf
        return math.dist(self._hazard_odom_m, ego.pose_odom.xy) - self._vehicle.front_m - HALT_GAP_M

    def hear(self, plan: Plan, trajectory: Trajectory | None, road: Polyline | None, ego: EgoState) -> None:
        """`trajectory` is the plan's, if it is usable. After a failure the earlier guidance runs out by itself."""
        self._asked_at, self._answers = None, trajectory is not None
        self._latency_s = age_s(plan.anchor, ego) if trajectory else 0.0
        if trajectory is None:
            return
        self.agent, self._heard_at, path_m = plan.agent, ego, trajectory.path_m()
        self._reach_m = max(LEAST_REACH_M, Polyline(path_m).length_m)
        self._follows_up = self._sidestep is not None and self._sidestep.changes_lanes
        if road is not None:
            # A plan for the way back may come when the sidestep is over. It is no new move to the other side.
            wanted_m, earlier = plan.anchor.pose_odom.to_parent(path_m), self._sidestep or self._passed
            blocked = self._hazard_odom_m is not None
            earlier = self._sidestep if blocked else earlier
            self._sidestep = Sidestep.of(
                plan, wanted_m, _in_odom(road, ego), ego, earlier, self._settings, blocked=blocked
            )
        cap_mps, outrun = _cap_mps(plan, trajectory), points_now(path_m[-1], plan.anchor, ego)[0] < -1.0
        # A stop in the lane that the car is leaving must not strand it between lanes. One that waits for a gap would
        # still hold the car when the gap comes, and `lane_is_taken` knows better.
        step = self._sidestep
        obsolete = cap_mps == math.inf or (step is not None and (self._asked_leaving or (outrun and step.begun)))
        ahead = Polyline(plan.anchor.pose_odom.to_parent(np.vstack([[-1.0, 0.0], path_m])))
        self._slowdown = None if obsolete else _Slowdown(ahead, cap_mps)

    def beware(self, agent: Source, ego: EgoState) -> None:
        """Of a hazard that is in doubt. If the next answer confirms it, there is still room to stop or to go round."""
        if self._slowdown is None and ego.speed_mps < HURRY_MPS:
            self.agent, self._heard_at = agent, ego
            self._slowdown = _Slowdown(Polyline(ego.pose_odom.to_parent(np.array([[-1.0, 0.0], [1.0, 0.0]]))), WARY_MPS)

    def tick(self, complexity: Complexity, ego: EgoState, objects: Sequence[DetectedObject]) -> None:
        """Call on every frame."""
        settings, hazard_base_m = self._settings, complexity.hazard_base_m
        self._hazard_odom_m = (
            ego.pose_odom.to_parent(hazard_base_m) if hazard_base_m and np.isfinite(hazard_base_m).all() else None
        )
        self._moved_at = ego if ego.speed_mps >= SLOWER_MPS else self._moved_at
        if any(agent in SLOW_AGENTS for agent in complexity.asked):
            self._asked_at, self._asked_leaving = ego, self._sidestep is not None and self._sidestep.leaves_lane(ego)
            if self._passed and self._passed.here_m(ego) > self._passed.ends_m + WAY_BACK_M:
                self._passed = None
        due_s = max(self._latency_s, self._interval_s) + settings.guidance_s
        # A budget that has run out is no sign that the road has cleared.
        holds = self.stops and complexity.reason == "over_budget"
        if self._heard_at and age_s(self._heard_at, ego) > due_s and not holds:
            self._slowdown = None
        # An alarm that is over brings no second answer, so the first against a lane change is enough.
        alarm_is_over = complexity.reason in ("dwell", "no_hazard") and self._hazard_odom_m is None
        if alarm_is_over and self._sidestep and self._sidestep.doubted and not self._sidestep.begun:
            self._sidestep = None
        if self._sidestep and self._heard_at:
            # Whoever has begun to pass something must finish, however long the next answer takes.
            lasts_s = (settings.patience_s or math.inf) if self._sidestep.begun else 2 * due_s
            if self._sidestep.is_over(ego) or age_s(self._heard_at, ego) > lasts_s:
                self._passed, self._sidestep = self._sidestep if self._sidestep.begun else None, None
        self._fit(ego, objects)
        if self._sidestep and self._sidestep.begun and not self._sidestep.fitted and complexity.reason == "hazard":
            self._sidestep.prolong(ego)
        self._pushes &= self._sidestep is not None

    def _fit(self, ego: EgoState, objects: Sequence[DetectedObject]) -> None:
        """Plans are checked against the scene's boxes, so those say better than the coordinator what to go round."""
        step, self._is_blocked = self._sidestep, False
        if step is None or not step.changes_lanes:
            return
        self._is_blocked = (span_m := step.blocked_m(ego, objects)) is not None
        if span_m is None and self._hazard_odom_m is not None:
            span_m = step.hazard_m(self._hazard_odom_m)
        if span_m is not None:
            step.fit(*span_m, ego, self._vehicle.front_m + HALT_GAP_M)

    def pace_mps(self, selected: Source, ego: EgoState) -> float:
        """The speed at which each answer still covers the road that the car drives until the next one."""
        waited_s = age_s(self._asked_at, ego) if self._asked_at else 0.0
        latency_s = max(self._latency_s, waited_s)
        lag_s = latency_s + max(latency_s, self._interval_s)
        paced = self._settings.keep_pace and selected in SLOW_AGENTS and self._sidestep is None
        return self._reach_m / lag_s if paced and lag_s > HORIZON_S + TICK_S / 2 else math.inf

    def lane_is_taken(self, road: Polyline, ego: EgoState, objects: Sequence[DetectedObject] | None) -> bool:
        """Call on every frame with a fast plan. Without `objects`, as when a camera is out, anybody may be there."""
        if self._sidestep is None:
            return False
        self._sidestep.advance(_in_odom(road, ego), ego, self._vehicle.front_m)
        top_mps = max(self._settings.passing_mps, CREEP_MPS, ego.speed_mps)
        if self._sidestep.is_taken(ego, _pulling_mps(ego, FORESEEN_S, top_mps), objects):
            self._taken_at = ego
            if self._sidestep.begun and objects is not None:
                self._sidestep.cut_short(ego)
                if self._moved_at and age_s(self._moved_at, ego) > DEADLOCK_S:
                    self._sidestep.escape(ego)
        if self._sidestep.escapes:
            self._slowdown = None  # whoever stands in the way will wait for ever
        waits = not self._sidestep.begun and self._taken_at is not None and age_s(self._taken_at, ego) < DOUBT_S
        if waits and self._sidestep.changes_lanes:
            self._sidestep.hasten(ego, 0.0)
        return waits

    def variants(
        self, fast: Trajectory, ego: EgoState, pace_mps: float, *, lane_taken: bool, may_stop: bool
    ) -> Iterator[Trajectory]:
        """The fast plan under guidance, and then one that waits instead of stepping aside. None if nothing is asked."""
        limits, wanted_mps, step = [(0.0, pace_mps)], fast.speeds_mps, self._sidestep
        if self._slowdown and (may_stop or not self.stops):
            path = self._slowdown.path
            limits.append((path.length_m - path.project(ego.pose_odom.xy)[0][0], self._slowdown.speed_mps))
        if self.halts and may_stop:
            limits.append((self.free_m(ego), 0.0))
        own_path = Polyline(fast.with_origin_m)
        if step is None:
            along_m = _paced(wanted_mps, fast.step_s, ego.speed_mps, limits)
            if (np.cumsum(wanted_mps) * fast.step_s - along_m).max() > 0.1:
                yield Trajectory(own_path.at(along_m), fast.step_s)
            return
        # A fast planner that halts before the obstacle has no reason to halt beside it.
        self._pushes |= ego.speed_mps < STOPPED_MPS and wanted_mps.max() < SLOWER_MPS and not lane_taken
        # Nor does its braking count while it is for the thing that the car goes round.
        brakes = wanted_mps[1:].min() < min(ego.speed_mps + 0.5, CREEP_MPS) and not self._is_blocked
        if self._answers and step.still_aside_m(ego) > IN_LANE_M and (self._pushes or not brakes):
            # The less time it spends in the next lane, the smaller a gap it needs.
            top_mps = max(self._settings.passing_mps * step.passes(ego), CREEP_MPS * self._pushes)
            wanted_mps = np.maximum(wanted_mps, _pulling_mps(ego, fast.times_s - fast.step_s / 2, top_mps))
        waits = (step.waits_m - step.here_m(ego), 0.0)
        aside = Polyline(ego.pose_odom.to_child(step.path.points))
        if not lane_taken:
            yield followed(aside, _paced(wanted_mps, fast.step_s, ego.speed_mps, limits), fast.step_s, self._vehicle)
        along_m = _paced(fast.speeds_mps, fast.step_s, ego.speed_mps, [*limits, waits])
        yield followed(aside if step.begun else own_path, along_m, fast.step_s, self._vehicle)


def offsets_m(trajectory: Trajectory, road: Polyline) -> Array:
    """How far left of the road each waypoint lies, where the road is known."""
    along_m, left_m = road.project(trajectory.waypoints_m)
    return np.where(along_m <= road.length_m, left_m, 0.0)


def _in_odom(road: Polyline, ego: EgoState) -> Polyline:
    return Polyline(ego.pose_odom.to_parent(road.points))


def _pulling_mps(ego: EgoState, times_s: Array, top_mps: float) -> Array:
    return np.minimum(ego.speed_mps + PULL_AWAY_MPS2 * times_s, top_mps)


def _cap_mps(plan: Plan, trajectory: Trajectory) -> float:
    final_mps = float(trajectory.speeds_mps[-1])
    if plan.decision is None:
        slows = final_mps < max(plan.anchor.speed_mps - SLOWER_MPS, SLOWER_MPS)
        return final_mps if slows else math.inf
    return {SpeedAction.STOP: 0.0, SpeedAction.DECELERATE: final_mps}.get(plan.decision.speed, math.inf)


def _paced(wanted_mps: Array, step_s: float, speed_mps: float, limits: Sequence[tuple[float, float]]) -> Array:
    """The distance after each step, at the wanted speeds but braking for each limit: a distance ahead, and a speed."""
    ticks, travelled_m, along_m = max(1, round(step_s / TICK_S)), 0.0, []
    tick_s, stands = step_s / ticks, speed_mps < STOPPED_MPS
    for step_mps in wanted_mps.tolist():
        for _ in range(ticks):
            allowed_mps = min(
                math.sqrt(cap_mps**2 + 2 * BRAKING_MPS2 * max(ahead_m - travelled_m - speed_mps * tick_s, 0.0))
                if ahead_m > 1.0 or not stands  # no inching forward
                else cap_mps
                for ahead_m, cap_mps in limits
            )
            speed_mps = min(step_mps, max(allowed_mps, speed_mps - FIRM_BRAKING_MPS2 * tick_s))
            travelled_m += speed_mps * tick_s
        along_m.append(travelled_m)
    return np.array(along_m)
