"""A rule driver that sees the true world. It labels the training data, so it plans from any pose."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline, smoothstep, wrap_angle
from tridrive.core.records import STEP_S, STEPS, Command, Decision, EgoState, PathAction, SpeedAction, Trajectory
from tridrive.sim.actors import VEHICLES, Actor, clear_distance_m
from tridrive.sim.traffic import can_stop
from tridrive.sim.world import STOP_LINE_REACH_M, STOPPED_MPS, World

CRUISE_MPS = 6.0
ACCELERATION_MPS2, BRAKING_MPS2, HARD_BRAKING_MPS2, LATERAL_MPS2 = 2.0, 1.8, 5.0, 1.8
LOOK_M = 36.0
GAP_TO_ACTOR_M, GAP_TO_LINE_M = 2.5, 1.5
DETOUR_RAMP_M, DETOUR_LEAD_M = 14.0, 6.0
ROLLOUT_S = 0.1


@dataclass(frozen=True, eq=False)
class Advice:
    trajectory: Trajectory
    decision: Decision
    situation: str
    """What matters most ahead: clear, vehicle, person, light, sign or cones."""


def advise(world: World, ego: EgoState | None = None) -> Advice:
    ego = ego or world.ego
    along, left = world.course.line.project(ego.pose_odom.xy, world.ego_s_m - 10.0, world.ego_s_m + 10.0)
    s_m, left_m = float(along[0]), float(left[0])
    ahead_m = np.arange(0.0, LOOK_M + 8.0)
    detour_m = _detour_m(world, s_m + ahead_m)
    path = Polyline(
        world.course.line.at(s_m + ahead_m, detour_m + _recovery_m(world, ego, s_m, left_m, detour_m, ahead_m))
    )
    free_m, cause = _free_distance(world, ego, s_m, path)
    travelled_m = _roll_out(ego.speed_mps, free_m, _curve_limits_mps(world, s_m + ahead_m))
    trajectory = Trajectory(ego.pose_odom.to_child(path.at(travelled_m)))
    if free_m > 16.0:
        passing = any(s.detour and s.detour.from_m - 30.0 < s_m < s.detour.to_m - 4.0 for s in world.scenarios)
        cause = "cones" if passing else "clear"
    decision = Decision(_speed_action(ego.speed_mps, trajectory), _path_action(world, s_m, s_m + travelled_m[-1]))
    return Advice(trajectory, decision, cause)


def _detour_m(world: World, s_m: Array) -> Array:
    offset = np.zeros_like(s_m)
    for detour in (scenario.detour for scenario in world.scenarios if scenario.detour):
        out = smoothstep((s_m - detour.from_m + DETOUR_LEAD_M + DETOUR_RAMP_M) / DETOUR_RAMP_M)
        offset += detour.left_m * (out - smoothstep((s_m - detour.to_m) / DETOUR_RAMP_M))
    return offset


def _recovery_m(world: World, ego: EgoState, s_m: float, left_m: float, detour_m: Array, ahead_m: Array) -> Array:
    """A cubic that starts with the ego's error in offset and heading, and ends with none."""
    heading_rad = wrap_angle(ego.pose_odom.yaw_rad - float(world.course.line.yaw_at(s_m)))
    slope = math.tan(np.clip(heading_rad, -0.8, 0.8)) - (detour_m[1] - detour_m[0])
    length_m = max(8.0, 1.7 * ego.speed_mps)
    done = np.clip(ahead_m / length_m, 0.0, 1.0)
    return np.asarray((left_m - detour_m[0]) * (1 - smoothstep(done)) + slope * length_m * done * (1 - done) ** 2)


def _claimed_box(actor: Actor) -> Box:
    """A walker claims the ground that they are about to cover."""
    if actor.kind == "pedestrian" and actor.speed_mps:
        return Box(actor.pose.moved(2.0), 6.0, 1.5)
    return actor.box


