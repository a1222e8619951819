"""The expert's plan and its name for the situation. It labels the training data, so it plans from any pose."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.decisions import speed_action
from tridrive.core.geometry import Array, Box
from tridrive.core.records import SITUATION_OF, STEP_S, STEPS, Command, Decision, EgoState, PathAction, Trajectory
from tridrive.sim.actors import Actor, first_in_corridor, rows_of
from tridrive.sim.expert import pace
from tridrive.sim.expert.forecast import TICK_S, Forecast
from tridrive.sim.expert.path import Path, detour_m
from tridrive.sim.following import can_stop
from tridrive.sim.world import STOP_LINE_REACH_M, STOPPED_MPS, World

LOOK_M, MATTERS_M = 70.0, 16.0
GAP_TO_ACTOR_M, GAP_TO_LINE_M = 2.5, 1.5
YELLOW_BRAKING_MPS2 = 5.0
_EVERY = round(STEP_S / TICK_S)
Limit = tuple[float, str]


@dataclass(frozen=True, eq=False)
class Advice:
    trajectory: Trajectory
    decision: Decision
    situation: str
    """One of `SITUATIONS`."""


def advise(world: World, ego: EgoState | None = None) -> Advice:
    ego = ego or world.ego
    path = Path(world, ego)
    solid = [actor for actor in world.actors if actor.category and actor.pose.distance_m(ego.pose_odom) < LOOK_M]
    lines, line_m = _stop_lines(world, ego, path.start_m)
    barred = min(*lines, _nearest(world, path, [actor for actor in solid if actor.speed_mps <= 0.2 or not actor.path]))
    # A vehicle ahead counts as standing, as one picture shows no speed.
    leaders = [actor for actor in solid if actor.path and math.cos(actor.pose.yaw_rad - ego.pose_odom.yaw_rad) > 0.3]
    free_m, cause = min(barred, _nearest(world, path, leaders))
    travelled_m, gave_way = pace.choose(path, Forecast(world, ego, path), ego.speed_mps, free_m, barred[0], line_m)
    trajectory = _trajectory(ego, path, travelled_m)
    if free_m > MATTERS_M:
        detours = [part.detour for part in world.behaviours if part.detour]
        passing = [one.situation for one in detours if one.from_m - 30.0 < path.start_m < one.to_m - 4.0]
        cause = passing[0] if passing else "vehicle" if gave_way else "clear"
    path_action = _path_action(world, path.start_m, path.start_m + travelled_m[STEPS * _EVERY - 1])
    return Advice(trajectory, Decision(speed_action(ego.speed_mps, trajectory), path_action), cause)


def follow_lane(world: World) -> Trajectory:
    """The baseline: it drives the route at the expert's cruising pace, and sees nothing else."""
    path = Path(world, world.ego, detours=False)
    return _trajectory(world.ego, path, pace.cruise(path, world.ego.speed_mps, STEPS * _EVERY))


def _trajectory(ego: EgoState, path: Path, travelled_m: Array) -> Trajectory:
    return Trajectory(ego.pose_odom.to_child(path.line.at(travelled_m[_EVERY - 1 :: _EVERY][:STEPS])))


def _claimed_box(actor: Actor) -> Box:
    """Somebody who crosses claims the ground that they are about to cover."""
    if actor.speed_mps and not actor.path:
        return Box(actor.pose.moved(2.0), actor.length_m + 5.5, actor.width_m + 0.9)
    return actor.box


def _nearest(world: World, path: Path, actors: list[Actor]) -> Limit:
    front_m = world.vehicle.front_m
    rows = rows_of(map(_claimed_box, actors))
    free_m, index = first_in_corridor(path.line, front_m, LOOK_M - front_m, world.vehicle.width_m / 2 + 0.1, rows)
    return (free_m - GAP_TO_ACTOR_M, SITUATION_OF[actors[index].category]) if index >= 0 else (math.inf, "clear")


def _stop_lines(world: World, ego: EgoState, s_m: float) -> tuple[list[Limit], float]:
    """Where signals, officers and the right of way make the ego stop, and where it would wait at the next junction."""
    front_m = s_m + world.vehicle.front_m
    limits = [
        (math.inf, "clear"),
        *(
            (part.halt_m - front_m - GAP_TO_ACTOR_M, "person")
            for part in world.behaviours
            if front_m < part.halt_m < math.inf
        ),
    ]
    ahead = [gate for gate in world.course.gates if gate.entry_m - front_m > -1.0]
    for gate in ahead:
        to_line_m, light = gate.entry_m - front_m, world.light(gate)
        stoppable = can_stop(to_line_m + 0.5, ego.speed_mps, YELLOW_BRAKING_MPS2)
        if light == "red" or (light == "yellow" and stoppable):
            limits.append((to_line_m - GAP_TO_LINE_M, "light"))
        standing_at_line = ego.speed_mps < STOPPED_MPS and to_line_m < STOP_LINE_REACH_M
        if gate.signal == "stop" and gate not in world.stopped_at and not standing_at_line:
            limits.append((to_line_m - GAP_TO_LINE_M, "sign"))
        if gate.entry_m == world.traffic.taken_entry_m() and stoppable:
            limits.append((to_line_m - GAP_TO_LINE_M, "vehicle"))
    lines_m = (gate.entry_m - front_m - GAP_TO_LINE_M for gate in world.course.gates if gate.exit_m > s_m)
    return limits, next(lines_m, math.inf)


def _path_action(world: World, from_m: float, to_m: float) -> PathAction:
    """From the route and the offset to it, so that a bend is not a lane change."""
    start_m, end_m = detour_m(world, np.array([from_m, to_m]))
    shift_m = (
        end_m - start_m + sum(3.5 * one.side for one in world.course.lane_changes if from_m < one.from_m + 5.0 < to_m)
    )
    if abs(shift_m) > 1.5:
        return PathAction.LEFT_CHANGE if shift_m > 0 else PathAction.RIGHT_CHANGE
    for gate in world.course.gates:
        if gate.command != Command.STRAIGHT and gate.entry_m + 3.0 < to_m and from_m < gate.exit_m - 4.0:
            return PathAction.LEFT_TURN if gate.command == Command.LEFT else PathAction.RIGHT_TURN
    return PathAction.STRAIGHT
