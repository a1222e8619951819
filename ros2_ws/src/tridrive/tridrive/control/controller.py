"""Follows a trajectory: pure pursuit for steering, and the acceleration that reaches it on time."""

from __future__ import annotations

import math
import time

import numpy as np

from tridrive.core.geometry import Array, Polyline, Pose
from tridrive.core.records import Control, Step, Trajectory
from tridrive.core.vehicle import Vehicle

MIN_LOOKAHEAD_M, LOOKAHEAD_S = 3.0, 0.7
MIN_STEERABLE_M = 1.0
"""A shorter trajectory has no direction worth following."""
SPEED_HORIZON_S = 1.0
HOLD_M, HOLD_S, HOLD_BRAKING_MPS2 = 0.6, 1.5, 3.0
"""A plan that goes less far in that time means standing still, not creeping."""
ROLL_OUT_M, LIMIT_SHARE = 0.75, 0.9


class Controller:
    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle

    def control(self, step: Step) -> Control:
        started = time.perf_counter()
        steering_rad, acceleration_mps2 = self.follow(step.trajectory, step.ego.speed_mps)
        return Control(step.complexity.frame, steering_rad, acceleration_mps2, time.perf_counter() - started)

    def follow(self, trajectory: Trajectory, speed_mps: float) -> tuple[float, float]:
        """The front wheel angle and the acceleration."""
        return self._steering_rad(trajectory, speed_mps), self._acceleration_mps2(trajectory, speed_mps)

    def _steering_rad(self, trajectory: Trajectory, speed_mps: float) -> float:
        path = Polyline(trajectory.with_origin_m)
        if path.length_m < MIN_STEERABLE_M:
            return 0.0
        x, y = path.at(min(path.length_m, max(MIN_LOOKAHEAD_M, LOOKAHEAD_S * speed_mps)))
        curvature = 2 * y / max(x * x + y * y, MIN_STEERABLE_M**2)
        limit = self._vehicle.max_steering_rad
        return float(np.clip(math.atan(curvature * self._vehicle.wheelbase_m), -limit, limit))

    def _acceleration_mps2(self, trajectory: Trajectory, speed_mps: float) -> float:
        points_m = trajectory.at([SPEED_HORIZON_S, HOLD_S])
        soon_m, later_m = np.linalg.norm(points_m, axis=1) * (points_m[0, 0] > 0)  # what lies behind is no way to go
        wanted = 2 * (soon_m - speed_mps * SPEED_HORIZON_S) / SPEED_HORIZON_S**2
        if wanted < -speed_mps / SPEED_HORIZON_S:  # it stops before the horizon
            wanted = -(speed_mps**2) / (2 * max(soon_m, 0.01))
        if later_m < HOLD_M:
            wanted = min(wanted, -HOLD_BRAKING_MPS2)
        return float(np.clip(wanted, -self._vehicle.max_braking_mps2, self._vehicle.max_acceleration_mps2))


def followed(path: Polyline, along_m: Array, step_s: float, vehicle: Vehicle) -> Trajectory:
    """Where a car that steers for the path, within its limits, is after these distances. It need not start on it."""
    pose, here_m, waypoints_m = Pose(), float(path.project(np.zeros(2))[0][0]), []
    legs_m = np.diff(along_m, prepend=0.0)
    for index, leg_m in enumerate(legs_m.tolist()):
        top_mps = max(legs_m[index : index + 2].max() / step_s, 1.0)  # a turn shows only in the leg after it
        limit = LIMIT_SHARE * min(vehicle.max_curvature, vehicle.max_lateral_mps2 / top_mps**2)
        for _ in range(parts := math.ceil(leg_m / ROLL_OUT_M)):
            x, y = pose.to_child(path.at(here_m + max(MIN_LOOKAHEAD_M, LOOKAHEAD_S * leg_m / step_s))).tolist()
            turn_rad = leg_m / parts * min(max(2 * y / max(x * x + y * y, 1.0), -limit), limit)
            pose = pose.moved(0.0, 0.0, turn_rad / 2).moved(leg_m / parts, 0.0, turn_rad / 2)
            here_m += leg_m / parts * math.cos(pose.yaw_rad - float(path.yaw_at(here_m)))
        waypoints_m.append(pose.xy)
    return Trajectory(np.array(waypoints_m), step_s)
