"""A slow plan's move to the side, carried on along the lane beyond the plan's end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tridrive.control.lane import AHEAD_M, IN_LANE_M, Lane
from tridrive.core.geometry import Array, Polyline, Pose, smoothstep, unit
from tridrive.core.records import DetectedObject, EgoState, PathAction, Plan, SpeedAction
from tridrive.core.scene import UNKNOWN
from tridrive.core.settings import SupervisorSettings

NUDGE_M = 1.0
RAMP_M, DEPARTED_M = 5.0, 0.4
BEGUN_M, NOSE_BEGUN_M = 0.7, 1.1
RETURN_M, STRAIGHTEN_M, SPARE_M = 11.0, 8.0, 7.0
ROOM_M, LONGEST_PASS_M = 7.0, 50.0
SHORTEST_CHANGE_M, CHANGE_S = 8.0, 2.2
LEAD_M, LEAD_S = 2.5, 0.4
"""A lane change begins this far before its plan's, and within this time."""
OBSTACLE_M, OBSTACLE_S = 13.0, 1.2
"""What a lane change is for ends no nearer than this distance and this time from where it is asked for."""
STILL_AHEAD_M = 9.0
"""A hazard that the coordinator still sees ends no nearer than this."""
ESCAPE_M = 5.0
ASIDE_BEFORE_M, BACK_BEYOND_M = 5.0, 2.0
"""From the two ends of a hazard whose place is known."""
HAZARD_M = 2.0
"""How far a hazard is taken to reach beyond the place that the coordinator gives."""
FORESEEN_S = np.arange(0.0, 9.1, 0.5)
_SIDES = {
    PathAction.LEFT_CHANGE: 1,
    PathAction.LEFT_DEVIATE: 1,
    PathAction.RIGHT_CHANGE: -1,
    PathAction.RIGHT_DEVIATE: -1,
}


