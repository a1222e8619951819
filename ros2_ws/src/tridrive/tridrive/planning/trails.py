"""The ways that vehicles have been seen to take. They stand in for a map of the other lanes."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np

from tridrive.core.geometry import Array, Pose
from tridrive.planning.things import Things

FLOWING_MPS = 3.0  # a slower vehicle is no stream: it can stop for the car
REMEMBERED_S = 12.0  # longer than the gaps in a stream
SPACING_M = 3.0  # between a trail's points
POINTS = 40  # of a trail: all that is in sight
ON_TRAIL_M = 1.7  # half a lane
ON_TRAIL_COS = 0.9
SHORTEST_POINTS = 4  # less of a trail ahead says nothing of where it leads


@dataclass
class _Trail:
    noted_s: float
    boxes_odom: list[tuple[float, ...]] = field(default_factory=list)
    """Each as `Box.row`, with the speed after it."""


class Trails:
    def __init__(self) -> None:
        self._trails: dict[int, _Trail] = {}
        self.boxes = np.zeros((0, 6))
        """Of all trails, in `base_link`: the oldest trail first, and each in the order that it was driven."""
        self._ends = np.zeros(0, dtype=int)

    def update(self, things: Things, ego: Pose, time_s: float) -> None:
        trails = {number: one for number, one in self._trails.items() if abs(time_s - one.noted_s) < REMEMBERED_S}
        for index in np.flatnonzero(things.is_vehicle & (things.speeds_mps > FLOWING_MPS)):
            one, (x_m, y_m, _, length_m, width_m) = things.objects[index], things.boxes[index].tolist()
            pose, trail = ego.moved(x_m, y_m, things.courses_rad[index]), trails.setdefault(one.id, _Trail(time_s))
            spaced = not trail.boxes_odom or math.dist(trail.boxes_odom[-1][:2], pose.xy) >= SPACING_M
            if spaced and not one.unseen_s:
                trail.noted_s = time_s
                trail.boxes_odom = [
                    *trail.boxes_odom[-POINTS:],
                    (*pose.xy, pose.yaw_rad, length_m, width_m, things.speeds_mps[index]),
                ]
        self._trails, sizes = trails, np.array([len(one.boxes_odom) for one in trails.values()], dtype=int)
        self.boxes = np.reshape([box for one in trails.values() for box in one.boxes_odom], (-1, 6))
        self.boxes[:, :2], self.boxes[:, 2] = ego.to_child(self.boxes[:, :2]), self.boxes[:, 2] - ego.yaw_rad
        self._ends = np.repeat(np.cumsum(sizes), sizes)

    def ahead_of(self, place_m: Array, course_rad: float) -> list[tuple[Array, float]]:
        """The rest of each trail that a vehicle is on, and the speed along it. The newest is first."""
        x, y = (self.boxes[:, :2] - place_m).T
        cos, sin = math.cos(course_rad), math.sin(course_rad)
        ahead_m, beside_m = x * cos + y * sin, y * cos - x * sin
        on = (ahead_m > SPACING_M) & (ahead_m < 3 * SPACING_M) & (np.abs(beside_m) < ON_TRAIL_M + 0.1 * ahead_m)
        on &= np.cos(self.boxes[:, 2] - course_rad) > ON_TRAIL_COS
        found = np.flatnonzero(on)
        firsts = found[np.diff(self._ends[found], prepend=-1) != 0][::-1]
        return [
            (np.vstack([place_m, (rest := self.boxes[first : self._ends[first]])[:, :2]]), float(rest[:, 5].mean()))
            for first in firsts
            if self._ends[first] - first >= SHORTEST_POINTS
        ]
