"""Everything that can be seen and hit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline, Pose

SIZES_M = {
    "car": (4.5, 1.8, 1.45),
    "truck": (5.8, 2.1, 2.6),
    "pedestrian": (0.5, 0.6, 1.78),
    "cone": (0.45, 0.45, 0.8),
    "barrier": (0.6, 2.4, 1.5),
    "kiosk": (1.1, 0.9, 2.0),
}
VEHICLES = ("car", "truck")


@dataclass(eq=False)
class Actor:
    kind: str
    pose: Pose
    """Of its centre."""
    look: int = 0
    """Picks its colours."""
    speed_mps: float = 0.0

    @property
    def box(self) -> Box:
        length_m, width_m, _ = SIZES_M[self.kind]
        return Box(self.pose, length_m, width_m)


def clear_distance_m(line: Polyline, from_m: float, reach_m: float, half_width_m: float, boxes: Sequence[Box]) -> float:
    """How far a corridor along the line is free, from a point on it."""
    if not boxes:
        return np.inf
    ahead_m = np.arange(0.0, reach_m, 0.5)
    table = np.array([(b.centre.x_m, b.centre.y_m, b.centre.yaw_rad, b.length_m, b.width_m) for b in boxes])
    offset: Array = line.at(from_m + ahead_m)[:, None] - table[:, :2]
    cos, sin = np.cos(table[:, 2]), np.sin(table[:, 2])
    along = np.maximum(np.abs(offset[..., 0] * cos + offset[..., 1] * sin) - table[:, 3] / 2, 0)
    across = np.maximum(np.abs(offset[..., 1] * cos - offset[..., 0] * sin) - table[:, 4] / 2, 0)
    blocked = (np.hypot(along, across) < half_width_m).any(axis=1)
    return float(ahead_m[blocked.argmax()]) if blocked.any() else np.inf
