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
        x, y = self.to_parent([forward_m, left_m])
        return Pose(float(x), float(y), wrap_angle(self.yaw_rad + turn_rad))

    def seen_from(self, observer: Pose) -> Pose:
        x, y = observer.to_child(self.xy)
        return Pose(float(x), float(y), wrap_angle(self.yaw_rad - observer.yaw_rad))


@dataclass(frozen=True)
class Box:
    """A rectangle around its centre."""

    centre: Pose
    length_m: float
    width_m: float

    def corners(self) -> Array:
        signs = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])
        return self.centre.to_parent(signs * [self.length_m / 2, self.width_m / 2])

    def overlaps(self, other: Box) -> bool:
        reach = (self.length_m + self.width_m + other.length_m + other.width_m) / 2
        if math.hypot(self.centre.x_m - other.centre.x_m, self.centre.y_m - other.centre.y_m) > reach:
            return False
        return not (self._separates(other) or other._separates(self))

    def _separates(self, other: Box) -> bool:
        corners = self.centre.to_child(other.corners())
        half = np.array([self.length_m, self.width_m]) / 2
        return bool(np.any(corners.min(axis=0) > half) or np.any(corners.max(axis=0) < -half))


class Polyline:
    """A path addressed by distance along it. It runs on straight beyond both ends."""

    def __init__(self, points: ArrayLike) -> None:
        given = np.asarray(points, dtype=float)
        kept = [0]
        for index in np.flatnonzero(np.linalg.norm(np.diff(given, axis=0), axis=1) > 1e-6):
            kept.append(int(index) + 1)
        self.points = given[kept]
        if len(kept) < 2:
            self.points = np.array([given[0], given[0] + [1e-6, 0.0]])
        steps = np.diff(self.points, axis=0)
        self._lengths = np.maximum(np.linalg.norm(steps, axis=1), 1e-12)
        self._directions = steps / self._lengths[:, None]
        self.s_m = np.concatenate([[0.0], np.cumsum(self._lengths)])

    @property
    def length_m(self) -> float:
        return float(self.s_m[-1])

    def _segment(self, s_m: ArrayLike) -> Array:
        return np.asarray(np.searchsorted(self.s_m[1:-1], s_m, side="right"))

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
        x, y = self.at(s_m, left_m)
        return Pose(float(x), float(y), float(self.yaw_at(s_m)))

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
