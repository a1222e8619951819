"""Behaviours in which somebody crosses the ego's way, timed to meet it."""

from __future__ import annotations

import numpy as np

from tridrive.core.records import Command
from tridrive.sim.actors import CARS, EMERGENCY_VEHICLES, Actor
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import through
from tridrive.sim.moment import Moment
from tridrive.sim.scenarios.stage import Behaviour, Stage

_BLOCKERS = {"static.prop.advertisement": "billboard", "static.prop.container": "container"}
BEYOND_M = 8.0
"""How far past the middle of the ego's lane a crosser goes before leaving the world."""


class Crossing(Behaviour):
    """People or cyclists wait at the kerb, and set off so as to be in the lane when the ego is."""

    def __init__(self, stage: Stage, at_m: float, reaction_s: float, nearest_m: float) -> None:
        super().__init__()
        self._stage, self._at_m, self._reaction_s, self._nearest_m = stage, at_m, reaction_s, nearest_m
        self._plans: dict[Actor, tuple[float, float]] = {}
        self._started = False
        self.keep_clear_m = stage.lane_points_m(at_m, at_m)

    def add(self, kind: str, ahead_m: float, left_m: float, speed_mps: float, angle_deg: float = 0.0) -> None:
        actor = self._stage.actor(kind, self._at_m + ahead_m, left_m, -np.sign(left_m) * (90 + angle_deg))
        self.actors.append(actor)
        self._plans[actor] = (speed_mps, abs(left_m) + BEYOND_M)
        self._reaction_s = max(self._reaction_s, (abs(left_m) - 1.0) / speed_mps)

    def step(self, now: Moment) -> None:
        self._started |= now.arrives(self._at_m, self._reaction_s, self._nearest_m)
        for actor, (speed_mps, way_m) in self._plans.items():
            if self._started and actor in self.actors:
                actor.move(speed_mps, now.step_s)
                if actor.s_m > way_m:
                    self.actors.remove(actor)


def hidden_walker(stage: Stage, *, behind_car: bool) -> Crossing:
    at_m, side = stage.ahead_m(12.0), stage.side()
    crossing = Crossing(stage, at_m, 2.1, 6.0)
    if behind_car:
        blocker, left_m = stage.pick(CARS), side * max(2.4, abs(stage.course.beside_m(at_m, side)))
    else:
        blocker = _BLOCKERS.get(stage.text("blocker_model", ""), "kiosk")
        left_m = side * (stage.course.kerb_m(at_m, side) + 1.0)
    crossing.actors.append(stage.actor(blocker, at_m, left_m))
    angle_deg = stage.number("crossing_angle", 0.0, -80.0, 80.0)
    crossing.add("pedestrian", crossing.actors[0].length_m / 2 + 0.7, left_m, 2.0, angle_deg)
    return crossing


def walkers_before_junction(stage: Stage) -> Crossing:
    at_m = stage.gate.entry_m
    crossing, kerb_m = Crossing(stage, at_m, 3.5, 12.0), stage.course.kerb_m(at_m - 2.0, -1)
    for ahead_m, back_m in ((0.4, 1.3), (1.1, 2.0), (1.8, 0.6)):
        crossing.add("pedestrian", ahead_m, -kerb_m - back_m, stage.rng.uniform(1.3, 2.0))
    return crossing


def crosser_after_junction(stage: Stage, kind: str) -> Crossing:
    """A cyclist comes from the right, a little way on. A pedestrian comes at the exit, from the outside of the turn."""
    gate, walks = stage.gate, kind == "pedestrian"
    at_m, side = gate.exit_m + (1.0 if walks else 11.0), 1 if walks and gate.command == Command.RIGHT else -1
    crossing = Crossing(stage, at_m, 2.2 if walks else 1.8, 6.0)
    crossing.add(kind, 0.0, side * (stage.course.kerb_m(at_m, side) + 1.2), 1.8)
    return crossing


class Runner(Behaviour):
    """An emergency vehicle races through the junction, whatever its signal says."""

    SPEED_MPS, MEET_S, NEAREST_M, BEYOND_M = 60 / 3.6, 2.2, 12.0, 60.0

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        roads, gate = stage.roads, stage.gate
        own_m = np.arange(gate.entry_m, gate.exit_m + 2.0)
        own = stage.course.line.at(own_m)
        ways = []
        for lane in stage.entries(stage.direction("left", "right", "opposite")):
            path = Course(roads, through(roads, roads.first_node[lane.key], 50.0, 90.0)).line
            apart_m = np.linalg.norm(own[:, None] - path.points, axis=-1)
            ours, theirs = np.argwhere(apart_m <= max(1.0, apart_m.min()))[0]
            ways.append((apart_m.min() > 2.0, own_m[ours], path.s_m[theirs], path))
        _, self._meet_m, meet_m, path = min(ways, key=lambda way: way[0])  # the straightest that crosses the route
        self._vehicle = Actor.on(
            path, max(0.0, meet_m - self.SPEED_MPS * self.MEET_S), stage.pick(EMERGENCY_VEHICLES), stage.look()
        )
        self._meet_s, self._gone_m = (
            (meet_m - self._vehicle.s_m) / self.SPEED_MPS,
            min(meet_m + self.BEYOND_M, path.length_m),
        )
        self.actors, self.keep_clear_m = [self._vehicle], path.points

    def step(self, now: Moment) -> None:
        if self.actors and (self._vehicle.speed_mps or now.arrives(self._meet_m, self._meet_s, self.NEAREST_M)):
            self._vehicle.move(self.SPEED_MPS, now.step_s)
            self.actors = self.actors if self._vehicle.s_m < self._gone_m else []
