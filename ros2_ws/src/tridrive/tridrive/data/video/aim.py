"""Where a camera looks, from the point that the scenery streams out of while the car drives."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np

from tridrive.core.camera import FRONT
from tridrive.core.geometry import Array
from tridrive.core.rig import CameraMount
from tridrive.data.motion.flow import FEWEST_CORNERS, STILL_PX, corners_followed, fitted_motion

PLAINLY = 4  # times the usual error
FEWEST_PAIRS = 4
STRAIGHT_RAD = math.radians(0.5)  # between two pictures; in a turn the camera also moves sideways
FURTHEST_RAD = math.radians(25)  # from the way ahead; more is another car's motion, or a camera that looks aside


def aim_of(pairs: Iterable[tuple[Array, Array]], fov_deg: float) -> tuple[float, float] | None:
    """Its pitch and its yaw on the car, in degrees. None if the car drives straight in too few of the pairs."""
    found = [one for before, after in pairs if (one := _heading(before, after, fov_deg)) is not None]
    if len(found) < FEWEST_PAIRS:
        return None
    left, up = np.median(found, axis=0)
    return math.degrees(math.atan(up)), -math.degrees(math.atan(left))


def _heading(before: Array, after: Array, fov_deg: float) -> Array | None:
    """The way that it moved, as a place on the plane one focal length ahead."""
    pixels = corners_followed(before, after)
    if (moved := np.linalg.norm(pixels[1] - pixels[0], axis=1) > STILL_PX).sum() < FEWEST_CORNERS:
        return None
    (height, width), telling = before.shape, moved | (moved.mean() < 0.5)
    camera = CameraMount(x_m=0, y_m=0, z_m=1, yaw_deg=0, fov_deg=fov_deg, width=width, height=height).camera(FRONT)
    first, second = (camera.rays(its[telling] / [width, height]) for its in pixels)
    turned, way = fitted_motion(first, second, error_rad := STILL_PX / camera.intrinsics[0, 0], finds_way=True)
    streaming = np.linalg.norm(second @ turned.T - first, axis=1) > PLAINLY * error_rad
    is_straight = abs(turned[1, 0]) < STRAIGHT_RAD and np.hypot(*way[1:]) < FURTHEST_RAD
    return way[1:] if is_straight and streaming.sum() >= FEWEST_CORNERS else None
