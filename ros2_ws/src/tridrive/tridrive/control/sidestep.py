"""A slow plan's move to the side, carried on along the lane beyond the plan's end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.control.lane import AHEAD_M, IN_LANE_M, Lane
from tridrive.core.geometry import Array, Polyline, Pose, smoothstep, unit
from tridrive.core.records import DetectedObject, EgoState, PathAction, Plan
from tridrive.core.settings import SupervisorSettings

NUDGE_M = 1.0
RAMP_M, DEPARTED_M = 5.0, 0.4
BEGUN_M, NOSE_BEGUN_M = 0.7, 1.1
RETURN_M, STRAIGHTEN_M = 11.0, 8.0
ROOM_M, LONGEST_PASS_M = 7.0, 50.0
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
    departs_m: float
    ends_m: float
    begun_at: Pose | None

    @classmethod
    def of(
        cls,
        plan: Plan,
        path_m: Array,
        road: Polyline,
        ego: EgoState,
        earlier: Sidestep | None,
        settings: SupervisorSettings,
    ) -> Sidestep | None:
        """`path_m` is the slow plan's and `road` the fast planner's, both in the odometry frame."""
        pose, width_m = ego.pose_odom, settings.lane_width_m
        lane = earlier.lane.from_here(pose) if earlier else Lane.along(road, pose, width_m)
        along_m, left_m = lane.line.project(path_m)
        reach_m, last_m, begun = float(along_m[-1]), float(left_m[-1]), earlier.begun_at if earlier else None
        if earlier and (reach_m < 1.0 or len(path_m) < 3):
            return earlier  # the plan stands, or the car has outrun it
        side, most_m = _side(plan, last_m, settings)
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
        return cls(lane, lefts_m, offset_m, bounds_m, departs_m, ends_m, begun)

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
            self.lefts_m if self.lane.given_up else self.lefts_m * (1 - smoothstep((AHEAD_M - self.ends_m) / RETURN_M))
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
        if abs(self.offset_m) < self.lane.width_m / 2:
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


def _side(plan: Plan, stray_m: float, settings: SupervisorSettings) -> tuple[int, float]:
    """To which side the plan moves, and how far at most. Without a decision its waypoints tell."""
    if plan.decision is None:
        side = int(np.sign(stray_m)) if abs(stray_m) > settings.corridor_m else 0
        return side, NUDGE_M if 0 < abs(side * stray_m) < 1.5 * NUDGE_M else settings.lane_width_m
    nudges = plan.decision.path in (PathAction.LEFT_DEVIATE, PathAction.RIGHT_DEVIATE)
    return _SIDES.get(plan.decision.path, 0), NUDGE_M if nudges else settings.lane_width_m
