"""A drivable path along the lane graph, and the planner that joins a route's points into one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array, Polyline, Pose, wrap_angle
from tridrive.core.records import Command, RouteHint
from tridrive.sim.roads import Lane, RoadMap

TURN_RAD = math.radians(35)
LANE_CHANGE_NODES = 10
LANE_CHANGE_COST_M = 5.0
MAX_OFF_ROAD_M = 6.0
TARGET_SPACING_M = 50.0
TARGET_REACHED_M = 4.0


@dataclass(frozen=True)
class Gate:
    """Where a course crosses a junction."""

    entry_m: float
    exit_m: float
    junction: int
    approach: tuple[int, bool] | None
    signal: str | None
    command: Command


class Course:
    def __init__(self, roads: RoadMap, nodes: Sequence[int]) -> None:
        self.points_m = roads.points_m[list(nodes)]
        self._roads = roads
        self._lanes = [roads.lane_of[node] for node in nodes]
        self._node_s_m = np.concatenate(
            [[0.0], np.cumsum(np.linalg.norm(np.diff(self.points_m[:, :2], axis=0), axis=1))]
        )
        even_m = np.linspace(0, self._node_s_m[-1], max(2, round(self._node_s_m[-1]) + 1))
        even = Polyline(self.points_m[:, :2]).at(even_m)
        even[3:-3] = gaussian_filter1d(even, 1.0, axis=0)[3:-3]  # rounds the corners of lane changes
        self.line = Polyline(even)
        if len(self.line.s_m) == len(even_m):
            self._node_s_m = np.interp(self._node_s_m, even_m, self.line.s_m)
        self.gates = self._gates(roads, nodes)
        self._targets = self._thinned()

    def lane_at(self, s_m: float) -> Lane:
        return self._lanes[int(np.searchsorted(self._node_s_m[1:], s_m, side="right"))]

    def kerb_m(self, s_m: float, side: int) -> float:
        """How far the road reaches to the left (1) or right (-1). An oncoming half counts as wide as this one."""
        lane = self.lane_at(s_m)
        reach_m = lane.width_m / 2
        while side in lane.neighbours:
            lane = self._roads.lanes[lane.neighbours[side]]
            reach_m += lane.width_m
        verge = lane.verge.get(side, [])
        if side > 0 and all(kind != "Sidewalk" for kind, _ in verge):
            return 2 * reach_m + self.kerb_m(s_m, -1)
        return reach_m + min(3.0, sum(width_m for kind, width_m in verge if kind != "Sidewalk"))

    def hint(self, s_m: float, base_link: Pose) -> RouteHint:
        """The next point of the route as CARLA thins it for its agents."""
        target_m, command = next(
            (target for target in self._targets if target[0] > s_m + TARGET_REACHED_M), (s_m + 10.0, Command.FOLLOW)
        )
        x, y = base_link.to_child(self.line.at(target_m))
        return RouteHint(command, (float(x), float(y)))

    def _gates(self, roads: RoadMap, nodes: Sequence[int]) -> list[Gate]:
        gates = []
        for junction, run in groupby(range(len(nodes)), key=lambda index: self._lanes[index].junction):
            if junction is None:
                continue
            inside = list(run)
            first, after = inside[0], min(inside[-1] + 1, len(nodes) - 1)
            turn = wrap_angle(roads.yaws_rad[nodes[after]] - roads.yaws_rad[nodes[first]])
            command = Command.STRAIGHT if abs(turn) < TURN_RAD else Command.LEFT if turn > 0 else Command.RIGHT
            lane = self._lanes[first]
            approach = roads.approach_of.get(lane.key)
            signal = lane.signal if approach and first else None
            gates.append(Gate(self._node_s_m[first], self._node_s_m[after], junction, approach, signal, command))
        return gates

    def _thinned(self) -> list[tuple[float, Command]]:
        marks = [(self.line.length_m, Command.FOLLOW)]
        for gate in self.gates:
            marks += [(gate.entry_m, gate.command), (gate.exit_m, Command.FOLLOW)]
        for index, (lane, following) in enumerate(zip(self._lanes, self._lanes[1:], strict=False)):
            for side, command in ((1, Command.CHANGE_LEFT), (-1, Command.CHANGE_RIGHT)):
                if lane.neighbours.get(side) == following.key:
                    marks += [(self._node_s_m[index], command), (self._node_s_m[index + 1], command)]
        targets, last_m = [], 0.0
        for s_m, command in sorted(marks):
            targets += [
                (float(gap_m), Command.FOLLOW) for gap_m in np.arange(last_m + TARGET_SPACING_M, s_m, TARGET_SPACING_M)
            ]
            targets.append((s_m, command))
            last_m = s_m
        return targets


def wander(roads: RoadMap, node: int, length_m: float, rng: np.random.Generator) -> list[int]:
    """Nodes along random turns, for that length or to a dead end."""
    lane = roads.lane_of[node]
    nodes = list(range(node, roads.nodes(lane.key).stop))
    while len(nodes) < length_m and lane.successors:
        lane = roads.lanes[lane.successors[rng.integers(len(lane.successors))]]
        nodes += roads.nodes(lane.key)
    return nodes[: int(length_m)]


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


def _lane_graph(roads: RoadMap) -> csr_matrix:
    edges: list[tuple[int, int, float]] = []
    for key, lane in roads.lanes.items():
        own = roads.nodes(key)
        edges += [(node, node + 1, 0.0) for node in own[:-1]]
        edges += [(own[-1], roads.first_node[successor], 0.0) for successor in lane.successors]
        for neighbour in lane.neighbours.values():
            landings = roads.nodes(neighbour)[LANE_CHANGE_NODES:]
            edges += [(node, landing, LANE_CHANGE_COST_M) for node, landing in zip(own, landings, strict=False)]
    table = np.array(edges)
    starts, ends = table[:, 0].astype(int), table[:, 1].astype(int)
    costs = np.linalg.norm(roads.points_m[starts] - roads.points_m[ends], axis=1) + table[:, 2] + 1e-3
    return csr_matrix((costs, (starts, ends)), shape=(len(roads.points_m),) * 2)
