"""The ground round the car from above: where road and paint have been seen, over the last few frames."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

import cv2
import numpy as np

from tridrive.core.geometry import Array, Pose
from tridrive.perception.reader import Reading
from tridrive.perception.surfaces import CELLS, ROAD, Surface
from tridrive.perception.windows import PATCH_PX, Window

CELL_M = 0.4
CORNER_M = np.array([-6.0, -24.0])
"""The least x and y."""
SHAPE = (120, 144)
"""Rows run to the left, and columns ahead."""
PLACES_M = CORNER_M + CELL_M * (np.moveaxis(np.indices(SHAPE)[::-1], 0, -1) + 0.5)
LAYERS = 4
"""Road, white paint, yellow paint, and how well each cell has been seen."""
SHARP_M = 0.5  # a cell of a picture that spans this much ground ahead counts in full
MEMORY_M = 6.0  # what was seen fades by 1/e over this much driving...
MEMORY_S = 3.0  # ...or in this long, except where no camera looks, such as under a waiting car
WELL_SEEN = 0.02  # the weight from which a cell counts as half seen
PAINT_GAIN = 3.0  # a line fills only a part of a cell


def layers_of(shares: Array, seen: Array) -> Array:
    """What the lane finder reads, from the shares of road, white and yellow, and how well each cell was seen."""
    scaled = cv2.transform(shares, np.array([[2, 0, 0, -1], [0, PAINT_GAIN, 0, 0], [0, 0, PAINT_GAIN, 0]], float))
    return np.stack([*(np.minimum(plane, 1) * seen for plane in cv2.split(scaled)), seen])


def cells_from(pose: Pose) -> Array:
    """The affine map from the cells of a grid at that pose to those of one at the origin."""
    shift = (pose.to_parent(PLACES_M[0, 0]) - PLACES_M[0, 0]) / CELL_M
    return np.column_stack([pose.rotation, shift])


@lru_cache(maxsize=8)
def _sources(windows: tuple[Window, ...]) -> tuple[Array, Array, Array]:
    """For each cell: the window that shows it most sharply, its spot there, and its weight."""
    points_m, spots, weights = np.dstack([PLACES_M, np.zeros(SHAPE)]), [], []
    for window in windows:
        pixels, origin_m = window.pixels(points_m), window.camera.origin_m
        inside = np.asarray(((pixels >= 0) & (pixels < window.shown.shape[::-1])).all(axis=-1))
        inside[inside] = window.shown[tuple(pixels[inside].astype(int).T[::-1])]
        focal_px = min(window.zone.focal_px, 2 * window.camera.intrinsics[1, 1])
        spans_m = ((PLACES_M - origin_m[:2]) ** 2).sum(axis=-1) / (focal_px * origin_m[2]) * PATCH_PX / CELLS
        spots.append(pixels * CELLS / PATCH_PX - 0.5)
        weights.append(inside * SHARP_M / (SHARP_M + spans_m))
    best = np.argmax(weights, axis=0)
    return best, np.take_along_axis(np.array(spots), best[None, ..., None], 0)[0], np.max(weights, axis=0)


class GroundMap:
    """One for each episode."""

    def __init__(self) -> None:
        self._sums = np.zeros((*SHAPE, LAYERS), np.float32)
        """Each share times its weight, and the weight."""

    def update(self, readings: Sequence[Reading], tilts_rad: Mapping[str, float], moved: Pose, step_s: float) -> Array:
        """`moved` is the car's pose, seen from the last one. Returns the layers."""
        kept = math.exp(-math.hypot(moved.x_m, moved.y_m) / MEMORY_M)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        self._sums = cv2.warpAffine(self._sums, cells_from(moved), SHAPE[::-1], flags=flags) * np.float32(kept)
        if readings:
            now = _seen_now(readings, tilts_rad)
            self._sums *= np.where(now[..., -1:] > 0, np.float32(math.exp(-step_s / MEMORY_S)), np.float32(1))
            self._sums += now
        weights = self._sums[..., -1]
        return layers_of(self._sums[..., :-1] / (weights[..., None] + 1e-6), weights / (weights + WELL_SEEN))


def _seen_now(readings: Sequence[Reading], tilts_rad: Mapping[str, float]) -> Array:
    """The windows are laid side by side, so that one pass looks all cells up."""
    windows = tuple(reading.window for reading in readings)
    sheet = np.zeros(
        (max(one.shape[0] for one in windows) * CELLS, sum(one.columns * CELLS + 1 for one in windows), LAYERS)
    )
    shifts, left = [], 0
    for reading in readings:
        shares, window = reading.surfaces, reading.window
        _, rows, columns = shares.shape
        # A thing hides the ground, and so says nothing of it.
        planes = (shares[ROAD].sum(axis=0), shares[Surface.WHITE], shares[Surface.YELLOW], 1 - shares[Surface.THING])
        sheet[:rows, left : left + columns] = np.dstack(planes)
        shifts.append((left, -tilts_rad[window.camera.name] * window.zone.focal_px * CELLS / PATCH_PX))
        left += columns + 1
    best, spots, weights = _sources(windows)
    seen = cv2.remap(
        sheet.astype(np.float32), (spots + np.array(shifts)[best]).astype(np.float32), None, cv2.INTER_LINEAR
    )
    return np.asarray(seen * (weights * seen[..., -1])[..., None], np.float32)