@dataclass(eq=False)
class Sidestep:
    """Distances are along `lane`, and offsets are to its left."""

    lane: Lane
    lefts_m: Array
    """At each of `AHEAD_M`, if it never eased back."""
    offset_m: float
    """Where it runs in the end."""
    bounds_m: tuple[float, float]
    waits_m: float
    """Where the car stands while the next lane is taken."""
    departs_m: float
    soonest_m: float
    ends_m: float
    """The way back begins here, and in no case before `soonest_m`."""
    begun_at: Pose | None
    doubted: bool = False
    """Whether the last answer spoke against it."""
    return_m: float = RETURN_M
    fitted: bool = False
    """Whether it is laid round a hazard whose place is known."""

    @classmethod
    def of(
        cls,
        plan: Plan,
        path_m: Array,
        road: Polyline,
        ego: EgoState,
        earlier: Sidestep | None,
        settings: SupervisorSettings,
        *,
        blocked: bool = False,
    ) -> Sidestep | None:
        """`path_m` is the slow plan's and `road` the fast planner's, both in the odometry frame.

        In a lane that is known to be `blocked`, the decision to change lanes is enough, whatever the waypoints.
        """
        pose, width_m = ego.pose_odom, settings.lane_width_m
        lane = earlier.lane.from_here(pose) if earlier else Lane.along(road, pose, width_m)
        along_m, left_m = lane.line.project(path_m)
        reach_m, last_m, begun = float(along_m[-1]), float(left_m[-1]), earlier.begun_at if earlier else None
        side, most_m = _side(plan, last_m, settings)
        if blocked and side and most_m == width_m and not (earlier and earlier.changes_lanes):
            return cls._round_hazard(Lane.along(road, pose, width_m), side * width_m, ego, settings)
        if earlier and (reach_m < 1.0 or len(path_m) < 3):
            return earlier  # the plan stands, or the car has outrun it
        if earlier and earlier.changes_lanes:
            agrees = int(np.sign(side * earlier.offset_m))
            if kept := earlier._kept(plan, path_m, ego, agrees):
                return kept
            if not begun:
                return cls.of(plan, path_m, road, ego, None, settings, blocked=blocked)
        carried_m = earlier.offset_m or earlier.lane.place_m(pose)[1] if earlier else 0.0
        asked_m = 0.0 if begun and side * carried_m < 0 else side * most_m  # or it asks for the way back
        bounds_m = (min(0.0, asked_m, carried_m), max(0.0, asked_m, carried_m))
        # A plan may end halfway through its lane change.
        whole_m = asked_m if most_m < width_m and side else round(last_m / width_m + 0.25 * side) * width_m
        offset_m = float(np.clip(last_m if whole_m and abs(last_m - whole_m) < IN_LANE_M else whole_m, *bounds_m))
        lefts_m = np.interp(AHEAD_M, np.maximum.accumulate(along_m), left_m).clip(*bounds_m)
        ramp_m = max(RAMP_M, RETURN_M * abs(offset_m - lefts_m[-1]) / width_m)
        lefts_m += (offset_m - lefts_m) * smoothstep((AHEAD_M - reach_m) / ramp_m)
        if reach_m < -RAMP_M or np.abs(lefts_m).max() <= settings.corridor_m:
            return None
        departs_m, halfway_m = (
            AHEAD_M[np.argmax(np.abs(lefts_m) >= least_m)] for least_m in (DEPARTED_M, abs(offset_m) / 2)
        )
        ends_m = reach_m + RAMP_M
        if abs(offset_m) > settings.corridor_m:
            held_m = earlier.ends_m - earlier.here_m(ego) if earlier and begun else halfway_m + settings.guidance_m
            ends_m = max(ends_m, held_m)
        step = cls(lane, lefts_m, offset_m, bounds_m, departs_m - 1.0, departs_m, 0.0, ends_m, begun)
        step.soonest_m = min(step._beyond_obstacle_m(plan), ends_m)
        if step.changes_lanes and not begun:
            step.hasten(ego, min(departs_m - LEAD_M, LEAD_S * ego.speed_mps))
            step.waits_m = step.departs_m - 1.0
        return step

    @classmethod
    def _round_hazard(cls, lane: Lane, offset_m: float, ego: EgoState, settings: SupervisorSettings) -> Sidestep:
        """`fit` then says where it begins and ends."""
        bounds_m = (min(0.0, offset_m), max(0.0, offset_m))
        step = cls(lane, 0 * AHEAD_M, offset_m, bounds_m, 0.0, 0.0, 0.0, settings.guidance_m, None)
        step.hasten(ego, 0.0)
        return step

    def _kept(self, plan: Plan, path_m: Array, ego: EgoState, agrees: int) -> Sidestep | None:
        """None if it must be laid anew. `agrees` is 1 if the plan asks for the same side, and -1 if for the other."""
        if self.begun:
            leaves_again = agrees > 0 and self.here_m(ego) >= self.ends_m
            return None if leaves_again else self._retimed(plan, path_m, ego, agrees)
        # A plan that brakes in the lane may be waiting for a gap. Of the others, it takes two in a row.
        drives_on = plan.decision is None or plan.decision.speed in (SpeedAction.KEEP, SpeedAction.ACCELERATE)
        doubts = agrees < 0 or (agrees == 0 and drives_on)
        if doubts and self.doubted:
            return None
        return replace(self._retimed(plan, path_m, ego, max(agrees, 0)), doubted=doubts)

    def _beyond_obstacle_m(self, plan: Plan) -> float:
        return self.here_m(plan.anchor) + OBSTACLE_M + OBSTACLE_S * plan.anchor.speed_mps

    def _retimed(self, plan: Plan, path_m: Array, ego: EgoState, agrees: int) -> Sidestep:
        """A plan from a picture taken askew steers poorly, so it only tells where the next lane may be left."""
        along_m, left_m = self.lane.line.project(path_m)
        here_m, aside_m = self.here_m(ego), float(along_m[left_m / self.offset_m > 0.75].max(initial=0.0))
        soonest_m, ends_m = self.soonest_m, self.ends_m
        if here_m < ends_m:
            soonest_m = max(soonest_m, self._beyond_obstacle_m(plan)) if agrees > 0 else soonest_m
            wanted_m = (aside_m or ends_m) if agrees < 0 else max(aside_m, ends_m)
            ends_m = max(here_m, soonest_m, wanted_m if self.return_m == RETURN_M else ends_m)
        return replace(
            self,
            lane=self.lane.from_here(ego.pose_odom),
            lefts_m=np.interp(AHEAD_M + here_m, AHEAD_M, self.lefts_m),
            waits_m=self.waits_m - here_m,
            departs_m=self.departs_m - here_m,
            soonest_m=soonest_m - here_m,
            ends_m=ends_m - here_m,
        )

    def hasten(self, ego: EgoState, starts_m: float) -> None:
        """A VLM judges distances poorly, and to leave the lane early costs less than to leave it late."""
        self.lefts_m = self.offset_m * smoothstep((AHEAD_M - max(starts_m, self.here_m(ego))) / _change_m(ego))
        self.departs_m = float(AHEAD_M[np.argmax(np.abs(self.lefts_m) >= DEPARTED_M)])

    def hazard_m(self, hazard_odom_m: Array) -> tuple[float, float] | None:
        """Where a hazard of unknown size is taken to begin and end, if it is in the lane that the car leaves."""
        (at_m,), (left_m,) = self.lane.line.project(hazard_odom_m)
        return (at_m, at_m + HAZARD_M) if abs(left_m) <= self.lane.width_m else None

    def blocked_m(self, ego: EgoState, objects: Sequence[DetectedObject]) -> tuple[float, float] | None:
        """Where the next unknown things in that lane begin and end."""
        here_m, spans_m = self.here_m(ego), []
        for found in (one for one in objects if one.kind == UNKNOWN):
            along_m, left_m = self.lane.line.project(ego.pose_odom.to_parent(found.box_base.corners()))
            if abs(left_m.mean()) < self.lane.width_m / 2 and here_m < along_m.max() < here_m + LONGEST_PASS_M:
                spans_m.append((float(along_m.min()), float(along_m.max())))
        if not spans_m:
            return None
        (from_m, to_m), *others_m = sorted(spans_m)
        for begins_m, ends_m in others_m:
            to_m = max(to_m, ends_m) if begins_m < to_m + RETURN_M + SHORTEST_CHANGE_M else to_m
        return from_m, to_m

    def fit(self, from_m: float, to_m: float, ego: EgoState, room_m: float) -> None:
        """Lays a lane change round that stretch of the lane that it leaves. It waits `room_m` before it."""
        here_m = self.here_m(ego)
        if not self.begun:
            starts_m = from_m - ASIDE_BEFORE_M - _change_m(ego)
            if starts_m > here_m or not self.fitted:
                self.hasten(ego, starts_m)
            self.waits_m = from_m - room_m
        if self.return_m == RETURN_M and (here_m < self.ends_m or not self.begun):
            self.soonest_m, self.ends_m, self.fitted = to_m, to_m + BACK_BEYOND_M, True

    def cut_short(self, ego: EgoState) -> None:
        """For when somebody comes. Nose to nose with them, the car could never leave their lane."""
        if self.return_m == RETURN_M and (here_m := self.here_m(ego)) < self.ends_m:
            self.ends_m, self.return_m = max(here_m, self.ends_m - SPARE_M, self.soonest_m), SHORTEST_CHANGE_M

    def prolong(self, ego: EgoState) -> None:
        """For while the hazard is still in sight, since a VLM asks for the way back too early."""
        if self.return_m == RETURN_M and self.passes(ego) and (here_m := self.here_m(ego)) < self.ends_m:
            self.soonest_m = max(self.soonest_m, here_m + STILL_AHEAD_M)
            self.ends_m = max(self.ends_m, self.soonest_m)

    def escape(self, ego: EgoState) -> None:
        """For when it stands nose to nose with somebody: back at once, and as sharply as it can."""
        if not self.escapes:
            self.ends_m = self.soonest_m = min(self.ends_m, self.here_m(ego) - 1.0)
            self.return_m = ESCAPE_M

    @property
    def escapes(self) -> bool:
        return self.return_m == ESCAPE_M

    @property
    def changes_lanes(self) -> bool:
        return abs(self.offset_m) >= self.lane.width_m / 2

    def leaves_lane(self, ego: EgoState) -> bool:
        """Whether it is a lane change that has not yet reached the next lane."""
        here_m, left_m = self.lane.place_m(ego.pose_odom)
        return self.changes_lanes and here_m < self.ends_m and left_m / self.offset_m < 0.8

    @property
    def begun(self) -> bool:
        return self.begun_at is not None

    @property
    def path(self) -> Polyline:
        """In the odometry frame."""
        return Polyline(self.lane.line.at(AHEAD_M, self._eased_m))

    @property
    def _eased_m(self) -> Array:
        return (
            self.lefts_m
            if self.lane.given_up
            else self.lefts_m * (1 - smoothstep((AHEAD_M - self.ends_m) / self.return_m))
        )

    def here_m(self, ego: EgoState) -> float:
        return self.lane.place_m(ego.pose_odom)[0]

    def still_aside_m(self, ego: EgoState) -> float:
        """The largest offset that lies ahead."""
        return float(np.abs(self._eased_m[self.here_m(ego) <= AHEAD_M]).max(initial=0.0))

    def passes(self, ego: EgoState) -> bool:
        """Whether it borrows the next lane. Whoever stays there for longer has changed lanes."""
        stayed = self.begun_at is not None and self.begun_at.distance_m(ego.pose_odom) > LONGEST_PASS_M
        return not stayed and min(self.still_aside_m(ego), abs(self.offset_m)) > self.lane.width_m / 2

    def is_over(self, ego: EgoState) -> bool:
        aside_m = AHEAD_M[np.abs(self._eased_m) > 0.05].max(initial=0.0)
        aside_m += 1.0 if self.lane.is_parallel(ego.pose_odom) else STRAIGHTEN_M
        return bool(self.here_m(ego) > (min(self.ends_m, aside_m) if self.lane.given_up else aside_m))

    def advance(self, road: Polyline, ego: EgoState, front_m: float) -> None:
        """Call on every frame, with the fast planner's road in the odometry frame."""
        # To wait with its nose in the next lane would block the traffic that it waits for.
        rear_m, nose_m = (abs(self.lane.place_m(ego.pose_odom.moved(ahead_m))[1]) for ahead_m in (0.0, front_m))
        if not self.begun and (rear_m > BEGUN_M or nose_m > NOSE_BEGUN_M):
            self.begun_at = ego.pose_odom
        self.lane = self.lane.corrected(road, ego.pose_odom)

    def is_taken(self, ego: EgoState, speeds_mps: Array, objects: Sequence[DetectedObject] | None) -> bool:
        """Whether it would meet somebody in the next lane, from either direction, before it is back.

        `speeds_mps` are its own, at `FORESEEN_S`.
        """
        if not self.changes_lanes:
            return False
        if objects is None:
            return True
        here_m, line, pose = self.here_m(ego), self.lane.line, ego.pose_odom
        own_m = here_m + np.cumsum(speeds_mps) * FORESEEN_S[1]
        there = (own_m > self.departs_m) & (own_m < self.ends_m + RETURN_M)
        for found in objects:
            (along_m,), (left_m,) = line.project(pose.to_parent(found.box_base.centre.xy))
            # By lane and not by heading, which is a guess at a distance.
            if (
                abs(left_m - self.offset_m) < self.lane.width_m * 0.45 + 0.02 * abs(along_m - here_m)
                and left_m / self.offset_m > 0.5
            ):
                its_m = along_m + unit(line.yaw_at(along_m) - pose.yaw_rad) @ found.velocity_base_mps * FORESEEN_S
                if np.any(there & (np.abs(its_m - own_m) < ROOM_M)):
                    return True
        return False


def _change_m(ego: EgoState) -> float:
    return max(SHORTEST_CHANGE_M, CHANGE_S * ego.speed_mps)


def _side(plan: Plan, stray_m: float, settings: SupervisorSettings) -> tuple[int, float]:
    """To which side the plan moves, and how far at most. Without a decision its waypoints tell."""
    if plan.decision is None:
        side = int(np.sign(stray_m)) if abs(stray_m) > settings.corridor_m else 0
        return side, NUDGE_M if 0 < abs(side * stray_m) < 1.5 * NUDGE_M else settings.lane_width_m
    nudges = plan.decision.path in (PathAction.LEFT_DEVIATE, PathAction.RIGHT_DEVIATE)
    return _SIDES.get(plan.decision.path, 0), NUDGE_M if nudges else settings.lane_width_m
