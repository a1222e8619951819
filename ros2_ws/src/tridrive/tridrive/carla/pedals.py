"""From the stack's control to CARLA's steer, throttle and brake."""

from __future__ import annotations

import math
from collections import deque
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.geometry import Array
from tridrive.core.records import Control, EgoState, RouteHint, Trajectory
from tridrive.core.settings import Profile

COASTING_MPS2 = 0.5
"""Gentler slowing is left to the engine."""
TRIM_RATE_HZ, MAX_TRIM_MPS2, STANDING_MPS = 1.5, 3.0, 0.3
LIDAR_AHEAD_M = 1.01


class Pedals(NamedTuple):
    steer: float = 0.0
    """From -1 to 1, right positive."""
    throttle: float = 0.0
    brake: float = 1.0


class Footwork:
    """A rough model of the car, with each pedal trimmed by how far its speed falls behind what was asked."""

    def __init__(self, profile: Profile) -> None:
        self._car, self._wheelbase_m = profile.carla, profile.vehicle.wheelbase_m
        self._trims_mps2 = {"throttle": 0.0, "brake": 0.0}
        self._last: tuple[EgoState, float, str] | None = None

    def press(self, control: Control, ego: EgoState) -> Pedals:
        car, asked_mps2, stands = self._car, control.acceleration_mps2, ego.speed_mps < STANDING_MPS
        if self._last is not None:
            self._trim(*self._last, ego)
        pedal = "brake" if asked_mps2 < (0.0 if stands else -COASTING_MPS2) else "throttle"
        self._last = None if stands and pedal == "brake" else (ego, asked_mps2, pedal)
        wanted_mps2 = asked_mps2 + (self._trims_mps2[pedal] if self._last else 0.0)
        steer = float(np.clip(-math.tan(control.steering_rad) / self._wheelbase_m / car.full_steer_curvature, -1, 1))
        if pedal == "brake":
            return Pedals(steer, 0.0, float(np.clip(-wanted_mps2 / car.full_brake_mps2, 0, 1)))
        return Pedals(steer, float(np.clip(car.cruising_throttle + wanted_mps2 / car.throttle_mps2, 0, 1)), 0.0)

    def _trim(self, before: EgoState, asked_mps2: float, pedal: str, now: EgoState) -> None:
        expected_mps = max(before.speed_mps + asked_mps2 * to_s(now.stamp_ns - before.stamp_ns), 0.0)
        trim_mps2 = self._trims_mps2[pedal] + TRIM_RATE_HZ * (expected_mps - now.speed_mps)
        self._trims_mps2[pedal] = min(max(trim_mps2, -MAX_TRIM_MPS2), MAX_TRIM_MPS2)


class _Term:
    def __init__(self, *gains: float) -> None:
        self._gains, self._errors = gains, deque([0.0] * 40, maxlen=40)

    def __call__(self, error: float) -> float:
        self._errors.append(error)
        return float(np.dot(self._gains, [error, fmean(self._errors), error - self._errors[-2]]))


def _quarter_turns(direction_m: Array) -> float:
    """To the right. Upstream's cut lies straight to the left, so what is behind counts as far to the right."""
    return 1 - math.atan2(direction_m[0], -direction_m[1]) / (math.pi / 2)


class PublishedPid:
    """The controller with which Bench2DriveZoo measured VAD. Its gains assume a call on every tick."""

    def __init__(self) -> None:
        self._steering, self._speed = _Term(0.75, 0.75, 0.3), _Term(5.0, 0.5, 1.0)

    def follow(self, trajectory: Trajectory, speed_mps: float, route: RouteHint) -> Pedals:
        from tridrive.agents.fast.published import lidar_moves_m

        points_m, target_m = lidar_moves_m(trajectory.waypoints_m, LIDAR_AHEAD_M), np.array(route.target_base_m)
        legs_m = np.diff(points_m, axis=0)
        aim_m = points_m[np.abs(np.linalg.norm(points_m[:-1] + legs_m / 2, axis=1) - 4.0).argmin()]
        to_aim, to_end, to_target = map(_quarter_turns, (aim_m, legs_m[-1], target_m))
        by_target = abs(to_target) < abs(to_aim) or (abs(to_target - to_end) > 0.3 and target_m[0] < 10.0)
        steer = float(np.clip(self._steering(to_target if by_target else to_aim), -1, 1))
        wanted_mps = float(np.linalg.norm(legs_m, axis=1).mean()) / trajectory.step_s
        throttle = float(np.clip(self._speed(min(max(wanted_mps - speed_mps, 0.0), 0.25)), 0, 0.75))
        return Pedals(steer) if wanted_mps < 0.4 or speed_mps > 1.1 * wanted_mps else Pedals(steer, throttle, 0.0)
