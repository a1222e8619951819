"""Samples lanes from an OpenDRIVE file. Only here does the simulator use `carla`, which needs no server for maps."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.geometry import Array
from tridrive.sim.maps.roads import SPACING_M, Lane, LaneKey, RoadMap
from tridrive.sim.maps.towns import read_opendrive

_SIGNALS = {"205": "yield", "206": "stop", "1000001": "light"}  # OpenDRIVE signal types; a later one wins
Bounds = tuple[float, float, float, float]
"""The least x and y, and the greatest x and y, in metres."""


class Town:
    """A whole town. The large ones take seconds and a gigabyte to load."""

    def __init__(self, path: Path) -> None:
        try:
            import carla
        except ImportError as error:
            raise TridriveError("the embedded simulator needs the carla package, installed on x86_64 only") from error
        try:
            self._map = carla.Map(path.name, read_opendrive(path))
        except RuntimeError as error:
            raise InputError(f"{path}: not a valid OpenDRIVE file ({error})") from error
        self._path = path
        self._signals = {
            (landmark.road_id, lane_id): signal
            for code, signal in _SIGNALS.items()
            for landmark in self._map.get_all_landmarks_of_type(code)
            for first, last in landmark.get_lane_validities()
            for lane_id in range(min(first, last), max(first, last) + 1)
        }
        self._segments = self._map.get_topology()
        ends_m = np.array([[_position(end)[:2] for end in segment] for segment in self._segments]).reshape(-1, 2, 2)
        self.lane_starts_m = ends_m[:, 0]
        self._reach_m = np.linalg.norm(ends_m[:, 1] - ends_m[:, 0], axis=1, keepdims=True)
        self._sampled: dict[LaneKey, Lane] = {}

    def crop(self, bounds_m: Bounds) -> RoadMap:
        """The lanes that may reach into the bounds."""
        inside = (self.lane_starts_m + self._reach_m > bounds_m[:2]) & (
            self.lane_starts_m - self._reach_m < bounds_m[2:]
        )
        segments = [self._segments[index] for index in np.flatnonzero(inside.all(axis=1))]
        # A segment ends where the next lane starts, so a dead end is found only as an end.
        starts = {_key(end): end for column in (1, 0) for segment in segments for end in [segment[column]]}
        for key, waypoint in starts.items():
            if key not in self._sampled and str(waypoint.lane_type) == "Driving":
                self._sampled[key] = _sample_lane(waypoint, self._signals)
        lanes = [self._sampled[key] for key in starts if key in self._sampled]
        if not lanes:
            raise InputError(f"{self._path}: no road lies near the route; is it the right town?")
        return RoadMap(lanes)


def _key(waypoint: Any) -> LaneKey:
    return (waypoint.road_id, waypoint.section_id, waypoint.lane_id)


def _position(waypoint: Any) -> Array:
    location = waypoint.transform.location
    return np.array([location.x, -location.y, location.z])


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
