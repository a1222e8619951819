"""Whether a trajectory may be driven. Each check returns a reason code, or None."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tridrive.core.geometry import Polyline, Pose
from tridrive.core.records import DetectedObject, Trajectory
from tridrive.core.vehicle import Vehicle

SPEED_SLACK_MPS = 1.2
"""Planners give positions, and a VLM rounds them to a metre; speeds derived from them are this rough."""
MIN_LEG_M = 1.0
"""A shorter leg has no reliable direction."""
STILL_M = 0.6
SWEEP_STEP_M = 0.5
SHORTEST_STEP_S, LONGEST_STEP_S, LONGEST_PLAN_S = 0.05, 2.0, 30.0


def malformed(trajectory: Trajectory, speed_mps: float, vehicle: Vehicle, *, steering: bool = True) -> str | None:
    """Braking harder than the car can is no fault: refusing it would brake less."""
    if not np.isfinite(trajectory.waypoints_m).all():
        return "not_finite"
    if not SHORTEST_STEP_S <= trajectory.step_s <= LONGEST_STEP_S or trajectory.times_s[-1] > LONGEST_PLAN_S:
        return "infeasible"
    if np.abs(trajectory.waypoints_m).max() > vehicle.max_speed_mps * trajectory.times_s[-1]:
        return "infeasible"
    speeds = trajectory.speeds_mps
    gains = np.diff(speeds, prepend=speed_mps)
    allowed = np.full(len(speeds), vehicle.max_acceleration_mps2 * trajectory.step_s)
    allowed[0] /= 2  # the first speed is a mean over the step
    too_fast = speeds.max() > vehicle.max_speed_mps or np.any(gains > allowed + SPEED_SLACK_MPS)
    reverses = trajectory.waypoints_m[:, 0].min() < -STILL_M and trajectory.waypoints_m[0, 0] < MIN_LEG_M
    return "infeasible" if too_fast or reverses or (steering and _turns_too_hard(trajectory, vehicle)) else None


def reachable(trajectory: Trajectory, speed_mps: float, vehicle: Vehicle) -> Trajectory:
    """The same path, no faster than the car can get from its present speed."""
    top_mps = max(speed_mps, 0.0) + vehicle.max_acceleration_mps2 * (trajectory.times_s - trajectory.step_s / 2)
    along_m = np.cumsum(np.minimum(trajectory.speeds_mps, top_mps)) * trajectory.step_s
    return Trajectory(Polyline(trajectory.with_origin_m).at(along_m), trajectory.step_s)


def _turns_too_hard(trajectory: Trajectory, vehicle: Vehicle) -> bool:
    last_point, last_yaw, last_length_m = np.zeros(2), 0.0, 0.0
    for point, speed_mps in zip(trajectory.waypoints_m, trajectory.speeds_mps, strict=True):
        leg = point - last_point
        if (length_m := float(np.hypot(*leg))) < MIN_LEG_M:
            continue
        yaw = float(np.arctan2(leg[1], leg[0]))
        curvature = abs(np.angle(np.exp(1j * (yaw - last_yaw)))) / ((length_m + last_length_m) / 2)
        if curvature > vehicle.max_curvature or curvature * speed_mps**2 > vehicle.max_lateral_mps2:
            return True
        last_point, last_yaw, last_length_m = point, yaw, length_m
    return False


def collision(
    trajectory: Trajectory, objects: Sequence[DetectedObject], vehicle: Vehicle, horizon_s: float
) -> str | None:
    """Sweeps the footprint along the trajectory. What is behind the ego is left out: braking would not help."""
    path = Polyline(trajectory.with_origin_m)
    ahead = [found for found in objects if found.box_base.centre.x_m > vehicle.centre_ahead_m]
    if path.length_m < STILL_M or not ahead:
        return None
    steps = max(10, int(trajectory.speeds_mps.max() * horizon_s / SWEEP_STEP_M))
    times_s = np.linspace(0.0, horizon_s, steps + 1)[1:]
    travelled_m = trajectory.distance_m(times_s)
    # Over a chord, so that jitter in a slow plan does not swing the footprint about.
    chords = path.at(np.minimum(travelled_m + MIN_LEG_M / 2, path.length_m)) - path.at(
        np.maximum(travelled_m - MIN_LEG_M, 0.0)
    )
    turn_limit = travelled_m * vehicle.max_curvature
    yaws = np.clip(np.arctan2(chords[:, 1], chords[:, 0]), -turn_limit, turn_limit)
    for time_s, moved_m, (x, y), yaw in zip(times_s, travelled_m, path.at(travelled_m), yaws, strict=True):
        footprint = vehicle.footprint(Pose(x, y, yaw))
        if moved_m > STILL_M / 2 and any(footprint.overlaps(moved(found, time_s).box_base) for found in ahead):
            return "collision"
    return None


def moved(found: DetectedObject, time_s: float) -> DetectedObject:
    """Where an object will be, at its present velocity."""
    centre, (vx, vy) = found.box_base.centre, found.velocity_base_mps
    later = Pose(centre.x_m + vx * time_s, centre.y_m + vy * time_s, centre.yaw_rad)
    return replace(found, box_base=replace(found.box_base, centre=later))


def shrunk(found: DetectedObject, margin_m: float) -> DetectedObject:
    """By that much on each side, but to no less than half its size."""
    box = found.box_base
    length_m, width_m = (max(size_m - 2 * margin_m, size_m / 2) for size_m in (box.length_m, box.width_m))
    return replace(found, box_base=replace(box, length_m=length_m, width_m=width_m))
