"""NAVSIM's axes are ours: from the rear axle, x forward and y left."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from tridrive.core.camera import FRONT, Camera
from tridrive.core.geometry import Array
from tridrive.core.lens import Lens
from tridrive.core.records import STEP_S, Command, RouteHint, Trajectory

HORIZON_S = 4
TIMES_S = np.arange(1, round(HORIZON_S / STEP_S) + 1) * STEP_S
AXLE_HEIGHT_M = 0.35
"""Its heights count from the axle, and ours from the road."""
STANDING_M = 0.25
_HINTS = (RouteHint(Command.LEFT, (20.0, 10.0)), RouteHint(), RouteHint(Command.RIGHT, (20.0, -10.0)), RouteHint())


def route_of(driving_command: ArrayLike) -> RouteHint:
    """An agent is given only left, straight, right or unknown, so the target point is nominal."""
    return _HINTS[int(np.argmax(np.asarray(driving_command)))]


def front_camera(
    size: tuple[int, int], intrinsics: ArrayLike, rotation: ArrayLike, translation: ArrayLike, distortion: ArrayLike
) -> Camera:
    mount = np.eye(4)
    mount[:3, :3], mount[:3, 3] = (
        np.asarray(rotation, float),
        np.asarray(translation, float) + np.array([0, 0, AXLE_HEIGHT_M]),
    )
    lens = Lens(coefficients=tuple(np.asarray(distortion, float)))
    return Camera(FRONT, *size, np.asarray(intrinsics, float).reshape(3, 3), mount, lens)


def poses_of(trajectory: Trajectory) -> Array:
    """Eight of x, y and heading. A heading follows the path through its point, and holds while the car stands."""
    points_m, headings_rad = np.vstack([np.zeros(2), trajectory.at(TIMES_S)]), [0.0]
    for dx, dy in np.gradient(points_m, axis=0)[1:]:
        headings_rad.append(np.arctan2(dy, dx) if np.hypot(dx, dy) > STANDING_M else headings_rad[-1])
    return np.column_stack([points_m, headings_rad])[1:]
