"""A slow plan's move to the side, kept in the odometry frame and carried on along the road beyond the plan's end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Polyline, smoothstep, unit
from tridrive.core.records import DetectedObject, EgoState, PathAction, Plan
from tridrive.core.settings import SupervisorSettings

NUDGE_M = 1.0
AHEAD_M, SETTLED_M = np.arange(0.0, 41.0), 14.0
"""Beyond `SETTLED_M`, a fast planner's path is taken to run along the middle of some lane."""
RAMP_M, IN_LANE_M, DEPARTED_M = 5.0, 0.8, 0.4
BEGUN_M, RETURN_M = 0.7, 11.0
PASSING_MPS, PULL_AWAY_MPS2, ROOM_M = 6.0, 2.0, 7.0
FORESEEN_S = np.arange(0.0, 9.1, 0.5)
_SIDES = {
    PathAction.LEFT_CHANGE: 1,
    PathAction.LEFT_DEVIATE: 1,
    PathAction.RIGHT_CHANGE: -1,
    PathAction.RIGHT_DEVIATE: -1,
}


@dataclass(eq=False)
class Sidestep:
    """Distances are along `path`."""

    path: Polyline
    lane: Polyline
    """The one that it leaves."""
    offset_m: float
    """How far left of the fast planner's road it runs in the end."""
    bounds_m: tuple[float, float]
    departs_m: float
    ends_m: float
    lane_width_m: float
    begun: bool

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
        """`path_m` is the slow plan's and `road` the fast planner's, both in the present `base_link`."""
        (along_m, left_m), width_m = road.project(path_m), settings.lane_width_m
        reach_m, begun = float(along_m[-1]), bool(earlier and earlier.begun)
        if earlier and (reach_m < 1.0 or len(path_m) < 3):
            return earlier  # the plan stands, or the car has outrun it
        side, most_m = _side(plan, float(left_m[-1]), settings)
        carried_m = earlier.offset_m if earlier else 0.0
        bounds_m = (min(0.0, side * most_m, carried_m), max(0.0, side * most_m, carried_m))
        # A plan may end halfway through its lane change.
        lanes = round(float(left_m[-1]) / width_m + 0.25 * side)
        whole_m = side * most_m if most_m < width_m else lanes * width_m
        offset_m = float(np.clip(left_m[-1] if abs(left_m[-1] - whole_m) < IN_LANE_M else whole_m, *bounds_m))
        lefts_m = np.interp(AHEAD_M, np.maximum.accumulate(along_m), left_m).clip(*bounds_m)
        lefts_m += (offset_m - lefts_m) * smoothstep((AHEAD_M - reach_m) / RAMP_M)
        if reach_m < -RAMP_M or np.abs(lefts_m).max() <= settings.corridor_m:
            return None
        departs_m, halfway_m = (
            AHEAD_M[np.argmax(np.abs(lefts_m) >= least_m)] for least_m in (DEPARTED_M, abs(offset_m) / 2)
        )
        ends_m = reach_m + RAMP_M
        if abs(offset_m) > settings.corridor_m:
            ends_m = max(
                ends_m, earlier.ends_m - earlier.here_m(ego) if earlier and begun else halfway_m + settings.guidance_m
            )
        path = Polyline(ego.pose_odom.to_parent(road.at(AHEAD_M, lefts_m * _held(AHEAD_M, ends_m))))
        return cls(
            path, Polyline(ego.pose_odom.to_parent(road.points)), offset_m, bounds_m, departs_m, ends_m, width_m, begun
        )

    def here_m(self, ego: EgoState) -> float:
        return float(self.path.project(ego.pose_odom.xy)[0][0])

    def is_over(self, ego: EgoState) -> bool:
        return self.here_m(ego) > self.ends_m + RETURN_M * bool(self.offset_m)

    def advance(self, road: Polyline, ego: EgoState) -> float:
        """Lays the far part along the newest road, and returns how far along it the car is."""
        here_m = self.here_m(ego)
        self.begun |= bool(abs(self.lane.project(ego.pose_odom.xy)[1][0]) > BEGUN_M)
        (joint_m,), (gap_m,) = road.project(ego.pose_odom.to_child(self.path.at(here_m + SETTLED_M)))
        # Once the car is in the next lane, the fast planner may take that lane for its own.
        offset_m = self.offset_m + self.lane_width_m * round((gap_m - self.offset_m) / self.lane_width_m)
        if self.begun and abs(gap_m - offset_m) < IN_LANE_M and here_m + SETTLED_M < self.ends_m:
            near_m, beyond_m = self.path.points[self.path.s_m < here_m + SETTLED_M], AHEAD_M[2:24]
            far_m = road.at(joint_m + beyond_m, offset_m * _held(here_m + SETTLED_M + beyond_m, self.ends_m))
            self.path = Polyline(np.vstack([near_m, ego.pose_odom.to_parent(far_m)]))
        return here_m

    def is_taken(self, road: Polyline, ego: EgoState, here_m: float, objects: Sequence[DetectedObject]) -> bool:
        """Whether it would meet somebody in the next lane, from either direction, before it is back."""
        if abs(self.offset_m) < self.lane_width_m / 2:
            return False
        speeds_mps = np.minimum(ego.speed_mps + PULL_AWAY_MPS2 * FORESEEN_S, max(PASSING_MPS, ego.speed_mps))
        own_m = np.cumsum(speeds_mps) * FORESEEN_S[1]
        there = (here_m + own_m > self.departs_m) & (here_m + own_m < self.ends_m + RETURN_M)
        for found in objects:
            (along_m,), (left_m,) = road.project(found.box_base.centre.xy)
            # By lane and not by heading, which is a guess at a distance.
            if (
                abs(left_m - self.offset_m) < self.lane_width_m * 0.45 + 0.02 * abs(along_m)
                and left_m / self.offset_m > 0.5
            ):
                its_m = along_m + unit(road.yaw_at(along_m)) @ found.velocity_base_mps * FORESEEN_S
                if np.any(there & (np.abs(its_m - own_m) < ROOM_M)):
                    return True
        return False


def _held(along_m: Array, ends_m: float) -> Array:
    return 1 - smoothstep((along_m - ends_m) / RETURN_M)


def _side(plan: Plan, stray_m: float, settings: SupervisorSettings) -> tuple[int, float]:
    """To which side the plan moves, and how far at most. Without a decision its waypoints tell."""
    if plan.decision is None:
        side = int(np.sign(stray_m)) if abs(stray_m) > settings.corridor_m else 0
        return side, NUDGE_M if 0 < abs(side * stray_m) < 1.5 * NUDGE_M else settings.lane_width_m
    nudges = plan.decision.path in (PathAction.LEFT_DEVIATE, PathAction.RIGHT_DEVIATE)
    return _SIDES.get(plan.decision.path, 0), NUDGE_M if nudges else settings.lane_width_m
