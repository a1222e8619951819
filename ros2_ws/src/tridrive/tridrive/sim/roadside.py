"""People on the pavement and parked cars, so that not everybody in sight is a hazard."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import KDTree

from tridrive.core.geometry import Array
from tridrive.sim.actors import CARS, Actor
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.roads import RoadMap

REACH_M = 18.0
ROOM_M, ROOM_FOR_HAZARDS_M = 6.5, 14.0


def roadside_actors(
    roads: RoadMap, route: Course, count: int, hazards_m: Array, rng: np.random.Generator
) -> list[Actor]:
    nearby = sorted(
        {node for found in roads.tree.query_ball_point(route.points_m[::10, :2], REACH_M) for node in found}
    )
    hazards = KDTree(np.vstack([hazards_m, route.line.points[:1]]))
    actors: list[Actor] = []
    for node in rng.choice(nearby, 2 * count):
        lane, side = roads.lane_of[node], -1 if rng.random() < 0.8 else 1
        edges_m = lane.width_m / 2 + np.cumsum([width_m for _, width_m in lane.verge.get(side, [])])
        places = [
            (kind, edge_m - width_m / 2)
            for (kind, width_m), edge_m in zip(lane.verge.get(side, []), edges_m, strict=True)
            if kind in ("Parking", "Sidewalk") and width_m >= (2.3 if kind == "Parking" else 1.5)
        ]
        if lane.junction is not None or not places or len(actors) == count:
            continue
        strip, away_m = places[rng.integers(len(places))]
        pose, look = roads.pose_of(node).moved(0.0, side * away_m), int(rng.integers(1000))
        crowded = any(pose.distance_m(other.pose) < ROOM_M for other in actors)
        if crowded or roads.tree.query(pose.xy)[0] < away_m - 0.2 or hazards.query(pose.xy)[0] < ROOM_FOR_HAZARDS_M:
            continue
        if strip == "Sidewalk":
            actors.append(
                Actor("pedestrian", pose.moved(0.0, 0.0, rng.choice([0, math.pi]) + rng.normal(0, 0.5)), look)
            )
        elif all(roads.lane_of[other].junction is None for other in roads.tree.query_ball_point(pose.xy, 8.0)):
            actors.append(Actor(str(rng.choice(CARS)), pose, look))
    return actors
