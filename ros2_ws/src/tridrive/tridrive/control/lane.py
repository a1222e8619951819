"""The lane that a sidestep leaves, remembered in the odometry frame.

A fast planner's road starts at the car, and is poor while the car is askew. It cannot tell where the lane was.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from tridrive.core.geometry import Polyline, Pose, smoothstep, wrap_angle

AHEAD_M = np.arange(0.0, 81.0)
SETTLED_M = np.arange(14.0, 33.0, 2.0)
"""This far ahead, a fast planner's road is taken to run along the middle of some lane."""
IN_LANE_M, DRIFT = 0.8, 0.04
"""How far the road may lie from the middle of a lane, and how much further with each metre."""
TURN_WITHIN_M, TURN_LANES = 20.0, 1.8
"""A road that leads so many lanes aside so soon turns off."""
PARALLEL_RAD, GAIN, BLEND_M = 0.1, 0.3, 8.0


@dataclass(frozen=True, eq=False)
class Lane:
    line: Polyline
    """Its points are `AHEAD_M` from where the car was."""
    width_m: float
    given_up: bool = False
    """Whether the fast planner has taken another lane for its own, or turns off."""

    @classmethod
    def along(cls, road: Polyline, pose_odom: Pose, width_m: float) -> Lane:
        """`road` is in the odometry frame."""
        return cls(Polyline(road.at(road.project(pose_odom.xy)[0][0] + AHEAD_M)), width_m)

    def from_here(self, pose_odom: Pose) -> Lane:
        return replace(self, line=Lane.along(self.line, pose_odom, self.width_m).line)

    def place_m(self, pose_odom: Pose) -> tuple[float, float]:
        """How far along it, and how far to its left."""
        (along_m,), (left_m,) = self.line.project(pose_odom.xy)
        return float(along_m), float(left_m)

    def is_parallel(self, pose_odom: Pose) -> bool:
        return abs(wrap_angle(pose_odom.yaw_rad - float(self.line.yaw_at(self.place_m(pose_odom)[0])))) < PARALLEL_RAD

    def corrected(self, road: Polyline, pose_odom: Pose) -> Lane:
        """Its far part moved towards the newest road, if that can be trusted."""
        reach_m = SETTLED_M[road.length_m >= SETTLED_M]
        if not len(reach_m) or not self.is_parallel(pose_odom):
            return self
        along_m, left_m = self.line.project(road.at(reach_m))
        if np.abs(left_m[reach_m <= TURN_WITHIN_M]).max() > TURN_LANES * self.width_m:
            return replace(self, given_up=True)
        lanes = round(float(left_m[0]) / self.width_m)
        errors_m = left_m - lanes * self.width_m
        if np.any(np.abs(errors_m) > IN_LANE_M + DRIFT * (reach_m - reach_m[0])) or np.any(np.diff(along_m) <= 0):
            return self
        stations_m = self.line.s_m
        moves_m = GAIN * np.interp(stations_m, along_m, errors_m) * smoothstep((stations_m - along_m[0]) / BLEND_M + 1)
        return Lane(Polyline(self.line.at(stations_m, moves_m)), self.width_m, lanes != 0)
