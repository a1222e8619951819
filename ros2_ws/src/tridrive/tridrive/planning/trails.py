"""The ways that vehicles have been seen to take. They stand in for a map of the other lanes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np

from tridrive.core.geometry import Array, Pose, unit
from tridrive.core.scene import VEHICLES, SceneObject

FLOWING_MPS = 3.0  # a slower vehicle is no stream: it can stop for the car
REMEMBERED_S = 12.0  # longer than the gaps in a stream
SPACING_M = 3.0  # between a trail's points
POINTS = 40  # of a trail: all that is in sight
ON_TRAIL_M = 1.7  # half a lane
ON_TRAIL_RAD = 0.1  # and this much more with distance, for the error of its heading
ON_TRAIL_COS = 0.9  # it must also head this nearly along the trail
FLOW_SD_MPS = 0.5  # the vehicles of a stream differ in speed by about this
UNSURE_MPS = 2.5  # a vehicle that seems to stand may be driving if its velocity is as unsure as this
SLOWER_SD = 2.0  # a flow this many standard deviations slower than a vehicle...
FASTER_SD = 3.5  # ...or faster, is not its own
SHORTEST_POINTS = 4  # less of a trail ahead says nothing of where it leads


@dataclass
class _Trail:
    noted_s: float
    boxes_odom: list[tuple[float, ...]] = field(default_factory=list)
    """Each as `Box.row`, with the time after it."""


class Trails:
    def __init__(self) -> None:
        self._trails: dict[int, _Trail] = {}
        self.boxes = np.zeros((0, 6))
        """Of all trails, in `base_link`: the oldest trail first, and each in the order that it was driven."""
        self._ends = np.zeros(0, dtype=int)

    def update(self, objects: Sequence[SceneObject], ego: Pose, time_s: float) -> None:
        trails = {number: one for number, one in self._trails.items() if abs(time_s - one.noted_s) < REMEMBERED_S}
        for one in objects:
            speed_mps, box = math.hypot(*one.velocity_base_mps), one.box_base
            if one.kind not in VEHICLES or speed_mps < FLOWING_MPS or one.unseen_s:
                continue
            pose = ego.moved(box.centre.x_m, box.centre.y_m, math.atan2(*one.velocity_base_mps[::-1]))
            trail = trails.setdefault(one.id, _Trail(time_s))
            if not trail.boxes_odom or math.dist(trail.boxes_odom[-1][:2], pose.xy) >= SPACING_M:
                trail.noted_s = time_s
                trail.boxes_odom = [*trail.boxes_odom[-POINTS:], (*replace(box, centre=pose).row, time_s)]
        self._trails, sizes = trails, np.array([len(one.boxes_odom) for one in trails.values()], dtype=int)
        self.boxes = np.reshape([box for one in trails.values() for box in one.boxes_odom], (-1, 6))
        self.boxes[:, :2], self.boxes[:, 2] = ego.to_child(self.boxes[:, :2]), self.boxes[:, 2] - ego.yaw_rad
        self._ends = np.repeat(np.cumsum(sizes), sizes)

    def in_flow(self, one: SceneObject) -> SceneObject:
        """A vehicle whose speed is unsure probably drives as fast as those that went the same way."""
        sd_mps, speed_mps, centre = one.velocity_sd_mps, math.hypot(*one.velocity_base_mps), one.box_base.centre
        if one.kind not in VEHICLES or sd_mps < (FLOW_SD_MPS if speed_mps else UNSURE_MPS):
            return one
        courses_rad = (
            [math.atan2(*one.velocity_base_mps[::-1])] if speed_mps else [centre.yaw_rad, centre.yaw_rad + math.pi]
        )
        for course_rad in courses_rad:
            if flows_mps := [flow_mps for _, flow_mps in self.ahead_of(centre.xy, course_rad)]:
                more_mps = median(flows_mps) - speed_mps
                # The speed of one that comes near fast is more often too low than too high.
                if -SLOWER_SD * sd_mps < more_mps < FASTER_SD * sd_mps:
                    share = sd_mps**2 / (sd_mps**2 + FLOW_SD_MPS**2)
                    x, y = (speed_mps + share * more_mps) * unit(course_rad)
                    return replace(one, velocity_base_mps=(x, y), velocity_sd_mps=FLOW_SD_MPS * math.sqrt(share))
        return one

    def ahead_of(self, place_m: Array, course_rad: float) -> list[tuple[Array, float]]:
        """The rest of each trail that a vehicle is on, and the speed along it. The newest is first."""
        x, y = (self.boxes[:, :2] - place_m).T
        cos, sin = math.cos(course_rad), math.sin(course_rad)
        ahead_m, beside_m = x * cos + y * sin, y * cos - x * sin
        on = (
            (ahead_m > SPACING_M) & (ahead_m < 4 * SPACING_M) & (np.abs(beside_m) < ON_TRAIL_M + ON_TRAIL_RAD * ahead_m)
        )
        on &= np.cos(self.boxes[:, 2] - course_rad) > ON_TRAIL_COS
        found = np.flatnonzero(on)
        firsts = found[np.diff(self._ends[found], prepend=-1) != 0][::-1]
        rests = (self.boxes[first : self._ends[first]] for first in firsts)
        return [(np.vstack([place_m, rest[:, :2]]), _speed_mps(rest)) for rest in rests if len(rest) >= SHORTEST_POINTS]


def _speed_mps(boxes: Array) -> float:
    """From places and times, since a tracked speed lags, and so is too low in a turn and on a new track."""
    marks = boxes[::2]
    return float(np.hypot(*np.diff(marks[:, :2], axis=0).T).sum() / max(abs(marks[-1, 5] - marks[0, 5]), 1e-3))
