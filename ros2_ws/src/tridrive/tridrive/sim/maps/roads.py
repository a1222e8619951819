"""A piece of a town: its lanes as arrays, and the height of its ground."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from tridrive.core.geometry import Array, Pose, unit

SPACING_M = 1.0
OTHER_LEVEL_M = 3.0
LaneKey = tuple[int, int, int]
"""Road, section and lane."""
Approach = tuple[int, bool]
"""The road, and the direction on it, from which a junction is entered."""


@dataclass(eq=False)
class Lane:
    key: LaneKey
    points_m: Array
    """N x 3, in the direction of travel."""
    yaws_rad: Array
    width_m: float
    junction: int | None
    signal: str | None
    """What guards the entry to this junction lane: `light`, `stop` or `yield`."""
    successors: list[LaneKey]
    neighbours: dict[int, LaneKey] = field(default_factory=dict)
    """Lanes of the same direction, to the left (1) and the right (-1)."""
    markings: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Type and colour, by side."""
    verge: dict[int, list[tuple[str, float]]] = field(default_factory=dict)
    """Type and width of what lies between this lane and the edge of the road, by side."""

    def parking_m(self, side: int) -> float:
        """The width of the parking strip on that side."""
        return sum(width_m for kind, width_m in self.verge.get(side, []) if kind == "Parking")


class RoadMap:
    """Lanes, and their sample points numbered as the nodes of one graph. No lane refers to one that is missing."""

    def __init__(self, lanes: Iterable[Lane]) -> None:
        given = {lane.key: lane for lane in lanes}
        # A signal stands over the lane before the junction, but files may name only some of the ways on from it.
        signals = {
            key: signal
            for lane in given.values()
            for signal in sorted(
                {given[key].signal or "" for key in lane.successors if key in given} - {""}, reverse=True
            )
            for key in lane.successors
        }
        self.lanes = {
            key: replace(
                lane,
                signal=lane.signal or (signals.get(key) if lane.junction is not None else None),
                successors=[other for other in lane.successors if other in given],
                neighbours={side: other for side, other in lane.neighbours.items() if other in given},
            )
            for key, lane in sorted(given.items())
        }
        sizes = [len(lane.points_m) for lane in self.lanes.values()]
        self.first_node = dict(zip(self.lanes, np.cumsum([0, *sizes]).tolist(), strict=False))
        self.lane_of = [lane for lane in self.lanes.values() for _ in range(len(lane.points_m))]
        self.points_m = np.concatenate([lane.points_m for lane in self.lanes.values()])
        self.yaws_rad = np.concatenate([lane.yaws_rad for lane in self.lanes.values()])
        self.tree = KDTree(self.points_m[:, :2])

    def nodes(self, key: LaneKey) -> range:
        return range(self.first_node[key], self.first_node[key] + len(self.lanes[key].points_m))

    def same_node(self, other: RoadMap, node: int) -> int:
        """This map's number for a node of another."""
        key = other.lane_of[node].key
        return int(self.first_node[key] + node - other.first_node[key])

    def pose_of(self, node: int) -> Pose:
        x, y, _ = self.points_m[node].tolist()
        return Pose(x, y, float(self.yaws_rad[node]))

    @cached_property
    def predecessors(self) -> dict[LaneKey, list[LaneKey]]:
        found: dict[LaneKey, list[LaneKey]] = {key: [] for key in self.lanes}
        for lane in self.lanes.values():
            for key in lane.successors:
                found[key].append(lane.key)
        return found

    @cached_property
    def approach_of(self) -> dict[LaneKey, Approach]:
        """For each lane that enters a junction."""
        return {
            key: (lane.key[0], lane.key[2] > 0)
            for lane in self.lanes.values()
            for key in lane.successors
            if self.lanes[key].junction not in (None, lane.junction)
        }

    @cached_property
    def _gradients(self) -> Array:
        """The rise for each metre along x and y, at each node."""
        grades = [
            np.gradient(lane.points_m[:, 2], SPACING_M) if len(lane.points_m) > 1 else np.zeros(1)
            for lane in self.lanes.values()
        ]
        return np.asarray(np.concatenate(grades)[:, None] * unit(self.yaws_rad))

    def height_m(self, points_m: ArrayLike) -> Array:
        """Of the nearest lane, level with the point."""
        xy = np.asarray(points_m)
        nodes = self.tree.query(xy)[1]
        offsets_m = np.clip(xy - self.points_m[nodes, :2], -8.0, 8.0)
        return np.asarray(self.points_m[nodes, 2] + (offsets_m * self._gradients[nodes]).sum(axis=-1))

    def stance(self, poses: Iterable[Pose]) -> tuple[Array, Array]:
        """The height of the ground under each pose, and the angle at which it climbs there."""
        table = np.array([(pose.x_m, pose.y_m, pose.yaw_rad) for pose in poses]).reshape(-1, 3)
        nodes = self.tree.query(table[:, :2])[1]
        return self.height_m(table[:, :2]), np.arctan((self._gradients[nodes] * unit(table[:, 2])).sum(axis=-1))

    def near(self, points_m: Array, radius_m: float) -> RoadMap:
        """The lanes close to a route, without those that pass over or under it: the ground has one level."""
        route = KDTree(points_m[:, :2])
        distances_m, nearest = route.query(self.points_m[:, :2], distance_upper_bound=radius_m)
        rises_m = np.abs(self.points_m[:, 2] - points_m[nearest % len(points_m), 2])
        apart = rises_m > OTHER_LEVEL_M + 0.2 * distances_m
        own = (distances_m < 0.1) & (rises_m < 0.1)
        spans = (
            (lane, slice(first := self.first_node[key], first + len(lane.points_m))) for key, lane in self.lanes.items()
        )
        return RoadMap(
            lane
            for lane, span in spans
            if own[span].any() or (distances_m[span].min() < radius_m and not apart[span].any())
        )

    def is_drivable(self, pose: Pose, margin_m: float, *, either_way: bool = False) -> bool:
        """On a lane of this direction or its parking strip, or in a junction."""
        for node in self.tree.query_ball_point(pose.xy, 7.0):
            lane, centre = self.lane_of[node], self.pose_of(node)
            offset = pose.seen_from(centre)
            reach_m = lane.width_m / 2 + lane.parking_m(1 if offset.y_m > 0 else -1) + margin_m
            if lane.junction is not None:
                reach_m += lane.width_m / 2  # a junction is paved between its lanes
            right_way = either_way or lane.junction is not None or math.cos(pose.yaw_rad - centre.yaw_rad) > -0.5
            if right_way and abs(offset.x_m) <= 1.5 * SPACING_M and abs(offset.y_m) <= reach_m:
                return True
        return False
