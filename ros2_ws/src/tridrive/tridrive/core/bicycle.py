"""The ego's motion: a kinematic bicycle about the rear axle, which cannot reverse."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.clock import to_ns
from tridrive.core.records import Control, EgoState
from tridrive.core.vehicle import Vehicle

TYRE_GRIP_MPS2 = 8.0
GRAVITY_MPS2 = 9.81


def advance(ego: EgoState, control: Control, vehicle: Vehicle, step_s: float, climb_rad: float = 0.0) -> EgoState:
    """The car makes up for a slope as far as its engine and brakes allow."""
    pull = GRAVITY_MPS2 * math.sin(climb_rad)
    acceleration = min(
        max(control.acceleration_mps2, -vehicle.max_braking_mps2 - pull), vehicle.max_acceleration_mps2 - pull
    )
    speed_mps = max(0.0, ego.speed_mps + acceleration * step_s)
    distance_m = (ego.speed_mps + speed_mps) / 2 * step_s * math.cos(climb_rad)
    limit = min(vehicle.max_curvature, TYRE_GRIP_MPS2 / max(speed_mps, 0.1) ** 2)
    turn_rad = distance_m * float(np.clip(math.tan(control.steering_rad) / vehicle.wheelbase_m, -limit, limit))
    chord_m = distance_m * float(np.sinc(turn_rad / math.tau))
    pose = ego.pose_odom.moved(chord_m * math.cos(turn_rad / 2), chord_m * math.sin(turn_rad / 2), turn_rad)
    return EgoState(ego.stamp_ns + to_ns(step_s), pose, speed_mps)
