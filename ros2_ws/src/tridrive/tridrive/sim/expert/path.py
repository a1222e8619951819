"""Where the expert drives: along the route, round its hazards, and back from any pose."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Array, Polyline, smoothstep, wrap_angle
from tridrive.core.records import EgoState
from tridrive.sim.world import World

REACH_M = 130
DETOUR_RAMP_M, DETOUR_LEAD_M = 11.0, 5.0
BEND_BRAKING_MPS2 = 1.8


def detour_m(world: World, s_m: Array) -> Array:
    offset = np.zeros_like(s_m)
    for detour in (behaviour.detour for behaviour in world.behaviours if behaviour.detour):
        out = smoothstep((s_m - detour.from_m + DETOUR_LEAD_M + DETOUR_RAMP_M) / DETOUR_RAMP_M)
        offset += detour.left_m * (out - smoothstep((s_m - detour.to_m - 1.0) / DETOUR_RAMP_M))
    return offset


class Path:
    def __init__(self, world: World, ego: EgoState, *, detours: bool = True) -> None:
        line = world.course.line
        along, left = line.project(ego.pose_odom.xy, world.ego_s_m - 10.0, world.ego_s_m + 10.0)
        self.start_m = float(along[0])
        """On the route."""
        ahead_m = np.arange(float(REACH_M))
        offset_m = detour_m(world, self.start_m + ahead_m) if detours else np.zeros(REACH_M)
        # A cubic that starts with the ego's error in offset and heading, and ends with none.
        heading_rad = wrap_angle(ego.pose_odom.yaw_rad - float(line.yaw_at(self.start_m)))
        slope = math.tan(np.clip(heading_rad, -0.8, 0.8)) - (offset_m[1] - offset_m[0])
        length_m = max(8.0, 1.5 * ego.speed_mps)
        done = np.clip(ahead_m / length_m, 0.0, 1.0)
        recovery_m = (left[0] - offset_m[0]) * (1 - smoothstep(done)) + slope * length_m * done * (1 - done) ** 2
        self.line = Polyline(line.at(self.start_m + ahead_m, offset_m + recovery_m))
        self.goal_m = line.length_m - self.start_m
        yaws = np.unwrap(line.yaw_at(self.start_m + np.arange(-2.0, REACH_M + 2.0)))
        swerve = np.abs(np.gradient(np.gradient(offset_m))) / 2  # the controller rounds a detour off
        self._curvature = np.maximum(np.abs(yaws[4:] - yaws[:-4]) / 4.0 + 0.6 * swerve, 1e-4)

    def speed_limits_mps(self, lateral_mps2: float) -> Array:
        """At each metre, braking for bends in time."""
        budget = 2 * BEND_BRAKING_MPS2 * np.arange(REACH_M)
        return np.asarray(
            np.sqrt(np.minimum.accumulate((lateral_mps2 / self._curvature + budget)[::-1])[::-1] - budget)
        )
