"""Everything that can be seen and hit."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline, Pose


@dataclass(frozen=True)
class Kind:
    category: str
    """What labels call it: car, truck, bicycle, pedestrian, cone, barrier or obstacle. Empty if it cannot be hit."""
    size_m: tuple[float, float, float]


KINDS = {
    "sedan": Kind("car", (4.6, 1.82, 1.45)),
    "hatchback": Kind("car", (4.0, 1.75, 1.5)),
    "suv": Kind("car", (4.7, 1.92, 1.75)),
    "police_car": Kind("car", (4.8, 1.86, 1.5)),
    "van": Kind("truck", (5.2, 2.0, 2.2)),
    "lorry": Kind("truck", (6.2, 2.25, 2.9)),
    "ambulance": Kind("truck", (5.9, 2.2, 2.6)),
    "fire_engine": Kind("truck", (7.2, 2.4, 3.0)),
    "cyclist": Kind("bicycle", (1.75, 0.6, 1.75)),
    "pedestrian": Kind("pedestrian", (0.5, 0.6, 1.78)),
    "door": Kind("car", (1.1, 0.12, 1.4)),
    "cone": Kind("cone", (0.45, 0.45, 0.85)),
    "barrier": Kind("barrier", (0.6, 2.4, 1.5)),
    "warning_sign": Kind("barrier", (0.4, 0.9, 1.7)),
    "kiosk": Kind("barrier", (1.1, 0.9, 2.0)),
    "billboard": Kind("barrier", (0.3, 1.5, 2.3)),
    "container": Kind("barrier", (1.9, 1.2, 1.6)),
    "dirt": Kind("", (3.0, 2.2, 0.05)),
    "fallen_tree": Kind("obstacle", (2.2, 4.2, 1.8)),
    "flood": Kind("obstacle", (9.0, 3.2, 0.05)),
    "deer": Kind("obstacle", (1.6, 0.5, 1.7)),
    "flagger": Kind("pedestrian", (0.5, 0.8, 1.8)),
    "crate": Kind("obstacle", (0.9, 0.8, 0.8)),
    "sinkhole": Kind("obstacle", (4.0, 2.8, 0.1)),
    "boom": Kind("obstacle", (0.3, 4.6, 1.3)),
    "rock": Kind("obstacle", (1.2, 1.1, 0.9)),
    "oil": Kind("obstacle", (7.0, 2.8, 0.05)),
    "cow": Kind("obstacle", (2.3, 0.8, 1.5)),
    "officer": Kind("pedestrian", (0.5, 0.8, 1.8)),
    "mattress": Kind("obstacle", (1.4, 2.0, 0.3)),
    "tyre": Kind("obstacle", (1.0, 1.0, 0.3)),
    "pipe": Kind("obstacle", (0.6, 2.6, 0.6)),
    "horse": Kind("obstacle", (2.4, 0.7, 2.1)),
    "crossing_guard": Kind("pedestrian", (0.5, 0.8, 1.8)),
    "gate": Kind("obstacle", (0.3, 3.6, 1.5)),
    "closure_board": Kind("obstacle", (0.3, 3.4, 1.3)),
    "cordon": Kind("obstacle", (0.3, 3.6, 1.2)),
    "leaves": Kind("", (4.5, 3.0, 0.05)),
    "steam": Kind("", (1.2, 1.2, 2.0)),
    "road_patch": Kind("", (4.0, 2.2, 0.05)),
    "tree_shadow": Kind("", (5.0, 3.4, 0.05)),
    "straw": Kind("", (5.0, 2.8, 0.05)),
    "chalk": Kind("", (3.5, 2.6, 0.05)),
}
CARS = ("sedan", "sedan", "hatchback", "suv")
ORDINARY_VEHICLES = (*CARS, *CARS, "van", "lorry")
EMERGENCY_VEHICLES = ("police_car", "ambulance", "fire_engine")
VEHICLE_CATEGORIES = ("car", "truck", "bicycle")


@dataclass(eq=False)
class Actor:
    kind: str
    pose: Pose
    """Of its centre."""
    look: int = 0
    """Picks its colours."""
    speed_mps: float = 0.0
    braking: bool = False
    path: Polyline | None = None
    """What it moves along. Without one it moves straight ahead."""
    s_m: float = 0.0
    halt_m: float = math.inf
    """Where on its path it means to stop."""
    gives_way: bool = False
    """Whether it brakes for what is ahead of it."""

    @classmethod
    def on(cls, path: Polyline, s_m: float, kind: str, look: int, speed_mps: float = 0.0) -> Actor:
        return cls(kind, path.pose_at(s_m), look, speed_mps, path=path, s_m=s_m)

    @property
    def category(self) -> str:
        return KINDS[self.kind].category

    @property
    def length_m(self) -> float:
        return KINDS[self.kind].size_m[0]

    @property
    def width_m(self) -> float:
        return KINDS[self.kind].size_m[1]

    @property
    def box(self) -> Box:
        return Box(self.pose, self.length_m, self.width_m)

    def move(self, speed_mps: float, step_s: float) -> None:
        self.braking = speed_mps < max(0.1, self.speed_mps - 0.5 * step_s)
        self.speed_mps = speed_mps
        self.s_m += speed_mps * step_s
        self.pose = self.path.pose_at(self.s_m) if self.path else self.pose.moved(speed_mps * step_s)


def rows_of(boxes: Iterable[Box]) -> Array:
    return np.array([box.row for box in boxes]).reshape(-1, 5)


def first_in_corridor(
    line: Polyline, from_m: float, reach_m: float, half_width_m: float, rows: Array
) -> tuple[float, int]:
    """How far a corridor along the line is free, from a point on it, and the index of the box that ends it."""
    if not len(rows):
        return math.inf, -1
    ahead_m = np.arange(0.0, reach_m, 0.5)
    points_m = line.at(from_m + ahead_m)
    x, y = points_m[:, :1] - rows[:, 0], points_m[:, 1:] - rows[:, 1]
    cos, sin = np.cos(rows[:, 2]), np.sin(rows[:, 2])
    along = np.maximum(np.abs(x * cos + y * sin) - rows[:, 3] / 2, 0)
    across = np.maximum(np.abs(y * cos - x * sin) - rows[:, 4] / 2, 0)
    blocked = along**2 + across**2 < half_width_m**2
    step, index = divmod(int(blocked.argmax()), len(rows))
    return (float(ahead_m[step]), index) if blocked[step, index] else (math.inf, -1)
