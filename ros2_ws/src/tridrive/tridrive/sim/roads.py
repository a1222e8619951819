"""A town's lanes as arrays. This is the only file that touches `carla`, which needs no server for maps."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.geometry import Array, unit
from tridrive.sim.towns import read_opendrive

SPACING_M = 1.0
_SIGNALS = {"1000001": "light", "206": "stop"}  # OpenDRIVE signal types
LaneKey = tuple[int, int, int]
"""Road, section and lane."""


@dataclass(eq=False)
class Lane:
    key: LaneKey
    points_m: Array
    """N x 3, in the direction of travel."""
    yaws_rad: Array
    width_m: float
    junction: int | None
    signal: str | None
    """What guards the entry to this junction lane: `light` or `stop`."""
    successors: list[LaneKey]
    neighbours: dict[int, LaneKey] = field(default_factory=dict)
    """Lanes of the same direction, to the left (1) and the right (-1)."""
    markings: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Type and colour, by side."""
    verge: dict[int, list[tuple[str, float]]] = field(default_factory=dict)
    """Type and width of what lies between this lane and the edge of the road, by side."""


class RoadMap:
    """Lanes, and their sample points numbered as the nodes of one graph."""

    def __init__(self, lanes: dict[LaneKey, Lane]) -> None:
        self.lanes = lanes
        sizes = [len(lane.points_m) for lane in lanes.values()]
        self.first_node = dict(zip(lanes, np.cumsum([0, *sizes]).tolist(), strict=False))
        self.lane_of = [lane for lane in lanes.values() for _ in lane.points_m]
        self.points_m = np.concatenate([lane.points_m for lane in lanes.values()])
        self.yaws_rad = np.concatenate([lane.yaws_rad for lane in lanes.values()])
        self.tree = KDTree(self.points_m[:, :2])

    def nodes(self, key: LaneKey) -> range:
        return range(self.first_node[key], self.first_node[key] + len(self.lanes[key].points_m))

    @cached_property
    def approach_of(self) -> dict[LaneKey, tuple[int, bool]]:
        """For each lane that enters a junction: the road and direction that it is entered from."""
        return {
            key: (lane.key[0], lane.key[2] > 0)
            for lane in self.lanes.values()
            for key in lane.successors
            if self.lanes[key].junction not in (None, lane.junction)
        }

    def near(self, points_m: Array, radius_m: float) -> RoadMap:
        """The lanes close to a route and on its level: the world is flat, so bridges would overlap."""
        route = KDTree(points_m[:, :2])
        kept = {}
        for key, lane in self.lanes.items():
            distance, index = route.query(lane.points_m[:, :2])
            closest = int(distance.argmin())
            rise_m = abs(lane.points_m[closest, 2] - points_m[index[closest], 2])
            if distance[closest] < radius_m and rise_m < 3.0 + 0.1 * distance[closest]:
                kept[key] = lane
        return _closed(kept)

    def is_drivable(self, xy_m: Array, yaw_rad: float, margin_m: float) -> bool:
        """On a lane of this direction or its parking strip, or in a junction."""
        for node in self.tree.query_ball_point(xy_m, 7.0):
            lane = self.lane_of[node]
            direction = unit(self.yaws_rad[node])
            offset = xy_m - self.points_m[node, :2]
            left_m = direction[0] * offset[1] - direction[1] * offset[0]
            verge = lane.verge.get(1 if left_m > 0 else -1, [])
            parking_m = sum(width for kind, width in verge if kind == "Parking")
            if lane.junction is not None:
                parking_m += lane.width_m / 2  # a junction is paved between its lanes
            beside = (
                abs(offset @ direction) <= 1.5 * SPACING_M and abs(left_m) <= lane.width_m / 2 + parking_m + margin_m
            )
            if beside and (lane.junction is not None or math.cos(yaw_rad - self.yaws_rad[node]) > -0.5):
                return True
        return False


