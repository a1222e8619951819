"""Behaviours that put something in the ego's lane."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.core.records import SITUATION_OF
from tridrive.sim.actors import CARS, KINDS, Actor
from tridrive.sim.moment import Moment
from tridrive.sim.scenarios.stage import Behaviour, Detour, Stage

Prop = tuple[str, float, float, float]
"""Its kind, the metres ahead, the share of half a lane towards the hazard's side, and the degrees it is turned."""
PASSING_ROOM_M = 1.6
"""From the edge of something to the middle of a car that passes it."""


def placed(stage: Stage, props: Sequence[Prop], at_m: float, side: int) -> list[Actor]:
    half_m = stage.course.lane_at(at_m).width_m / 2
    return [
        stage.actor(stage.pick(CARS) if kind == "car" else kind, at_m + ahead_m, side * share * half_m, side * turn_deg)
        for kind, ahead_m, share, turn_deg in props
    ]


class Blockage(Behaviour):
    """The lane is closed for good, and the way past is the next lane."""

    def __init__(self, stage: Stage, props: Sequence[Prop], distance_m: float, *, signposted: bool = False) -> None:
        super().__init__()
        at_m, side = stage.ahead_m(distance_m), stage.side()
        self.actors = placed(stage, props, at_m, side)
        reaches_m = [(at_m + prop[1], actor.length_m / 2) for prop, actor in zip(props, self.actors, strict=True)]
        from_m, to_m = min(s_m - half_m for s_m, half_m in reaches_m), max(s_m + half_m for s_m, half_m in reaches_m)
        situation = SITUATION_OF[self.actors[0].category]
        self.detour = Detour(from_m, to_m, stage.course.beside_m(at_m, -side), situation)
        self.keep_clear_m = stage.lane_points_m(from_m, to_m)
        if signposted:
            left_m = side * (stage.course.kerb_m(stage.trigger_m, side) + 0.6)
            self.actors.append(stage.actor("warning_sign", stage.trigger_m, left_m))


class StalledCar(Behaviour):
    """It bars the junction's exit until the ego has been close for a while."""

    CLOSE_M, WAIT_S = 13.0, 10.0

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._at_m = stage.gate.exit_m + 5.0
        self.actors = placed(stage, [("car", 0, 0, 0)], self._at_m, -1)
        self.keep_clear_m = stage.lane_points_m(self._at_m - 2.0, self._at_m + 2.0)
        self._left_s, self._close = self.WAIT_S, False

    def step(self, now: Moment) -> None:
        self._close |= self._at_m - now.ego_m < self.CLOSE_M
        self._left_s -= now.step_s if self._close else 0.0
        self.actors = self.actors if self._left_s > 0 else []


class OpeningDoor(Behaviour):
    """A parked car's door swings into the lane as the ego comes."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._at_m, side = stage.ahead_m(50.0), stage.side()
        car, beside_m = stage.pick(CARS), abs(stage.course.beside_m(self._at_m, side))
        half_car_m = KINDS[car].size_m[1] / 2
        strip_m = 2 * beside_m - stage.course.lane_at(self._at_m).width_m
        away_m = beside_m - (strip_m - half_car_m) / 4  # it is parked carelessly
        self.actors = [stage.actor(car, self._at_m, side * away_m)]
        self._door = stage.actor("door", self._at_m + 0.6, side * (away_m - half_car_m - 0.5), side * 65.0)
        self._door.look = self.actors[0].look
        tip_m = away_m - half_car_m - 1.05
        self._way_round = Detour(
            self._at_m - 1.0, self._at_m + 2.0, -side * max(0.5, PASSING_ROOM_M - tip_m), "vehicle"
        )
        self.keep_clear_m = np.array([stage.course.line.at(self._at_m), self.actors[0].pose.xy])

    def step(self, now: Moment) -> None:
        if self.detour is None and now.arrives(self._at_m, 3.0, 10.0):
            self.actors.append(self._door)
            self.detour = self._way_round


class ParkedStart(Behaviour):
    """The ego starts in the parking strip, between two cars."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        side, at_m = stage.side(), stage.trigger_m
        if at_m > 3.0:
            raise stage.fault("the trigger point must be the start of the route")
        self.start_left_m = stage.course.beside_m(at_m, side) + side * 0.3
        places_m = (
            stage.number("front_vehicle_distance", 20.0, 6.0),
            -stage.number("behind_vehicle_distance", 10.0, 6.0),
        )
        self.actors = [stage.actor(stage.pick(CARS), at_m + ahead_m, self.start_left_m) for ahead_m in places_m]
        self.detour = Detour(-100.0, -2.5, self.start_left_m, "vehicle")


class Skid(Behaviour):
    """Three patches of dirt, each of which pulls the steering aside."""

    PATCHES_M, REACH_M, PULL_RAD, SPREAD_RAD = (14.0, 48.0, 74.0), 2.0, 0.067, 0.018

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._rng = stage.rng
        self.actors = [stage.actor("dirt", stage.trigger_m + ahead_m) for ahead_m in self.PATCHES_M]
        self._pulls_rad = stage.rng.choice([-self.PULL_RAD, self.PULL_RAD], len(self.actors))

    def step(self, now: Moment) -> None:
        self.skid_rad = sum(
            self._rng.normal(pull_rad, self.SPREAD_RAD)
            for patch, pull_rad in zip(self.actors, self._pulls_rad, strict=True)
            if patch.pose.distance_m(now.ego.centre) < self.REACH_M
        )
