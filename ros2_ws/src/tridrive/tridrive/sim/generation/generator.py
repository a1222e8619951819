"""Draws routes until each has a site that fits its scenario type and is clear of the routes to avoid."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from tridrive.bench2drive.routes import RouteSpec, ScenarioSpec
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import Profile
from tridrive.sim.generation.recipes import RECIPES
from tridrive.sim.generation.sites import Place, Rng
from tridrive.sim.generation.weather import draw_weather
from tridrive.sim.maps.cache import bounds_of, prepare_maps, route_map
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.opendrive import Town
from tridrive.sim.maps.planner import plan_course
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.maps.towns import town_file
from tridrive.sim.world import World

CLEARANCE_M = 25.0
WINDOW_M = 450.0
"""Half the side of a piece of town in which sites are looked for."""
WINDOWS, TRIES_A_WINDOW = 60, 250
KEYPOINT_EVERY = 20


@dataclass(frozen=True)
class Order:
    count: int
    towns: tuple[str, ...]
    types: tuple[str, ...]
    weathers: tuple[str, ...] = ()
    seed: int = 0
    prefix: str = "route"
    avoid: Sequence[RouteSpec] = ()


def generate(order: Order, profile: Profile, on_route: Callable[[], None] = lambda: None) -> list[RouteSpec]:
    """The types take turns. A type that one town has no place for is looked for in the others, and else left out."""
    prepare_maps([route for route in order.avoid if route.town in order.towns], profile.sim.towns)
    towns, found = order.towns, dict[int, RouteSpec]()
    first_towns = np.random.default_rng(order.seed).integers(len(towns), size=order.count)
    exhausted: dict[str, set[str]] = defaultdict(set)
    for sweep in range(2):
        for number, name in enumerate(towns):
            wanted = [
                index
                for index in range(order.count)
                if index not in found
                and (sweep or first_towns[index] <= number)
                and _type_of(order, index) not in exhausted[name]
            ]
            finder = _Finder(name, order, profile) if wanted else None
            for index in wanted:
                route = None if finder is None or _type_of(order, index) in exhausted[name] else finder.route(index)
                if route is None:
                    exhausted[name].add(_type_of(order, index))
                else:
                    found[index] = route
                    on_route()
    return [found[index] for index in sorted(found)]


def _type_of(order: Order, index: int) -> str:
    return order.types[index % len(order.types)]


class _Finder:
    def __init__(self, name: str, order: Order, profile: Profile) -> None:
        self._name, self._order, self._town = name, order, Town(town_file(name, profile.sim.towns))
        self._profile = profile.model_copy(update={"sim": profile.sim.model_copy(update={"traffic": 0})})
        avoided = [
            plan_course(route_map(route, profile.sim.towns), route.keypoints_m).line.points
            for route in order.avoid
            if route.town == name
        ]
        self._avoided = KDTree(np.vstack([np.zeros((0, 2)), *avoided]))
        starts_m = self._town.lane_starts_m
        small = np.ptp(starts_m, axis=0).max() < 4 * WINDOW_M
        centres_m = np.random.default_rng([order.seed, zlib.crc32(name.encode())]).choice(starts_m, WINDOWS)
        self._bounds = (
            [(-1e6, -1e6, 1e6, 1e6)]
            if small
            else [(*(centre - WINDOW_M), *(centre + WINDOW_M)) for centre in centres_m]
        )
        self._windows: dict[int, tuple[RoadMap, Array]] = {}

    def route(self, index: int) -> RouteSpec | None:
        kind, rng = _type_of(self._order, index), np.random.default_rng([self._order.seed, index])
        for roads, node in self._spots(rng):
            place = RECIPES[kind].site(roads, node, rng)
            if place is None or self._avoided.query(roads.points_m[place.nodes, :2])[0].min() < CLEARANCE_M + 1.0:
                continue
            route = self._written(f"{self._order.prefix}-{index:04d}", kind, roads, place, rng)
            try:
                world = World(route, self._profile, 0, self._town.crop(bounds_of(route)))
            except InputError:
                continue
            planned_m = KDTree(world.course.line.points).query(roads.points_m[place.nodes, :2])[0]
            if (
                abs(world.course.line.length_m - len(place.nodes)) < 35.0
                and planned_m.max() < 4.0
                and _is_hazard(world)
            ):
                return route
        return None

    def _spots(self, rng: Rng) -> Iterator[tuple[RoadMap, int]]:
        """Half of them start a junction lane, since those are a small part of all nodes."""
        rounds = rng.permutation(len(self._bounds)) if len(self._bounds) > 1 else [0] * 12
        for window in map(int, rounds):
            if window not in self._windows:
                roads = self._town.crop(self._bounds[window])
                self._windows[window] = roads, np.array([roads.first_node[key] for key in roads.approach_of] or [0])
            roads, entries = self._windows[window]
            for attempt in range(TRIES_A_WINDOW):
                yield roads, int(rng.choice(entries) if attempt % 2 else rng.integers(len(roads.points_m)))

    def _written(self, route_id: str, kind: str, roads: RoadMap, place: Place, rng: Rng) -> RouteSpec:
        """As precise as its XML, so that what is checked here is what is read back."""
        nodes, course = place.nodes, Course(roads, place.nodes)
        ends = [
            index + step
            for index, (one, following) in enumerate(pairwise(nodes))
            for step in (0, 1)
            if np.linalg.norm(roads.points_m[one] - roads.points_m[following]) > 3.0
        ]
        kept = sorted({*range(0, len(nodes) - 6, KEYPOINT_EVERY), *ends, len(nodes) - 1})
        trigger = course.node_at(place.trigger_m)
        parameters = {**place.parameters, **RECIPES[kind].parameters(rng)}
        scenario = ScenarioSpec(
            f"{kind}_1", kind, roads.points_m[trigger].round(1), parameters, float(roads.yaws_rad[trigger])
        )
        weather = draw_weather(rng, self._order.weathers)
        return RouteSpec(route_id, self._name, course.points_m[kept].round(1), (scenario,), ((0.0, weather),))


def _is_hazard(world: World) -> bool:
    """Whatever is meant to cross or join the route really comes near it."""
    route = KDTree(world.course.line.points)
    ways = [part.keep_clear_m for part in world.behaviours[:1] if len(part.keep_clear_m)]
    return all(route.query(points_m)[0].min() < 3.0 for points_m in ways)
