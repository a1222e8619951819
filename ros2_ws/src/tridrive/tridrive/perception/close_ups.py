"""A thing's close-up, and what the refiner says about it. Lengths in the picture are shares of the close-up's sides."""

from __future__ import annotations

import cv2
import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array

SIDE_PX = 40
MARGIN, MARGIN_PX = 1.5, 8.0
"""A close-up spans so many times a thing's outline, and this much more."""

BOX = slice(0, 4)
"""Left, top, right and bottom of its outline, from the close-up's middle."""
FOOT = 3
BEARING = 4
RANGE = 5
"""The logarithm of how many metres the close-up's height spans at its centre."""
HEADING = slice(6, 8)
"""The cosine and sine of twice its heading from the line of sight."""
MEASURES = 8
FOOT_DOUBT, RANGE_DOUBT = 8, 9
"""The logarithms of their mean errors."""
COUNT = 10


def frame_of(box_px: Array) -> tuple[Array, Array]:
    """The middle and the sides of the close-up of that outline."""
    return (box_px[..., :2] + box_px[..., 2:]) / 2, MARGIN * (box_px[..., 2:] - box_px[..., :2]) + MARGIN_PX


def close_up(picture: Picture, middle_px: Array, sides_px: Array, side_px: int = SIDE_PX) -> Picture:
    fine_px = side_px * (1 + int(sides_px.max() > 1.5 * side_px))  # a large thing is averaged, not sampled
    (x, y), (across, down) = middle_px - sides_px / 2 + sides_px / fine_px / 2 - 0.5, sides_px / fine_px
    to_picture = np.array([[across, 0, x], [0, down, y]])
    fine = cv2.warpAffine(picture, to_picture, (fine_px, fine_px), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return np.asarray(cv2.resize(fine, (side_px, side_px), interpolation=cv2.INTER_AREA))
