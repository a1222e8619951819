"""Random routes with hazards and weather, for training and validation."""

from __future__ import annotations

import numpy as np

from tridrive.bench2drive.routes import RouteSpec, ScenarioSpec, Weather
from tridrive.core.errors import InputError
from tridrive.sim.course import Course, wander
from tridrive.sim.roads import RoadMap

TRAINING_TOWNS = ("Town01", "Town03", "Town05", "Town06", "Town07", "Town10HD")
VALIDATION_TOWNS = ("Town02", "Town05", "Town10HD")
"""Town04 is in neither, so that its Bench2Drive routes stay a fair test."""


def generate_route(route_id: str, town: str, roads: RoadMap, rng: np.random.Generator) -> RouteSpec:
    wanted = rng.choice(["BlockedIntersection", "ConstructionObstacle", "DynamicObjectCrossing"], p=[0.25, 0.45, 0.3])
    for attempt in range(400):
        nodes = wander(roads, int(rng.integers(len(roads.points_m))), rng.uniform(100, 150), rng)
        if len(nodes) < 90 or any(roads.lane_of[node].junction is not None for node in (*nodes[:10], nodes[-1])):
            continue
        course = Course(roads, nodes)
        if not course.gates and rng.random() < 0.7:
            continue  # junctions are where a planner goes wrong
        # A town without a second lane has no place for a work zone.
        scenario = _scenario(str(wanted) if attempt < 200 else "DynamicObjectCrossing", course, rng)
        if scenario is not None:
            keypoints = course.points_m[[*range(0, len(nodes) - 4, 4), -1]]
            return RouteSpec(route_id, town, keypoints, (scenario,), ((0.0, _weather(rng)), (100.0, _weather(rng))))
    raise InputError(f"{town} has no road long enough for a route")


def _scenario(kind: str, course: Course, rng: np.random.Generator) -> ScenarioSpec | None:
    at_m = rng.uniform(40, course.line.length_m - 30)
    trigger = np.append(course.line.at(5.0), 0.0)
    if kind == "BlockedIntersection":
        fits = bool(course.gates) and course.gates[0].exit_m < course.line.length_m - 20
        return ScenarioSpec(kind, kind, trigger, {}) if fits else None
    side = 1 if rng.random() < 0.3 else -1
    if kind == "ConstructionObstacle":
        fits = all(-side in course.lane_at(at_m + ahead_m).neighbours for ahead_m in range(-28, 24, 3))
    else:
        fits = course.lane_at(at_m).junction is None and course.kerb_m(at_m, side) < 7.0
    parameters = {"distance": f"{at_m - 5:.0f}", "direction": "left" if side > 0 else "right"}
    return ScenarioSpec(kind, kind, trigger, parameters) if fits else None


def _weather(rng: np.random.Generator) -> Weather:
    sky = rng.choice(["clear", "rain", "fog"], p=[0.56, 0.24, 0.2])
    return Weather(
        cloudiness=rng.uniform(0, 70) if sky == "clear" else rng.uniform(50, 100),
        precipitation=rng.uniform(50, 100) if sky == "rain" else rng.choice([0.0, 60.0]) if sky == "fog" else 0.0,
        fog_density=rng.uniform(50, 90) if sky == "fog" else rng.uniform(0, 8),
        sun_altitude_angle=rng.uniform(30, 70) if rng.random() < 0.62 else rng.uniform(-30, 20),
    )
