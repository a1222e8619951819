"""Random shapes, drawn onto the road of a training frame.

From a few kinds of hazard a network learns those kinds. From shapes that never repeat it learns that something lies on
the road, which carries over to hazards that it has not seen.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from tridrive.coordinator.complexity import COUNT_RANGE_M
from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, rotation
from tridrive.core.views import sheet_tiles

SHARPEST_BEND = 0.015
"""Per metre. In a sharper one, the road cannot be guessed from three seconds of driving."""
PLACES = {(6.0, COUNT_RANGE_M - 1): 0.67, (COUNT_RANGE_M + 3, 50.0): 0.13, (3 - COUNT_RANGE_M, 4.0): 0.2}
"""Ahead, out of range, and being passed: metres along the road, each with its share."""
SUPERSAMPLING = 3
VISIBLE_PX, VISIBLE_CHANGE = 20, 20


@dataclass(frozen=True, eq=False)
class Stray:
    centre_m: tuple[float, float]
    faces: list[tuple[Array, Array]]
    """Each has its corners in `base_link`, and its colour in daylight with its opacity."""


def bend_of(future_m: Array | None) -> float:
    """The k of y = k x², along which the road is taken to run. NaN where there is no telling."""
    if future_m is None or not len(future_m):
        return math.nan
    ahead_m, left_m = future_m[-1]
    bend = left_m / max(ahead_m, 6.0) ** 2
    return float(bend) if abs(bend) < SHARPEST_BEND else math.nan


def draw_stray(bend: float, rng: np.random.Generator) -> Stray:
    along_m = rng.uniform(*list(PLACES)[rng.choice(len(PLACES), p=list(PLACES.values()))])
    beside = -5.0 < along_m < 5.0 or (along_m < 0 and rng.random() < 0.5)
    left_m = bend * along_m**2 + (rng.choice([-1, 1]) * rng.uniform(3.2, 4.5) if beside else rng.normal(0, 0.8))
    pieces, flat, faces = int(rng.choice([1, 1, 2, 3, 5])), rng.random() < 0.3, []
    colours = [_colour(rng) for _ in range(rng.integers(1, 4))]
    for offset_m in sorted(rng.normal(0, 0.8 * (pieces > 1), (pieces, 2)).tolist(), reverse=along_m > 0):
        # Outlines are made facing up or back, and those that stand are turned to the ego.
        lying = flat and rng.random() < 0.8
        outline = _lying(rng) if lying else _standing(rng) @ rotation(0.0, 0.0, math.atan2(left_m, along_m)).T
        outline = outline + np.array([along_m + offset_m[0], left_m + offset_m[1], 0.0])
        middle, base = outline.mean(0), colours[rng.integers(len(colours))]
        parts = [(outline, base)]
        for corner in rng.integers(len(outline), size=rng.integers(4)):
            facet = np.array([middle, outline[corner - 1], outline[corner]])
            parts.append((facet, base * rng.uniform(0.6, 1.3)))
        if rng.random() < 0.5:
            parts.append((middle + (outline - middle) * rng.uniform(0.3, 0.8), colours[rng.integers(len(colours))]))
        opacity = rng.uniform(0.75, 1.0) if lying else 1.0
        faces += [(corners, np.append(colour, opacity)) for corners, colour in parts]
    return Stray((along_m, left_m), faces)


def with_stray(sheet: Picture, stray: Stray, rng: np.random.Generator) -> Picture | None:
    """It takes on the scene's light, and some haze with distance. None if it hardly shows."""
    drawn, light = sheet.copy(), min(sheet[::8, ::8].mean() / 110, 1.0)
    haze = rng.uniform(0.0, 0.5) * min(math.hypot(*stray.centre_m) / COUNT_RANGE_M, 1.0)
    for camera, left, top in sheet_tiles():
        _paint(drawn[top : top + camera.height, left : left + camera.width], camera, stray, light, 1 - haze)
    changed = np.maximum(drawn, sheet) - np.minimum(drawn, sheet) > VISIBLE_CHANGE * light
    return drawn if np.count_nonzero(changed) >= 3 * VISIBLE_PX else None


def _colour(rng: np.random.Generator) -> Array:
    """Mostly dull, as most things are."""
    grey = rng.choice([rng.uniform(5, 50), rng.uniform(60, 230)], p=[0.25, 0.75])
    return np.asarray(grey * np.exp(rng.normal(0, rng.choice([0.04, 0.25, 0.6]), 3)))


def _ring(rng: np.random.Generator) -> Array:
    """A box or a ragged round shape, within -1 and 1."""
    if rng.random() < 0.35:
        return np.array([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]])
    corners = rng.integers(5, 12)
    angles = (np.arange(corners) + rng.uniform(0, 0.8, corners)) * math.tau / corners
    return np.asarray(np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(0.65, 1.0, (corners, 1)))


def _lying(rng: np.random.Generator) -> Array:
    outline = _ring(rng) * [rng.uniform(1.0, 2.5), rng.uniform(0.8, 1.8)]
    return np.column_stack([outline, np.zeros(len(outline))])


def _standing(rng: np.random.Generator) -> Array:
    """A lump, or now and then a bar above the ground."""
    raised = rng.random() < 0.15
    half_m = (rng.uniform(1.0, 2.0), rng.uniform(0.08, 0.4)) if raised else rng.uniform([0.35, 0.25], [1.4, 0.9])
    across_m, up_m = (_ring(rng) * half_m).T
    return np.column_stack([np.zeros(len(up_m)), across_m, up_m - up_m.min() + raised * rng.uniform(0.4, 1.0)])


def _paint(tile: Picture, camera: Camera, stray: Stray, light: float, clearness: float) -> None:
    size = np.array([camera.width, camera.height])
    pixels = camera.places(np.concatenate([corners for corners, _ in stray.faces])) * size
    if not (abs(pixels) < 3 * camera.width).all():  # a corner is beside or behind the camera
        return
    first, last = (np.clip(ends, 0, size).astype(int) for ends in (pixels.min(0), pixels.max(0) + 1))
    if not (last > first).all():
        return
    layer = Image.new("RGBA", tuple(SUPERSAMPLING * (last - first)))
    pen, ends = ImageDraw.Draw(layer), np.cumsum([len(corners) for corners, _ in stray.faces])
    for outline, (_, colour) in zip(np.split(SUPERSAMPLING * (pixels - first), ends[:-1]), stray.faces, strict=True):
        fill = (colour * [light, light, light, 255 * clearness]).clip(0, 255).astype(int)
        pen.polygon(outline.ravel().tolist(), tuple(fill.tolist()))
    small, under = np.asarray(layer.reduce(SUPERSAMPLING), np.float32), tile[first[1] : last[1], first[0] : last[0]]
    under[:] = under + (small[..., :3] - under) * small[..., 3:] / 255 + 0.5
