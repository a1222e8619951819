"""What is left of a slow plan once it is stale: a sideways offset and a speed cap, laid over any fast plan."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.control.anchoring import points_now
from tridrive.core.geometry import Array, Polyline, smoothstep
from tridrive.core.records import EgoState, PathAction, Plan, Source, SpeedAction, Trajectory
from tridrive.core.settings import SupervisorSettings

NUDGE_M = 1.0
EASE_IN_M = 10.0
BRAKING_MPS2 = 2.5
SLOWER_MPS = 1.5
_SIDES = {
    PathAction.LEFT_CHANGE: 1,
    PathAction.LEFT_DEVIATE: 1,
    PathAction.RIGHT_CHANGE: -1,
    PathAction.RIGHT_DEVIATE: -1,
}


def offsets_m(trajectory: Trajectory, road: Trajectory) -> Array:
    """How far left of the road's path each waypoint lies, where that path reaches."""
    path = Polyline(road.path_m())
    along_m, left_m = path.project(trajectory.waypoints_m)
    return np.where(along_m <= path.length_m, left_m, 0.0)


@dataclass(frozen=True, eq=False)
class Guidance:
    agent: Source
    anchor: EgoState
    path_m: Array
    """The slow plan's path in the anchor's frame, continued along the road."""
    offset_m: float
    """The most by which the fast plan may be moved towards that path; left is positive."""
    speed_cap_mps: float

    @classmethod
    def of(cls, plan: Plan, trajectory: Trajectory, stray_m: float, settings: SupervisorSettings) -> Guidance:
        """`stray_m` is how far left of the fast plan this one runs. It stands in for a missing decision."""
        final_mps = float(trajectory.speeds_mps[-1])
        if plan.decision is None:
            offset_m = math.copysign(settings.lane_width_m, stray_m) if abs(stray_m) > settings.corridor_m else 0.0
            cap_mps = final_mps if final_mps < max(plan.anchor.speed_mps - SLOWER_MPS, SLOWER_MPS) else math.inf
        else:
            changes = plan.decision.path in (PathAction.LEFT_CHANGE, PathAction.RIGHT_CHANGE)
            offset_m = _SIDES.get(plan.decision.path, 0) * (settings.lane_width_m if changes else NUDGE_M)
            cap_mps = {SpeedAction.STOP: 0.0, SpeedAction.DECELERATE: final_mps}.get(plan.decision.speed, math.inf)
        path_m = trajectory.path_m()
        return cls(plan.agent, plan.anchor, np.vstack([path_m, path_m[-1] + [50.0, 0.0]]), offset_m, cap_mps)

    def applied(self, fast: Trajectory, ego: EgoState) -> Trajectory:
        """Returns the same object where the fast plan already does what is asked."""
        braking_mps = ego.speed_mps - BRAKING_MPS2 * (fast.times_s - fast.step_s / 2)
        speeds_mps = np.minimum(fast.speeds_mps, np.maximum(self.speed_cap_mps, braking_mps))
        along_m = np.cumsum(speeds_mps) * fast.step_s
        path = Polyline(fast.with_origin_m)
        # Only the part of the offset that the fast plan lacks, so that the two never add up.
        _, left_of_slow_m = Polyline(points_now(self.path_m, self.anchor, ego)).project(path.at(along_m))
        shift_m = np.clip(-left_of_slow_m, min(self.offset_m, 0.0), max(self.offset_m, 0.0)) * smoothstep(
            along_m / EASE_IN_M
        )
        if np.abs(shift_m).max() < 0.05 and (fast.speeds_mps - speeds_mps).max() < 0.05:
            return fast
        return Trajectory(path.at(along_m, shift_m), fast.step_s)
