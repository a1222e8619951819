"""A drivable path along the lane graph."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d

from tridrive.core.geometry import Array, Polyline, Pose, smoothstep, wrap_angle
from tridrive.core.records import Command, RouteHint
from tridrive.core.route_hints import TURN_RAD, hint_along, thinned
from tridrive.sim.maps.roads import Approach, Lane, RoadMap

LANE_CHANGE_SMOOTHING_M = 5


@dataclass(frozen=True)
class Gate:
    """Where a course crosses a junction."""

    entry_m: float
    exit_m: float
    junction: int
    approach: Approach | None
    signal: str | None
    command: Command


@dataclass(frozen=True)
class LaneChange:
    from_m: float
    to_m: float
    side: int


class Course:
    def __init__(self, roads: RoadMap, nodes: Sequence[int]) -> None:
        self.nodes = list(nodes)
        self.points_m = roads.points_m[self.nodes]
        self._roads = roads
        self._lanes = [roads.lane_of[node] for node in nodes]
        changes = [
            (index, 1 if roads.pose_of(nodes[index + 1]).seen_from(roads.pose_of(nodes[index])).y_m > 0 else -1)
            for index, (lane, following) in enumerate(pairwise(self._lanes))
            if lane is not following and following.key not in lane.successors
        ]
        raw_m = np.append(0.0, np.cumsum(np.linalg.norm(np.diff(self.points_m[:, :2], axis=0), axis=1)))
        even_m = np.linspace(0, raw_m[-1], max(2, round(raw_m[-1]) + 1))
        self.line = Polyline(_rounded(self.points_m, even_m, [raw_m[index : index + 2].mean() for index, _ in changes]))
        self._node_s_m = np.interp(raw_m, even_m, self.line.s_m) if len(self.line.s_m) == len(even_m) else raw_m
        self.lane_changes = [
            LaneChange(self._node_s_m[index], self._node_s_m[index + 1], side) for index, side in changes
        ]
        self.gates = self._gates()

    def node_at(self, s_m: float) -> int:
        return self.nodes[int(np.searchsorted(self._node_s_m[1:], s_m, side="right"))]

    def lane_at(self, s_m: float) -> Lane:
        return self._roads.lane_of[self.node_at(s_m)]

    def node_beside(self, s_m: float, side: int) -> int | None:
        """Of the driving lane that touches this one on the left (1) or the right (-1), whichever way it runs."""
        here, width_m = self._roads.pose_of(self.node_at(s_m)), self.lane_at(s_m).width_m
        spot = here.moved(0.0, side * width_m).xy
        parallel = [
            node
            for node in self._roads.tree.query_ball_point(spot, 1.2)
            if abs(math.cos(self._roads.yaws_rad[node] - here.yaw_rad)) > 0.95
        ]
        return min(parallel, key=lambda node: math.dist(self._roads.points_m[node, :2], spot), default=None)

    def is_two_way(self, s_m: float) -> bool:
        """Whether the next lane on the left is an oncoming one."""
        node = self.node_beside(s_m, 1)
        return node is not None and math.cos(self._roads.yaws_rad[node] - self.line.pose_at(s_m).yaw_rad) < 0

    def beside_m(self, s_m: float, side: int) -> float:
        """How far left the middle of the next lane or strip on that side is; negative on the right."""
        lane, node = self.lane_at(s_m), self.node_beside(s_m, side)
        strips = lane.verge.get(side) or [("Driving", (lane if node is None else self._roads.lane_of[node]).width_m)]
        return side * (lane.width_m + strips[0][1]) / 2

    def kerb_m(self, s_m: float, side: int) -> float:
        """How far the road reaches to the left (1) or right (-1). An oncoming half counts as wide as this one."""
        lane = self.lane_at(s_m)
        reach_m = lane.width_m / 2
        while side in lane.neighbours:
            lane = self._roads.lanes[lane.neighbours[side]]
            reach_m += lane.width_m
        verge = lane.verge.get(side, [])
        if side > 0 and not verge:
            return 2 * reach_m + self.kerb_m(s_m, -1)
        return reach_m + min(3.0, sum(width_m for kind, width_m in verge if kind != "Sidewalk"))

    def hint(self, s_m: float, base_link: Pose) -> RouteHint:
        return hint_along(self.line, self.targets, s_m, base_link)

    def _gates(self) -> list[Gate]:
        gates, roads, nodes = [], self._roads, self.nodes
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

    @cached_property
    def targets(self) -> list[tuple[float, Command]]:
        marks = [(self.line.length_m, Command.FOLLOW)]
        for gate in self.gates:
            marks += [(gate.entry_m, gate.command), (gate.exit_m, Command.FOLLOW)]
        for change in self.lane_changes:
            command = Command.CHANGE_LEFT if change.side > 0 else Command.CHANGE_RIGHT
            marks += [(change.from_m, command), (change.to_m, command)]
        return thinned(marks)


def _rounded(points_m: Array, even_m: Array, changes_m: Sequence[float]) -> Array:
    """Evenly spaced points, with lane changes drawn out so that a car can drive them."""
    even = Polyline(points_m[:, :2]).at(even_m)
    even[3:-3] = gaussian_filter1d(even, 1.0, axis=0)[3:-3]
    if changes_m:
        reach = 4 * LANE_CHANGE_SMOOTHING_M
        padded = np.pad(even, ((reach, reach), (0, 0)), mode="reflect", reflect_type="odd")  # keeps both ends in place
        smooth = gaussian_filter1d(padded, LANE_CHANGE_SMOOTHING_M, axis=0)[reach:-reach]
        nearest_m = np.abs(even_m[:, None] - changes_m).min(axis=1)
        even += (smooth - even) * (1 - smoothstep((nearest_m - 10.0) / 10.0))[:, None]
    return even
