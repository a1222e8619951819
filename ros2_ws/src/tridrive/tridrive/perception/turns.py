"""Which windows are read on a frame. All of six cameras' are too many for a CPU at 10 Hz, so they take turns."""

from __future__ import annotations

from collections.abc import Sequence

import cv2

from tridrive.core.camera import Picture
from tridrive.perception.windows import AHEAD, Window

FEW_PATCHES = 700  # so many are read on every frame
LONGEST_STEP_S = 0.35  # with frames further apart, turns would leave the tracker too few sightings
SPECK_PX = 7  # a window need not be read again while no square this small...
SAME_LEVELS = 3  # ...differs by more than this on average, of 255


def has_changed(read: Picture, now: Picture) -> bool:
    specks = cv2.resize(cv2.absdiff(read, now), None, fx=1 / SPECK_PX, fy=1 / SPECK_PX, interpolation=cv2.INTER_AREA)
    return bool(specks.max() > SAME_LEVELS)


def are_taken(step_s: float) -> bool:
    return 0 < step_s <= LONGEST_STEP_S


def due(windows: Sequence[Window], turn: int, step_s: float) -> list[Window]:
    """The window ahead, and one of two halves of the others."""
    if not are_taken(step_s) or sum(window.patches for window in windows) <= FEW_PATCHES:
        return list(windows)
    halves: list[list[Window]] = [[], []]
    for window in sorted((one for one in windows if one.zone is not AHEAD), key=lambda one: -one.patches):
        min(halves, key=lambda half: sum(one.patches for one in half)).append(window)
    return [one for one in windows if one.zone is AHEAD] + halves[turn % 2]
