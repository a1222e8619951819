"""Finds paths in the lane graph: through a route's points, or onwards and backwards from a node."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array, wrap_angle
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.roads import Lane, LaneKey, RoadMap

LANE_CHANGE_NODES = 10
LANE_CHANGE_COST_M, LATE_CHANGE_COST_M = 5.0, 40.0
MAX_OFF_ROAD_M = 6.0


def turn_rad(roads: RoadMap, key: LaneKey) -> float:
    """How far a lane turns to the left, with the rest of its way through a junction."""
    first = lane = roads.lanes[key]
    while (
        lane.successors and (following := roads.lanes[lane.successors[0]]).key[0] == key[0] and following is not first
    ):
        lane = following
    return wrap_angle(lane.yaws_rad[-1] - first.yaws_rad[0])


def _follow(roads: RoadMap, node: int, length_m: float, choose: Callable[[Sequence[LaneKey]], LaneKey]) -> list[int]:
    lane = roads.lane_of[node]
    nodes = list(range(node, roads.nodes(lane.key).stop))
    while len(nodes) < length_m and lane.successors:
        lane = roads.lanes[choose(lane.successors)]
        nodes += roads.nodes(lane.key)
    return nodes[: int(length_m)]


def wander(roads: RoadMap, node: int, length_m: float, rng: np.random.Generator) -> list[int]:
    """Nodes from this one along random turns, for that length or to a dead end."""
    return _follow(roads, node, length_m, lambda keys: keys[int(rng.integers(len(keys)))])


def straight_on(roads: RoadMap, node: int, length_m: float) -> list[int]:
    return _follow(roads, node, length_m, lambda keys: min(keys, key=lambda key: abs(turn_rad(roads, key))))


def leading_to(roads: RoadMap, node: int, length_m: float) -> list[int]:
    """The nodes before this one, in driving order, along the straightest way to it."""
    key = roads.lane_of[node].key
    nodes = list(range(roads.first_node[key], node))
    while len(nodes) < length_m and roads.predecessors[key]:
        key = min(roads.predecessors[key], key=lambda before: abs(turn_rad(roads, before)))
        nodes = [*roads.nodes(key), *nodes]
    return nodes[max(0, len(nodes) - int(length_m)) :]


def through(roads: RoadMap, node: int, before_m: float, after_m: float) -> list[int]:
    return leading_to(roads, node, before_m) + straight_on(roads, node, after_m)


def plan_course(roads: RoadMap, keypoints_m: Array) -> Course:
    """The shortest legal path through the points."""
    graph = _lane_graph(roads)
    candidates = [_candidates(roads, point) for point in keypoints_m]
    nodes: list[int] = []
    sources, reached_m = candidates[0], keypoints_m[0]
    for index, point in enumerate(keypoints_m[1:], start=1):
        direct_m = float(np.linalg.norm(point[:2] - reached_m[:2]))
        last = index == len(keypoints_m) - 1
        # Lanes overlap in a junction, so a point there does not say which one is meant.
        if not last and (direct_m < 5.0 or roads.lane_of[candidates[index][0]].junction is not None):
            continue
        cost, previous, _ = dijkstra(graph, indices=sources, return_predecessors=True, min_only=True)
        off_m = np.linalg.norm(roads.points_m[candidates[index], :2] - point[:2], axis=1)
        goal = candidates[index][int(np.argmin(cost[candidates[index]] + 10 * off_m))]
        if nodes and direct_m < 15.0 and cost[goal] > 60.0:
            continue  # published routes sometimes step back a few metres
        if not np.isfinite(cost[goal]):
            raise InputError(f"no lane leads to position {index + 1} (x={point[0]:.1f}, y={-point[1]:.1f})")
        leg = [goal]
        while previous[leg[-1]] >= 0:
            leg.append(int(previous[leg[-1]]))
        nodes = nodes[:-1] + leg[::-1]
        sources, reached_m = [goal], point
    if len(nodes) < 5:
        raise InputError("its positions are less than 5 m apart")
    return Course(roads, nodes)


def _candidates(roads: RoadMap, point_m: Array) -> list[int]:
    """The nearest node of each lane that the point may lie on, nearest first."""
    nodes = np.array(roads.tree.query_ball_point(point_m[:2], MAX_OFF_ROAD_M), dtype=int)
    if not len(nodes):
        raise InputError(f"position x={point_m[0]:.1f}, y={-point_m[1]:.1f} is not on a road of this town")
    distances = np.linalg.norm(roads.points_m[nodes] - point_m, axis=1)
    nearest: dict[Lane, int] = {}
    for index in np.argsort(distances):
        if distances[index] < distances.min() + 0.6:
            nearest.setdefault(roads.lane_of[nodes[index]], int(nodes[index]))
    return list(nearest.values())


def _late_changes(roads: RoadMap, own: range, side: int) -> list[tuple[int, int, float]]:
    """From the very end of a lane into what follows the lanes beside it, as CARLA's routes take some exits."""
    edges, lane, crossed = [], roads.lane_of[own[0]], 0
    while side in lane.neighbours:
        lane, crossed = roads.lanes[lane.neighbours[side]], crossed + 1
        for key in lane.successors:
            landings = straight_on(roads, roads.first_node[key], crossed * LANE_CHANGE_NODES)
            edges.append((own[-1], landings[-1], crossed * LATE_CHANGE_COST_M))
    return edges


@lru_cache(maxsize=1)
def _lane_graph(roads: RoadMap) -> csr_matrix:
    edges: list[tuple[int, int, float]] = []
    for key, lane in roads.lanes.items():
        own = roads.nodes(key)
        edges += [(node, node + 1, 0.0) for node in own[:-1]]
        edges += [(own[-1], roads.first_node[successor], 0.0) for successor in lane.successors]
        for side, neighbour in lane.neighbours.items():
            landings = roads.nodes(neighbour)[LANE_CHANGE_NODES:]
            edges += [(node, landing, LANE_CHANGE_COST_M) for node, landing in zip(own, landings, strict=False)]
            edges += _late_changes(roads, own, side)
    # A sparse matrix would add up the costs of two edges between the same nodes.
    table = np.array(list({edge[:2]: edge for edge in edges}.values()))
    starts, ends = table[:, 0].astype(int), table[:, 1].astype(int)
    costs = np.linalg.norm(roads.points_m[starts] - roads.points_m[ends], axis=1) + table[:, 2] + 1e-3
    return csr_matrix((costs, (starts, ends)), shape=(len(roads.points_m),) * 2)
