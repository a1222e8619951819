"""When and where along its path the ego would touch somebody."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Array, Polyline, overlap, unit
from tridrive.core.records import EgoState
from tridrive.sim.actors import Actor
from tridrive.sim.expert.path import REACH_M, Path
from tridrive.sim.world import World

TICK_S, TICKS = 0.1, 100
TIMES_S = np.arange(1, TICKS + 1) * TICK_S
CELL_M = 0.5
CELLS = round(REACH_M / CELL_M)
ROOM_M = np.array([0.0, 0.0, 0.0, 0.5, 0.3])
"""Added to the ego's length and width."""
REACTION_S, YIELDING_MPS2, YIELDED_S = 0.3, 3.5, 3.0
"""Once the ego is in its lane, a driver behind reacts, brakes this hard, and after that long has matched its speed."""
IN_LANE_M, PULL_AWAY_MPS2 = 1.9, 2.0
_SOON = slice(0, round(40 / CELL_M), 4)


class Forecast:
    def __init__(self, world: World, ego: EgoState, path: Path) -> None:
        vehicle = world.vehicle
        along_m = np.arange(CELLS) * CELL_M
        yaws = path.line.yaw_at(along_m)
        centres_m = path.line.at(along_m) + vehicle.centre_ahead_m * unit(yaws)
        self._cells = (
            np.column_stack([centres_m, yaws, np.tile([vehicle.length_m, vehicle.width_m], (CELLS, 1))]) + ROOM_M
        )
        self._beyond_goal = along_m > path.goal_m
        self._entries_s: dict[Polyline, float] = {}
        self._speed_mps, self._soon_m = ego.speed_mps, along_m[_SOON]
        self._centre = vehicle.footprint(ego.pose_odom).centre
        self.touched = np.zeros((TICKS, CELLS), dtype=bool)
        """By somebody who moves."""
        movers = [
            (world.traffic.actors, math.inf),
            *(([*part.actors, *part.coming], part.over_m) for part in world.behaviours),
        ]
        for actors, over_m in movers:
            if tracks := [self._track(actor) for actor in actors if actor.speed_mps > 0.2]:
                rows = np.concatenate(tracks)
                boxes, cells = self._touching(rows[:, :5])
                matters = along_m[cells] < over_m - path.start_m + 2.0
                self.touched[rows[boxes[matters], 5].astype(int), cells[matters]] = True
        self.busy = np.zeros(CELLS, dtype=bool)
        """Where the ego would stand in the way of a stream."""
        for lane in (part.busy_path for part in world.behaviours if part.busy_path and path.start_m < part.over_m):
            s_m = np.arange(0.0, lane.length_m, 3.0)
            sizes_m = np.tile([3.0, 2.0], (len(s_m), 1))
            self.busy[self._touching(np.column_stack([lane.at(s_m), lane.yaw_at(s_m), sizes_m]))[1]] = True

    def _track(self, actor: Actor) -> Array:
        """Its box at each tick, with the tick's number in a sixth column."""
        travelled_m, valid = actor.speed_mps * TIMES_S, np.ones(TICKS, dtype=bool)
        if actor.path is None:
            places_m, yaws = (
                actor.pose.xy + travelled_m[:, None] * unit(actor.pose.yaw_rad),
                np.full(TICKS, actor.pose.yaw_rad),
            )
        else:
            ego = self._centre.seen_from(actor.pose)
            if actor.gives_way and ego.x_m > 0 and math.cos(ego.yaw_rad) > 0.5:
                enters_s = self._enters_s(actor.path)
                if enters_s == 0:
                    return np.zeros((0, 6))  # it is following the ego
                steady_s = np.minimum(TIMES_S, enters_s + REACTION_S)
                braking_s = np.minimum(TIMES_S - steady_s, actor.speed_mps / YIELDING_MPS2)
                travelled_m = actor.speed_mps * (steady_s + braking_s) - YIELDING_MPS2 * braking_s**2 / 2
                valid = TIMES_S - steady_s < YIELDED_S
            s_m = np.minimum(actor.s_m + travelled_m, max(actor.halt_m, actor.s_m))
            valid = valid & (s_m >= 0) & (s_m < actor.path.length_m)
            places_m, yaws = actor.path.at(s_m), actor.path.yaw_at(s_m)
        track = np.empty((TICKS, 6))
        track[:, :2], track[:, 2], track[:, 3:5], track[:, 5] = (
            places_m,
            yaws,
            (actor.length_m, actor.width_m),
            np.arange(TICKS),
        )
        return track[valid]

    def _enters_s(self, lane: Polyline) -> float:
        """When the ego would be in that lane, if it went now."""
        if lane not in self._entries_s:
            inside = np.abs(lane.project(self._cells[_SOON, :2])[1]) < IN_LANE_M
            way_m, speed = self._soon_m[inside.argmax()] if inside.any() else math.inf, self._speed_mps
            pulling_s = (math.sqrt(speed**2 + 2 * PULL_AWAY_MPS2 * way_m) - speed) / PULL_AWAY_MPS2
            self._entries_s[lane] = max(pulling_s, way_m / max(speed, 6.0))
        return self._entries_s[lane]

    def _touching(self, rows: Array) -> tuple[Array, Array]:
        """The pairs of a box and a cell that overlap."""
        group = 8  # cells are searched in groups, and tested one by one only in those that are near
        middles = self._cells[group // 2 :: group]
        x, y = rows[:, :1] - middles[:, 0], rows[:, 1:2] - middles[:, 1]
        boxes, groups = np.nonzero(x * x + y * y < (rows[:, 3:4] / 2 + 5.5) ** 2)
        grown = middles[groups] + [0, 0, 0, group * CELL_M + 0.5, 1.5]
        near = overlap(rows[boxes], grown)
        boxes, cells = np.repeat(boxes[near], group), (groups[near, None] * group + np.arange(group)).ravel()
        boxes, cells = boxes[cells < CELLS], cells[cells < CELLS]
        touching = overlap(rows[boxes], self._cells[cells]) & ~self._beyond_goal[cells]
        return boxes[touching], cells[touching]