def _closed(lanes: dict[LaneKey, Lane]) -> RoadMap:
    """A map in which no lane refers to one that is missing."""
    return RoadMap(
        {
            key: Lane(
                **{
                    **vars(lane),
                    "successors": [other for other in lane.successors if other in lanes],
                    "neighbours": {side: other for side, other in lane.neighbours.items() if other in lanes},
                }
            )
            for key, lane in sorted(lanes.items())
        }
    )


@lru_cache(maxsize=2)
def load_roads(path: Path, bounds_m: tuple[float, float, float, float] | None = None) -> RoadMap:
    """The lanes of an OpenDRIVE file; with bounds (least x and y, greatest x and y), those that may reach into them."""
    try:
        import carla
    except ImportError as error:
        raise TridriveError("the embedded simulator needs the carla package, which exists for x86_64 only") from error
    try:
        town = carla.Map(path.name, read_opendrive(path))
    except RuntimeError as error:
        raise InputError(f"{path}: not a valid OpenDRIVE file ({error})") from error
    signals = {
        (landmark.road_id, lane_id): signal
        for code, signal in _SIGNALS.items()
        for landmark in town.get_all_landmarks_of_type(code)
        for first, last in landmark.get_lane_validities()
        for lane_id in range(min(first, last), max(first, last) + 1)
    }
    segments = [(start, end) for start, end in town.get_topology() if _may_reach(start, end, bounds_m)]
    lanes: dict[LaneKey, Lane] = {}
    # Starts come first, so an end is sampled only where it begins a dead end.
    for waypoint in [start for start, _ in segments] + [end for _, end in segments]:
        if _key(waypoint) not in lanes and waypoint.lane_type == carla.LaneType.Driving:
            lanes[_key(waypoint)] = _sample_lane(waypoint, signals)
    if not lanes:
        raise InputError(f"{path}: no road lies near the route; is it the right town?")
    return _closed(lanes)


def _key(waypoint: Any) -> LaneKey:
    return (waypoint.road_id, waypoint.section_id, waypoint.lane_id)


def _position(waypoint: Any) -> Array:
    location = waypoint.transform.location
    return np.array([location.x, -location.y, location.z])


def _may_reach(start: Any, end: Any, bounds_m: tuple[float, float, float, float] | None) -> bool:
    if bounds_m is None:
        return True
    first, last = _position(start)[:2], _position(end)[:2]
    reach = np.linalg.norm(last - first)
    return bool(np.all(first + reach > bounds_m[:2]) and np.all(first - reach < bounds_m[2:]))


def _sample_lane(start: Any, signals: dict[tuple[int, int], str]) -> Lane:
    key, waypoints = _key(start), [start]
    while True:
        following = waypoints[-1].next(SPACING_M)
        # A ring road leads back into itself, where s jumps.
        if len(following) != 1 or _key(following[0]) != key or abs(following[0].s - waypoints[-1].s) > 2 * SPACING_M:
            break
        waypoints.append(following[0])
    middle = waypoints[len(waypoints) // 2]
    lane = Lane(
        key,
        np.array([_position(waypoint) for waypoint in waypoints]),
        -np.radians([waypoint.transform.rotation.yaw for waypoint in waypoints]),
        middle.lane_width,
        start.junction_id if start.is_junction else None,
        signals.get((start.road_id, start.lane_id)) if start.is_junction else None,
        sorted({_key(waypoint) for waypoint in following}),
    )
    for side, marking in ((1, middle.left_lane_marking), (-1, middle.right_lane_marking)):
        lane.markings[side] = (str(marking.type), str(marking.color))
        _look_sideways(lane, middle, side)
    return lane


def _look_sideways(lane: Lane, waypoint: Any, side: int) -> None:
    strips: list[tuple[str, float]] = []
    while (waypoint := waypoint.get_left_lane() if side > 0 else waypoint.get_right_lane()) is not None:
        if (waypoint.lane_id > 0) != (lane.key[2] > 0):
            break
        if str(waypoint.lane_type) == "Driving":
            if not strips and lane.junction is None:
                lane.neighbours[side] = _key(waypoint)
            break
        strips.append((str(waypoint.lane_type), waypoint.lane_width))
    lane.verge[side] = strips