def _free_distance(world: World, ego: EgoState, s_m: float, path: Polyline) -> tuple[float, str]:
    """How far the ego may go, and what ends it. Vehicles count as standing: one picture shows no speed."""
    front_m = world.vehicle.front_m
    limits = [(math.inf, "clear")]
    for cause, kinds in (("vehicle", VEHICLES), ("person", ("pedestrian",)), ("cones", ("cone", "barrier"))):
        boxes = [_claimed_box(actor) for actor in world.actors if actor.kind in kinds]
        half_width_m = world.vehicle.width_m / 2 + (0.0 if cause == "cones" else 0.3)
        limits.append((clear_distance_m(path, front_m, LOOK_M - front_m, half_width_m, boxes) - GAP_TO_ACTOR_M, cause))
    for gate in world.course.gates:
        to_line_m = gate.entry_m - s_m - front_m
        light = world.light(gate)
        if to_line_m < -1.0:
            continue
        if light == "red" or (light == "yellow" and can_stop(to_line_m, ego.speed_mps, HARD_BRAKING_MPS2)):
            limits.append((to_line_m - GAP_TO_LINE_M, "light"))
        standing_at_line = ego.speed_mps < STOPPED_MPS and to_line_m < STOP_LINE_REACH_M
        if gate.signal == "stop" and gate not in world.stopped_at and not standing_at_line:
            limits.append((to_line_m - GAP_TO_LINE_M, "sign"))
    return min(limits)


def _curve_limits_mps(world: World, s_m: Array) -> Array:
    """The speed allowed at each metre ahead, braking for bends in time."""
    yaws = np.unwrap(world.course.line.yaw_at(np.concatenate([s_m, s_m[-1] + np.arange(1.0, 5.0)]) - 2.0))
    limits = np.minimum(CRUISE_MPS, np.sqrt(LATERAL_MPS2 / np.maximum(np.abs(yaws[4:] - yaws[:-4]) / 4.0, 1e-4)))
    for index in range(len(limits) - 2, -1, -1):
        limits[index] = min(limits[index], math.sqrt(limits[index + 1] ** 2 + 2 * BRAKING_MPS2))
    return np.asarray(limits)


def _roll_out(speed_mps: float, free_m: float, limits_mps: Array) -> Array:
    if free_m < 1.0 and speed_mps < 0.5:
        return np.zeros(STEPS)
    travelled_m, samples = 0.0, []
    for _ in range(round(STEPS * STEP_S / ROLLOUT_S)):
        stoppable_mps = math.sqrt(2 * BRAKING_MPS2 * max(0.0, free_m - travelled_m - speed_mps * ROLLOUT_S))
        wanted_mps = min(stoppable_mps, limits_mps[min(int(travelled_m), len(limits_mps) - 1)])
        braking = HARD_BRAKING_MPS2 if stoppable_mps < speed_mps else BRAKING_MPS2
        speed_mps = max(speed_mps - braking * ROLLOUT_S, min(wanted_mps, speed_mps + ACCELERATION_MPS2 * ROLLOUT_S))
        travelled_m += speed_mps * ROLLOUT_S
        samples.append(travelled_m)
    every = round(STEP_S / ROLLOUT_S)
    return np.array(samples[every - 1 :: every])


def _speed_action(speed_mps: float, trajectory: Trajectory) -> SpeedAction:
    final_mps = trajectory.speeds_mps[-1]
    if final_mps < 1.0:
        return SpeedAction.STOP
    if abs(final_mps - speed_mps) < 1.5:
        return SpeedAction.KEEP
    return SpeedAction.ACCELERATE if final_mps > speed_mps else SpeedAction.DECELERATE


def _path_action(world: World, from_m: float, to_m: float) -> PathAction:
    """From the route and the offset to it, so that a bend is not a lane change."""
    start_m, end_m = _detour_m(world, np.array([from_m, to_m]))
    if abs(end_m - start_m) > 1.5:
        return PathAction.LEFT_CHANGE if end_m > start_m else PathAction.RIGHT_CHANGE
    for gate in world.course.gates:
        if gate.command != Command.STRAIGHT and gate.entry_m + 3.0 < to_m and from_m < gate.exit_m - 4.0:
            return PathAction.LEFT_TURN if gate.command == Command.LEFT else PathAction.RIGHT_TURN
    return PathAction.STRAIGHT
