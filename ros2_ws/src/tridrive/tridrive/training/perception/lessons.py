"""One window with what the head should say about it. What nobody knows is NaN, and is left out of the loss."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.perception import outputs
from tridrive.perception.surfaces import CELLS, Surface
from tridrive.perception.windows import PATCH_PX, Window

OWNED = 0.25
"""A patch shows a thing from this share on: of the patch, or of a thing that is smaller."""
FEWEST_PIXELS, LEAST_SHOWN = 3, 0.08
"""A thing that shows less, of its outline for the second, need not be found."""
LEAST_PX = 5
"""Nor need one that is less high: it would teach the head to guess."""
UNSURE = -1
"""In place of a class: something may be there."""


@dataclass(frozen=True, eq=False)
class Outline:
    kind: str
    """Empty where it is unsure whether anything is there."""
    box_px: Array
    """Left, top, right and bottom in the window."""
    bearing_px: float = np.nan
    range_m: float = np.nan
    heading_rad: float = np.nan
    """From the line of sight."""
    extent_m: tuple[float, float] = (np.nan, np.nan)


@dataclass(frozen=True, eq=False)
class Lesson:
    picture: Picture
    measures: Array
    """Rows x columns x `outputs.MEASURES`."""
    classes: Array
    """For each patch: 0 for nothing, `UNSURE`, or a class counted from 1."""
    weights: Array
    """Of each patch, so that a large thing does not drown the small ones."""
    surfaces: Array
    """Each cell's shares of 255. All are zero where they are unknown."""
    conditions: Array
    outlines: Sequence[Outline]
    """Of the things that are to be found."""
    focal_px: float


def lesson_of(
    window: Window,
    picture: Picture,
    outlines: Sequence[Outline],
    numbers: Array,
    surfaces: Array,
    drops: Array | float = np.nan,
    conditions: Sequence[float] = (np.nan,) * 3,
) -> Lesson:
    """`numbers` counts the outlines from 1, and `surfaces` is past the last where unknown. Both are by pixel."""
    import cv2

    rows, columns = window.shape
    patches = np.arange(rows * columns).reshape(rows, columns).repeat(PATCH_PX, 0).repeat(PATCH_PX, 1)
    kinds = len(outlines) + 1
    counts = np.bincount((patches * kinds + numbers).ravel(), minlength=rows * columns * kinds).reshape(
        rows, columns, -1
    )
    totals = counts.sum(axis=(0, 1))
    shares = counts / totals.clip(1, PATCH_PX**2)
    shares = np.maximum(shares, OWNED * (counts == counts.max(axis=(0, 1))) * (counts > 0))
    shares[..., 0] = 0
    owners, best = shares.argmax(axis=-1), shares.max(axis=-1)
    classes, weights = np.where(best >= OWNED, UNSURE, 0).astype(np.int8), np.ones((rows, columns), np.float16)
    measures = np.full((rows, columns, outputs.MEASURES), np.nan, np.float16)
    found = []
    for number in np.unique(owners[best >= OWNED]):
        outline, own = outlines[number - 1], (owners == number) & (best >= OWNED)
        inside_px = np.ptp(outline.box_px.reshape(2, 2).clip(0, picture.shape[1::-1]), axis=0)
        is_large = np.ptp(outline.box_px[1::2]) >= LEAST_PX
        if outline.kind and is_large and totals[number] >= max(FEWEST_PIXELS, LEAST_SHOWN * inside_px.prod()):
            found.append(outline)
            classes[own], weights[own] = outputs.CLASSES.index(outline.kind) + 1, min(1.0, 2 / own.sum() ** 0.5)
            measures[own, : outputs.DROP] = _measures(window, outline, window.grid_px(1)[own])
    layers, size = ((surfaces == surface) * np.uint8(255) for surface in Surface), (columns * CELLS, rows * CELLS)
    cells = np.stack([cv2.resize(layer, size, interpolation=cv2.INTER_AREA) for layer in layers], axis=-1)
    by_patch = cells.reshape(rows, CELLS, columns, CELLS, -1).swapaxes(1, 2)
    is_ground = by_patch[..., Surface.VERGE : Surface.THING].sum(axis=-1).mean(axis=(2, 3)) > 128
    measures[..., outputs.DROP] = np.where(is_ground, drops, np.nan)
    shares = by_patch.reshape(rows, columns, -1)
    return Lesson(picture, measures, classes, weights, shares, np.array(conditions), found, window.zone.focal_px)


def _measures(window: Window, outline: Outline, patches_px: Array) -> Array:
    size_px = np.maximum(outline.box_px[2:] - outline.box_px[:2], 2.0)
    reach_px = max(outputs.LEAST_REACH * PATCH_PX, size_px.prod() ** 0.5)
    rows = np.empty((len(patches_px), outputs.DROP))
    rows[:, outputs.MIDDLE] = ((outline.box_px[:2] + outline.box_px[2:]) / 2 - patches_px) / reach_px
    rows[:, outputs.SIZE] = np.log(size_px / PATCH_PX)
    rows[:, outputs.BEARING] = (outline.bearing_px - patches_px[:, 0]) / reach_px
    rows[:, outputs.RANGE] = np.log(outline.range_m * PATCH_PX / window.zone.focal_px)
    rows[:, outputs.HEADING] = np.cos(2 * outline.heading_rad), np.sin(2 * outline.heading_rad)
    rows[:, outputs.EXTENT] = np.log(outline.extent_m)
    return rows
