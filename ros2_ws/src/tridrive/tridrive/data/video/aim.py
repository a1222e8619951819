"""Where a camera looks, from the point that the scenery streams out of while the car drives."""

from __future__ import annotations

import math
from collections.abc import Iterable

import cv2
import numpy as np

from tridrive.core.geometry import Array
from tridrive.data.motion.flow import FEWEST_CORNERS, corners_followed

MOVED_PX = 1.0
FEWEST_PAIRS = 4
STRAIGHT_RAD = math.radians(0.5)  # between two pictures; in a turn the camera also moves sideways
FURTHEST_RAD = math.radians(25)  # from the way ahead; more is another car's motion, or a camera that looks aside


def aim_of(pairs: Iterable[tuple[Array, Array]], fov_deg: float) -> tuple[float, float] | None:
    """Its pitch and its yaw on the car, in degrees. None if the car drives straight in too few of the pairs."""
    found = [one for before, after in pairs if (one := _heading(before, after, fov_deg)) is not None]
    if len(found) < FEWEST_PAIRS:
        return None
    right, down = np.median(found, axis=0)
    return -math.degrees(math.atan(down)), math.degrees(math.atan(right))


def _heading(before: Array, after: Array, fov_deg: float) -> Array | None:
    """The way that it moved, as a place on the plane one focal length ahead."""
    first, second = corners_followed(before, after)
    if (moved := np.linalg.norm(second - first, axis=1) > MOVED_PX).sum() < 2 * FEWEST_CORNERS:
        return None
    height, width = before.shape
    focal_px = width / 2 / math.tan(math.radians(fov_deg) / 2)
    intrinsics = np.array([[focal_px, 0, width / 2], [0, focal_px, height / 2], [0, 0, 1]])
    essential, _ = cv2.findEssentialMat(first[moved], second[moved], intrinsics, cv2.USAC_FAST, 0.99, 0.4)
    if essential is None or essential.shape != (3, 3):
        return None
    *turns, way = cv2.decomposeEssentialMat(essential)
    turn_rad = min(float(np.linalg.norm(cv2.Rodrigues(one)[0])) for one in turns)
    is_ahead = abs(way[2, 0]) > math.cos(FURTHEST_RAD)
    return np.asarray(way[:2, 0] / way[2, 0]) if is_ahead and turn_rad < STRAIGHT_RAD else None
