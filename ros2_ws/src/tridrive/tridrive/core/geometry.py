"""Planar geometry, after REP 103: x forward, y left, yaw anticlockwise, metres and radians."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def wrap_angle(angle_rad: float) -> float:
    return (angle_rad + math.pi) % math.tau - math.pi


def unit(yaw_rad: ArrayLike) -> Array:
    """The direction of each heading, along a new last axis."""
    return np.stack([np.cos(yaw_rad), np.sin(yaw_rad)], axis=-1)


def left_of(yaw_rad: ArrayLike) -> Array:
    return np.stack([-np.sin(yaw_rad), np.cos(yaw_rad)], axis=-1)


def rotation(roll_rad: float, pitch_rad: float, yaw_rad: float) -> Array:
    """3x3, about the fixed x, y and z axes in turn. A positive pitch looks down."""
    matrix = np.eye(3)
    for (first, second), angle_rad in (((1, 2), roll_rad), ((2, 0), pitch_rad), ((0, 1), yaw_rad)):
        turn = np.eye(3)
        turn[first, first] = turn[second, second] = math.cos(angle_rad)
        turn[second, first], turn[first, second] = math.sin(angle_rad), -math.sin(angle_rad)
        matrix = turn @ matrix
    return matrix


@dataclass(frozen=True)
class Pose:
    """A child frame, given in its parent."""

    x_m: float = 0.0
    y_m: float = 0.0
    yaw_rad: float = 0.0

    @property
    def xy(self) -> Array:
        return np.array([self.x_m, self.y_m])

    @property
    def rotation(self) -> Array:
        cos, sin = math.cos(self.yaw_rad), math.sin(self.yaw_rad)
        return np.array([[cos, -sin], [sin, cos]])

    def to_parent(self, points: ArrayLike) -> Array:
        return np.asarray(np.asarray(points) @ self.rotation.T + self.xy)

    def to_child(self, points: ArrayLike) -> Array:
        return np.asarray((np.asarray(points) - self.xy) @ self.rotation)

    def moved(self, forward_m: float, left_m: float = 0.0, turn_rad: float = 0.0) -> Pose:
        cos, sin = math.cos(self.yaw_rad), math.sin(self.yaw_rad)
        x, y = self.x_m + cos * forward_m - sin * left_m, self.y_m + sin * forward_m + cos * left_m
        return Pose(float(x), float(y), wrap_angle(self.yaw_rad + turn_rad))

    def distance_m(self, other: Pose) -> float:
        return math.hypot(self.x_m - other.x_m, self.y_m - other.y_m)

    def seen_from(self, observer: Pose) -> Pose:
        return Pose(0.0, 0.0, -observer.yaw_rad).moved(self.x_m - observer.x_m, self.y_m - observer.y_m, self.yaw_rad)


@dataclass(frozen=True)
class Box:
    """A rectangle around its centre."""

    centre: Pose
    length_m: float
    width_m: float

    def corners(self) -> Array:
        signs = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])
        return self.centre.to_parent(signs * [self.length_m / 2, self.width_m / 2])

    def seen_from(self, observer: Pose) -> Box:
        return Box(self.centre.seen_from(observer), self.length_m, self.width_m)

    def in_parent_of(self, frame: Pose) -> Box:
        """It is given in that frame."""
        return Box(frame.moved(*self.row[:3]), self.length_m, self.width_m)

    def overlaps(self, other: Box) -> bool:
        reach = (self.length_m + self.width_m + other.length_m + other.width_m) / 2
        return self.centre.distance_m(other.centre) <= reach and bool(overlap(np.array(self.row), np.array(other.row)))

    @property
    def row(self) -> tuple[float, float, float, float, float]:
        return (self.centre.x_m, self.centre.y_m, self.centre.yaw_rad, self.length_m, self.width_m)


def overlap(one: Array, other: Array) -> Array:
    """Whether boxes touch, by separating axes. Each array ends in an axis laid out as `Box.row`."""
    x, y, turn = (other[..., column] - one[..., column] for column in range(3))
    aligned, crossed = np.abs(np.cos(turn)), np.abs(np.sin(turn))
    touching = np.ones(x.shape, dtype=bool)
    for own, far in ((one, other), (other, one)):
        cos, sin = np.cos(own[..., 2]), np.sin(own[..., 2])
        touching &= 2 * np.abs(x * cos + y * sin) <= own[..., 3] + far[..., 3] * aligned + far[..., 4] * crossed
        touching &= 2 * np.abs(y * cos - x * sin) <= own[..., 4] + far[..., 3] * crossed + far[..., 4] * aligned
    return touching


class Polyline:
    """A path addressed by distance along it. It runs on straight beyond both ends."""

    def __init__(self, points: ArrayLike) -> None:
        given = np.asarray(points, dtype=float)
        self.points = given[np.append(True, np.linalg.norm(np.diff(given, axis=0), axis=1) > 1e-6)]
        if len(self.points) < 2:
            self.points = np.array([given[0], given[0] + [1e-6, 0.0]])
        steps = np.diff(self.points, axis=0)
        self._lengths = np.maximum(np.linalg.norm(steps, axis=1), 1e-12)
        self._directions = steps / self._lengths[:, None]
        self.s_m = np.concatenate([[0.0], np.cumsum(self._lengths)])

    @property
    def length_m(self) -> float:
        return float(self.s_m[-1])

    def _segment(self, s_m: ArrayLike) -> Array:
        return np.asarray(self.s_m[1:-1].searchsorted(np.asarray(s_m), side="right"))

    def at(self, s_m: ArrayLike, left_m: ArrayLike = 0.0) -> Array:
        segment = self._segment(s_m)
        direction = self._directions[segment]
        along = np.asarray(s_m - self.s_m[segment])[..., None] * direction
        sideways = np.asarray(left_m)[..., None] * direction[..., ::-1] * [-1, 1]
        return np.asarray(self.points[segment] + along + sideways)

    def yaw_at(self, s_m: ArrayLike) -> Array:
        direction = self._directions[self._segment(s_m)]
        return np.asarray(np.arctan2(direction[..., 1], direction[..., 0]))

    def pose_at(self, s_m: float, left_m: float = 0.0) -> Pose:
        segment = int(self._segment(s_m))
        (x, y), (cos, sin) = self.points[segment].tolist(), self._directions[segment].tolist()
        return Pose(x, y, math.atan2(sin, cos)).moved(s_m - self.s_m[segment], left_m)

    def project(self, points: ArrayLike, from_m: float = -math.inf, to_m: float = math.inf) -> tuple[Array, Array]:
        """Distance along the path, and signed distance to its left, of each point.

        The search window keeps a path that doubles back from matching the wrong pass.
        """
        window = np.arange(int(self._segment(from_m)), int(self._segment(to_m)) + 1)
        direction = self._directions[window]
        relative = np.asarray(points, dtype=float).reshape(-1, 1, 2) - self.points[window]
        lowest = np.where(window == 0, -np.inf, 0.0)
        highest = np.where(window == len(self._lengths) - 1, np.inf, self._lengths[window])
        raw_along = (relative * direction).sum(axis=-1)
        sideways = direction[:, 0] * relative[..., 1] - direction[:, 1] * relative[..., 0]
        # Choose among the true segments; only the winner may then run on past an end.
        best = np.hypot(raw_along - np.clip(raw_along, 0.0, self._lengths[window]), sideways).argmin(axis=1)
        rows = np.arange(len(best))
        along = np.clip(raw_along[rows, best], lowest[best], highest[best])
        distance = np.hypot(raw_along[rows, best] - along, sideways[rows, best])
        return self.s_m[window[best]] + along, np.copysign(distance, sideways[rows, best])


def smoothstep(fraction: ArrayLike) -> Array:
    clipped = np.clip(fraction, 0.0, 1.0)
    return np.asarray(clipped * clipped * (3 - 2 * clipped))
