"""The true state of one route. Only the expert, the referee and the labeller may look at it."""

from __future__ import annotations

import math

import numpy as np

from tridrive.bench2drive.routes import RouteSpec, Weather
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.records import Control, EgoState
from tridrive.core.settings import Profile
from tridrive.sim import bicycle
from tridrive.sim.actors import Actor
from tridrive.sim.course import Gate, plan_course
from tridrive.sim.lights import Lights
from tridrive.sim.roads import RoadMap, load_roads
from tridrive.sim.scenarios import SCENARIOS, require_supported
from tridrive.sim.towns import town_file
from tridrive.sim.traffic import Traffic

MAP_MARGIN_M = 250.0
VISIBLE_M = 90.0
STOPPED_MPS = 0.1
STOP_LINE_REACH_M = 5.0


class World:
    def __init__(self, route: RouteSpec, profile: Profile, seed: int, town: RoadMap | None = None) -> None:
        """Pass `town` to drive many routes in one map without loading it again."""
        require_supported(route)
        self.route, self.vehicle, self.seed = route, profile.vehicle, seed
        self.step_s = 1 / profile.sim.rate_hz
        rng = np.random.default_rng(seed)
        try:
            if town is None:
                xy = route.keypoints_m[:, :2]
                bounds = (*(xy.min(axis=0) - MAP_MARGIN_M), *(xy.max(axis=0) + MAP_MARGIN_M))
                town = load_roads(town_file(route.town, profile.sim.towns), bounds)
            self.course = plan_course(town, route.keypoints_m)
            self.scenarios = [SCENARIOS[spec.type](spec, self.course, rng) for spec in route.scenarios]
        except InputError as error:
            raise InputError(f"route {route.id}: {error}") from error
        self.roads = town.near(self.course.points_m, VISIBLE_M)
        self.lights = Lights(town, rng)
        keep_clear = [point for scenario in self.scenarios for point in scenario.keep_clear_m]
        self._traffic = Traffic(self.roads, self.course, self.lights, profile.sim.traffic, keep_clear, rng)
        self._bystanders = self._place_bystanders(profile.sim.traffic // 2, rng)
        self.ego = EgoState(0, self.course.line.pose_at(-self.vehicle.centre_ahead_m), 0.0)
        self.ego_s_m = -self.vehicle.centre_ahead_m
        """How far along the route `base_link` is."""
        self.ego_left_m = 0.0
        self.stopped_at: set[Gate] = set()

    @property
    def time_s(self) -> float:
        return to_s(self.ego.stamp_ns)

    @property
    def actors(self) -> list[Actor]:
        return [*self._traffic.actors, *self._bystanders, *self._hazards]

    @property
    def weather(self) -> Weather:
        return self.route.weather_at(100 * self.ego_s_m / self.course.line.length_m)

    @property
    def _hazards(self) -> list[Actor]:
        return [actor for scenario in self.scenarios for actor in scenario.actors]

    def light(self, gate: Gate) -> str | None:
        return self.lights.state(gate.junction, gate.approach, self.time_s) if gate.signal == "light" else None

    def step(self, control: Control) -> None:
        self.ego = bicycle.advance(self.ego, control, self.vehicle, self.step_s)
        along, left = self.course.line.project(self.ego.pose_odom.xy, self.ego_s_m - 5.0, self.ego_s_m + 15.0)
        self.ego_s_m, self.ego_left_m = float(along[0]), float(left[0])
        front_m = self.ego_s_m + self.vehicle.front_m
        if self.ego.speed_mps < STOPPED_MPS:
            self.stopped_at |= {gate for gate in self.course.gates if abs(gate.entry_m - front_m) < STOP_LINE_REACH_M}
        for scenario in self.scenarios:
            scenario.step(self.step_s, self.ego_s_m + self.vehicle.centre_ahead_m, self.ego.speed_mps)
        obstacles = [self.vehicle.footprint(self.ego.pose_odom), *(actor.box for actor in self._hazards)]
        self._traffic.step(self.time_s, self.step_s, front_m, obstacles)

    def _place_bystanders(self, count: int, rng: np.random.Generator) -> list[Actor]:
        """People who stay on the pavement, so that not every person is a hazard."""
        people = []
        for s_m in rng.uniform(0, self.course.line.length_m, count):
            pose = self.course.line.pose_at(s_m, rng.choice([-1, 1]) * rng.uniform(5.0, 12.0))
            if self.roads.tree.query(pose.xy)[0] > 4.0:
                people.append(Actor("pedestrian", pose.moved(0, 0, rng.choice([0, math.pi])), int(rng.integers(1000))))
        return people
