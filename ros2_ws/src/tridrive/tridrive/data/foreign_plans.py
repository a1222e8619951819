"""Another node's nav_msgs/Path or Autoware trajectory, as a trajectory of ours."""

from __future__ import annotations

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array, Polyline
from tridrive.core.records import Frame, Trajectory
from tridrive.data import from_messages
from tridrive.data.examples import TIMES_S
from tridrive.data.odometry import state_at
from tridrive.data.to_messages import Message

PATH, AUTOWARE = "nav_msgs/Path", "autoware_planning_msgs/Trajectory"
ON_THE_CAR = ("base_link", "base_footprint")
ACCELERATION_MPS2, BRAKING_MPS2, HARD_BRAKING_MPS2, SIDEWAYS_MPS2 = 1.5, 2.0, 5.0, 2.5
FURTHEST_M = 5.0  # a path that does not come so near the car is of another frame, or of another place
STEP_S, BEND_M = 0.05, 2.0


def trajectory_of(message: Message, frame: Frame, cruise_mps: float, odometry_frame: str = "odom") -> Trajectory:
    """In `base_link`, or else in the odometry's frame. The car joins its speeds as fast as is comfortable."""
    points_m, speeds_mps = _points_and_speeds(message, cruise_mps)
    if not len(points_m) or not (np.isfinite(points_m).all() and np.isfinite(speeds_mps).all()):
        raise InputError("it is empty, or holds a value that is not finite")
    named = message.header.frame_id.lstrip("/")
    # Autoware's odometry is in the frame of its trajectories. Elsewhere `map` drifts away from `odom`.
    if named not in (*ON_THE_CAR, odometry_frame) and not hasattr(message, "points"):
        raise InputError(f"it is in the frame '{named}'; if the odometry is too, say so in the planner's options.frame")
    if named in ON_THE_CAR:
        made_ns = from_messages.stamp_ns(message.header.stamp) or frame.ego.stamp_ns
        points_m = state_at([*frame.history, frame.ego], made_ns).pose_odom.to_parent(points_m)
    points_m = frame.ego.pose_odom.to_child(points_m)
    stations_m = np.concatenate([[0.0], np.linalg.norm(np.diff(points_m, axis=0), axis=1).cumsum()])
    if stations_m[-1] < 0.1:  # a planner's way to say stop
        points_m, stations_m, speeds_mps = np.array([[0.0, 0.0], [1.0, 0.0]]), np.array([0.0, 1.0]), np.zeros(2)
    line = Polyline(points_m)
    start_m = float(line.project(np.zeros((1, 2)))[0][0])
    if np.hypot(*line.at(np.clip(start_m, 0, line.length_m))) > FURTHEST_M + frame.ego.speed_mps:
        raise InputError("it does not come near the car; it must be in base_link or in the odometry's frame")
    if (line.at(start_m + 1) - line.at(start_m))[0] <= 0:
        raise InputError("it leads backwards, and the stack does not reverse")
    return Trajectory(line.at(_travelled_m(line, stations_m, speeds_mps, start_m, max(frame.ego.speed_mps, 0.0))))


def _points_and_speeds(message: Message, cruise_mps: float) -> tuple[Array, Array]:
    """A path's speeds are those of its poses' stamps, or else the cruising speed."""
    poses = message.points if hasattr(message, "points") else message.poses
    points_m = np.reshape([(one.pose.position.x, one.pose.position.y) for one in poses], (-1, 2))
    if hasattr(message, "points"):
        return points_m, np.array([one.longitudinal_velocity_mps for one in poses])
    steps_s = to_s(1) * np.diff([from_messages.stamp_ns(one.header.stamp) for one in poses])
    if len(steps_s) and steps_s.min() > 1e-3:  # less is only the time that the planner took to fill them in
        speeds_mps = np.linalg.norm(np.diff(points_m, axis=0), axis=1) / steps_s
        return points_m, np.append(speeds_mps, speeds_mps[-1])
    return points_m, np.append(np.full(max(len(poses) - 1, 0), cruise_mps), 0.0)[: len(poses)]


def _travelled_m(line: Polyline, stations_m: Array, speeds_mps: Array, start_m: float, speed_mps: float) -> Array:
    """It slows in time for every slower point and every bend ahead."""
    bends_m = start_m + np.arange(0, max(line.length_m - start_m, 0), BEND_M)[:50]
    turns_rad = np.abs(np.diff(np.unwrap(np.arctan2(*np.diff(line.at(bends_m), axis=0).T[::-1]))))
    bend_mps = np.sqrt(SIDEWAYS_MPS2 * BEND_M / np.maximum(turns_rad, 1e-6))
    places_m, limits_mps = np.append(stations_m, bends_m[1:-1]), np.append(np.maximum(speeds_mps, 0), bend_mps)
    along_m, travelled_m = start_m, []
    for _ in range(round(TIMES_S[-1] / STEP_S)):
        ahead = places_m > along_m
        reachable_mps = np.sqrt(limits_mps[ahead] ** 2 + 2 * BRAKING_MPS2 * (places_m[ahead] - along_m))
        own_mps = max(speeds_mps[max(stations_m.searchsorted(along_m, "right") - 1, 0) :][:2].max(), 0.0)
        change_mps = reachable_mps.min(initial=own_mps) - speed_mps
        speed_mps += float(np.clip(change_mps, -HARD_BRAKING_MPS2 * STEP_S, ACCELERATION_MPS2 * STEP_S))
        travelled_m.append(along_m := along_m + speed_mps * STEP_S)
    return np.array([travelled_m[round(time_s / STEP_S) - 1] for time_s in TIMES_S])
