"""The scene's objects as arrays, placed on the lane."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.scene import UNKNOWN, VEHICLES, SceneObject
from tridrive.planning.lane import Lane
from tridrive.planning.orders import NO_ORDERS, Orders

MOVING_MPS = 0.3  # anything slower stands
IN_LINE_M = 1.4  # a vehicle behind, this near the car's own line...
IN_LINE_COS = 0.8  # ...and heading this nearly along it, follows the car
SURE_M = 12.0  # up to here the lane is where it seems to be
LANE_DOUBT = 0.025  # beyond, it may be off sideways by this share of the distance


class Things:
    def __init__(self, objects: Sequence[SceneObject], lane: Lane, orders: Orders = NO_ORDERS) -> None:
        self.objects = objects
        table = np.reshape(
            [(*one.box_base.row, *one.velocity_base_mps, one.place_sd_m, one.velocity_sd_mps) for one in objects],
            (-1, 9),
        )
        self.boxes, self.velocities_mps = table[:, :5], table[:, 5:7]
        self.place_sd_m, self.velocity_sd_mps = table[:, 7], table[:, 8]
        self.is_vehicle, self.is_person = self.are(*VEHICLES), self.are("pedestrian")
        self.is_unknown = self.are(UNKNOWN)
        self.sides = np.array([orders.go_round.get(one.id, 0) for one in objects], dtype=int)
        """On which advice would go round each."""
        advised = np.array([one.id in orders.go_round for one in objects], dtype=bool)
        awaited = np.array([one.id in orders.wait_for for one in objects], dtype=bool)
        self.bars = awaited | ((self.is_person | self.is_unknown) & ~advised)
        """The car never goes round these. Only advice takes it round a person or an unknown thing."""
        self.speeds_mps = np.hypot(*self.velocities_mps.T)
        self.moves = self.speeds_mps > MOVING_MPS
        self.along_m, self.left_m = lane.locate(self.boxes)
        lane_rad = lane.yaw_at(self.along_m)
        self.courses_rad = np.arctan2(self.velocities_mps[:, 1], self.velocities_mps[:, 0])
        self.forward_mps = self.speeds_mps * np.cos(self.courses_rad - lane_rad)
        self.leftward_mps = self.speeds_mps * np.sin(self.courses_rad - lane_rad)
        cos, sin = np.abs(np.cos(self.boxes[:, 2] - lane_rad)), np.abs(np.sin(self.boxes[:, 2] - lane_rad))
        self.half_along_m = (self.boxes[:, 3] * cos + self.boxes[:, 4] * sin) / 2
        self.half_across_m = (self.boxes[:, 3] * sin + self.boxes[:, 4] * cos) / 2
        self.doubt_m = LANE_DOUBT * np.maximum(np.abs(self.along_m) - SURE_M, 0.0)
        """How far its place across the lane may be off, for the lane's own error."""

    def are(self, *kinds: str) -> Array:
        return np.array([one.kind in kinds for one in self.objects], dtype=bool)

    def within(self, half_width_m: float | Array) -> Array:
        """Those that reach into a strip along the middle of the lane."""
        return np.asarray(np.abs(self.left_m) - self.half_across_m < half_width_m)

    def behind(self, lane: Lane) -> Array:
        """Those that follow the car: along its lane, or the way that it came."""
        in_line = np.abs(self.left_m - lane.ego_left_m) < IN_LINE_M
        in_line &= (self.along_m < 0) & (self.forward_mps > IN_LINE_COS * self.speeds_mps)
        along_m, left_m = lane.driven.project(self.boxes[:, :2])
        in_wake = (np.abs(left_m) < IN_LINE_M) & (along_m > 0) & (along_m < lane.driven.length_m)
        in_wake &= self.moves & (np.cos(self.courses_rad - lane.driven.yaw_at(along_m)) > IN_LINE_COS)
        return np.asarray(in_line | (in_wake & (lane.shared_m < math.inf or abs(lane.ego_left_m) < IN_LINE_M)))

    def hide(self, place_m: Array) -> bool:
        """Whether a vehicle stands between the car and that place."""
        x, y, yaw_rad, length_m, width_m = self.boxes[self.is_vehicle].T
        bearing_rad, range_m = math.atan2(place_m[1], place_m[0]), math.hypot(*place_m)
        cos, sin, turn_rad = math.cos(bearing_rad), math.sin(bearing_rad), yaw_rad - bearing_rad
        half_m = (length_m * np.abs(np.sin(turn_rad)) + width_m * np.abs(np.cos(turn_rad))) / 2
        between = (x * cos + y * sin > 0) & (x * cos + y * sin < range_m - length_m)
        return bool((between & (np.abs(y * cos - x * sin) < half_m)).any())

    def name(self, index: int) -> str:
        one = self.objects[index]
        return f"{'unknown thing' if one.kind == UNKNOWN else one.kind} {one.id}"


def gaps_m(x: Array, y: Array, yaw: Array, size_m: tuple[float, float], boxes: Array) -> tuple[Array, ...]:
    """How far a box of this size is from others on each of the four separating axes, and how the two are turned.

    The axes are its own length and width, then the other's. The last two arrays are the turn's |cos| and |sin|.
    """
    x, y = boxes[..., 0] - x, boxes[..., 1] - y
    cos, sin, far_cos, far_sin = np.cos(yaw), np.sin(yaw), np.cos(boxes[..., 2]), np.sin(boxes[..., 2])
    aligned, crossed = np.abs(cos * far_cos + sin * far_sin), np.abs(cos * far_sin - sin * far_cos)
    length, width, far_length, far_width = size_m[0] / 2, size_m[1] / 2, boxes[..., 3] / 2, boxes[..., 4] / 2
    return (
        np.abs(x * cos + y * sin) - length - far_length * aligned - far_width * crossed,
        np.abs(y * cos - x * sin) - width - far_length * crossed - far_width * aligned,
        np.abs(x * far_cos + y * far_sin) - far_length - length * aligned - width * crossed,
        np.abs(y * far_cos - x * far_sin) - far_width - length * crossed - width * aligned,
        aligned,
        crossed,
    )


def gap_m(x: Array, y: Array, yaw: Array, size_m: tuple[float, float], boxes: Array) -> Array:
    """Negative where they overlap."""
    one, two, three, four, _, _ = gaps_m(x, y, yaw, size_m, boxes)
    return np.asarray(np.maximum(np.maximum(one, two), np.maximum(three, four)))
