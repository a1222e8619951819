"""What the lane finder is told beside the ground, and what it says of each station."""

from __future__ import annotations

import numpy as np

from tridrive.core.geometry import Array, Pose
from tridrive.core.records import Command, RouteHint
from tridrive.core.scene import Beside

TARGET, HAS_TARGET, LAST, HAS_LAST = slice(0, 2), 2, slice(3, 5), 5
CLUES = 6 + len(Command)
FURTHEST_TARGET_M = 80.0

EDGES, WIDTH, JUNCTION = slice(0, 2), 2, 3
LEFT, RIGHT = slice(4, 4 + len(Beside)), slice(4 + len(Beside), 4 + 2 * len(Beside))
FACTS = RIGHT.stop
WIDEST_M = 10.0
"""An edge that is further away is said to be here."""


def clues_of(route: RouteHint, last: Pose | None) -> Array:
    """`last` is where the lane was believed to pass the car. The default hint is no route at all."""
    clues = np.zeros(CLUES, np.float32)
    if route != RouteHint():
        target_m = np.array(route.target_base_m)
        clues[TARGET], clues[HAS_TARGET] = target_m / max(1.0, np.hypot(*target_m) / FURTHEST_TARGET_M), 1
    if last is not None:
        clues[LAST], clues[HAS_LAST] = (last.y_m, last.yaw_rad), 1
    clues[HAS_LAST + 1 + list(Command).index(route.command)] = 1
    return clues
