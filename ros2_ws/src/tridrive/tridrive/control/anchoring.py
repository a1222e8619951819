"""Carries a plan from the time of its picture to now, through the odometry frame."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tridrive.control.checks import STILL_M, moved
from tridrive.core.clock import to_s
from tridrive.core.geometry import Array, Polyline
from tridrive.core.records import STEP_S, STEPS, DetectedObject, EgoState, Trajectory

STOPPED_MPS = 0.5


def age_s(anchor: EgoState, ego: EgoState) -> float:
    return to_s(ego.stamp_ns - anchor.stamp_ns)


def points_now(points_m: Array, anchor: EgoState, ego: EgoState) -> Array:
    return anchor.pose_odom.seen_from(ego.pose_odom).to_parent(points_m)


def trajectory_now(trajectory: Trajectory, anchor: EgoState, ego: EgoState) -> Trajectory:
    """The rest of the plan's path at the plan's speeds, from wherever the ego has got to on it."""
    if ego == anchor:
        return trajectory
    if trajectory.distance_m(trajectory.times_s[-1]) < STILL_M:
        return Trajectory(np.zeros_like(trajectory.waypoints_m), trajectory.step_s)
    path = Polyline(points_now(trajectory.path_m(), anchor, ego))
    here_m = float(path.project(np.zeros(2))[0][0])
    age = age_s(anchor, ego)
    along_m = here_m + trajectory.distance_m(age + trajectory.times_s) - trajectory.distance_m(age)
    if trajectory.speeds_mps[-1] < STOPPED_MPS:
        along_m = np.minimum(along_m, max(here_m, path.length_m))
    if along_m[-1] - here_m < STILL_M:
        return Trajectory(np.zeros_like(trajectory.waypoints_m), trajectory.step_s)
    return Trajectory(path.at(along_m), trajectory.step_s)


def way_ahead(trajectory: Trajectory) -> Polyline:
    """Its path as far as that leads forward, and straight on if it never does."""
    points_m = trajectory.path_m()
    forward = np.logical_and.accumulate(np.diff(points_m[:, 0]) > 0)
    return Polyline(points_m[: forward.sum() + 1])


def stop_along(path: Polyline, speed_mps: float, braking_mps2: float) -> Trajectory:
    times_s = np.minimum(np.arange(1, STEPS + 1) * STEP_S, max(speed_mps, 0.0) / braking_mps2)
    return Trajectory(path.at(speed_mps * times_s - braking_mps2 * times_s**2 / 2))


def objects_now(objects: tuple[DetectedObject, ...], anchor: EgoState, ego: EgoState) -> list[DetectedObject]:
    ego_then = ego.pose_odom.seen_from(anchor.pose_odom)
    current = []
    for found in (moved(found, age_s(anchor, ego)) for found in objects):
        vx, vy = np.array(found.velocity_base_mps) @ ego_then.rotation
        box = replace(found.box_base, centre=found.box_base.centre.seen_from(ego_then))
        current.append(replace(found, box_base=box, velocity_base_mps=(float(vx), float(vy))))
    return current
