"""The true state of one route. No agent may look at it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tridrive.bench2drive.routes import RouteSpec, Weather
from tridrive.core import bicycle
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.records import Control, EgoState, RouteHint
from tridrive.core.settings import Profile
from tridrive.sim.actors import Actor
from tridrive.sim.lights import Lights
from tridrive.sim.maps.cache import route_map
from tridrive.sim.maps.course import Course, Gate
from tridrive.sim.maps.planner import plan_course
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.moment import Moment
from tridrive.sim.roadside import roadside_actors
from tridrive.sim.scenarios.catalogue import require_supported
from tridrive.sim.scenarios.scenario import Scenario
from tridrive.sim.scenarios.stage import Stage
from tridrive.sim.traffic import Traffic

VISIBLE_M = 90.0
STOPPED_MPS = 0.1
STOP_LINE_REACH_M = 5.0


class World:
    def __init__(self, route: RouteSpec, profile: Profile, seed: int, town: RoadMap | None = None) -> None:
        """`town` is the route's map, where the caller has it already."""
        require_supported(route)
        self.route, self.vehicle, self.seed = route, profile.vehicle, seed
        self.step_s, self.time_limit_s = 1 / profile.sim.rate_hz, profile.sim.time_limit_s
        # Each part has a stream of its own, so that more traffic does not change a hazard.
        light_rng, hazard_rng, traffic_rng, roadside_rng, look_rng = np.random.default_rng(
            [seed, *route.id.encode()]
        ).spawn(5)
        town = town or route_map(route, profile.sim.towns)
        try:
            planned = plan_course(town, route.keypoints_m)
            self.roads = town.near(planned.points_m, VISIBLE_M)
            self.course = Course(self.roads, [self.roads.same_node(town, node) for node in planned.nodes])
            self.lights = Lights(town, light_rng)
            self.scenarios = [
                Scenario(Stage(spec, self.roads, self.course, self.lights, hazard_rng)) for spec in route.scenarios
            ]
        except InputError as error:
            raise InputError(f"route {route.id}: {error}") from error
        self.behaviours = [behaviour for scenario in self.scenarios for behaviour in scenario.behaviours]
        keep_clear_m = np.vstack([np.zeros((0, 2)), *(behaviour.keep_clear_m for behaviour in self.behaviours)])
        self.traffic = Traffic(self.roads, self.course, self.lights, profile.sim.traffic, keep_clear_m, traffic_rng)
        hazards_m = np.array(
            [actor.pose.xy for part in self.behaviours for actor in part.actors if not actor.speed_mps]
        )
        self._roadside = roadside_actors(
            self.roads, self.course, profile.sim.traffic, hazards_m.reshape(-1, 2), roadside_rng
        )
        self.ego_s_m = -self.vehicle.centre_ahead_m
        """How far along the route `base_link` is."""
        self.ego_left_m = sum(behaviour.start_left_m for behaviour in self.behaviours)
        self.ego = EgoState(0, self.course.line.pose_at(self.ego_s_m, self.ego_left_m), 0.0)
        self.stopped_at: set[Gate] = set()
        self.look = int(look_rng.integers(1 << 31))
        """Seeds the scenery and the rain."""

    @property
    def time_s(self) -> float:
        return to_s(self.ego.stamp_ns)

    @property
    def actors(self) -> list[Actor]:
        return [*self.traffic.actors, *self._roadside, *(actor for part in self.behaviours for actor in part.actors)]

    @property
    def weather(self) -> Weather:
        return self.route.weather_at(100 * self.ego_s_m / self.course.line.length_m)

    def light(self, gate: Gate) -> str | None:
        return self.lights.at(gate, self.time_s)

    def along_m(self, ego: EgoState) -> float:
        """How far along the route the ego is, or a pose near it."""
        if ego is self.ego:
            return self.ego_s_m
        return float(self.course.line.project(ego.pose_odom.xy, self.ego_s_m - 10.0, self.ego_s_m + 10.0)[0][0])

    def hint(self, ego: EgoState) -> RouteHint:
        return self.course.hint(self.along_m(ego), ego.pose_odom)

    def step(self, control: Control) -> None:
        skid_rad = sum(behaviour.skid_rad for behaviour in self.behaviours)
        control = replace(control, steering_rad=control.steering_rad + skid_rad)
        climb_rad = float(self.roads.stance([self.ego.pose_odom])[1][0])
        self.ego = bicycle.advance(self.ego, control, self.vehicle, self.step_s, climb_rad)
        along, left = self.course.line.project(self.ego.pose_odom.xy, self.ego_s_m - 5.0, self.ego_s_m + 15.0)
        self.ego_s_m, self.ego_left_m = float(along[0]), float(left[0])
        front_m = self.ego_s_m + self.vehicle.front_m
        if self.ego.speed_mps < STOPPED_MPS:
            self.stopped_at |= {gate for gate in self.course.gates if abs(gate.entry_m - front_m) < STOP_LINE_REACH_M}
        footprint, centre_m = self.vehicle.footprint(self.ego.pose_odom), self.ego_s_m + self.vehicle.centre_ahead_m
        now = Moment(self.time_s, self.step_s, footprint, centre_m, self.ego.speed_mps, self.actors)
        for scenario in self.scenarios:
            scenario.step(now)
        self.traffic.step(now)
