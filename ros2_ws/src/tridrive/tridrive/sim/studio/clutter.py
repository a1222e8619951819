"""Busy backgrounds. Against the simulator's bare ones, a head learns that whatever is intricate is a vehicle."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.perception.surfaces import Surface
from tridrive.sim.studio.retouching import pattern
from tridrive.sim.studio.shapes import any_colour


def _scrap(scraps: Sequence[Picture], size: tuple[int, int], rng: np.random.Generator) -> Picture:
    """A piece of one, at that size."""
    scrap, zoom = scraps[int(rng.integers(len(scraps)))], np.exp(rng.uniform(-0.9, 0.7))
    wanted = np.maximum(np.array(size) / zoom, 2).astype(int)
    left = rng.integers(max(1, scrap.shape[1] - wanted[0]))
    bottom = len(scrap) - int(rng.random() ** 2 * max(0, len(scrap) - wanted[1]))  # the sky is mostly above
    piece = scrap[max(0, bottom - wanted[1]) : bottom, left : left + wanted[0]][:, :: rng.choice([1, -1])]
    gains = rng.uniform(0.7, 1.7) * rng.normal(1, 0.08, 3) * (1.08, 1.0, 0.85)
    return np.asarray(cv2.transform(cv2.resize(piece, size), np.diag(gains)))


def _heap_up(canvas: Picture, foot_px: int, scraps: Sequence[Picture], rng: np.random.Generator) -> None:
    """Walls, roofs, poles and leaves of every size, the small before the large, and most of them low."""
    height, width = canvas.shape[:2]
    pixels = np.moveaxis(np.indices((height, width), np.float32), 0, -1).copy()
    leaves, grain = pattern(pixels, 2.0, rng)[..., 0], pattern(pixels, 0.6, rng)
    for side_px in np.sort(4 / rng.uniform(0.03, 1, int(rng.integers(10, 50 + width // 3))))[::-1]:
        across, up = np.maximum(side_px * np.exp(rng.normal(0, 0.6, 2)), 1).astype(int)
        left, bottom = int(rng.integers(-across, width)), foot_px - int(rng.exponential(0.6 * side_px + 5))
        window = np.s_[max(0, bottom - up) : max(0, bottom), max(0, left) : left + across]
        if not (part := canvas[window]).size:
            continue
        if (form := rng.random()) < 0.3:
            rows, columns = (np.linspace(-1, 1, count) ** 2 for count in part.shape[:2])
            crown = rows[:, None] + columns < 0.7 + 0.35 * leaves[window]
            part[crown] = (np.array([55, 75, 40]) * rng.uniform(0.3, 1.7) * (1 + 0.4 * grain[window])).clip(0, 255)[
                crown
            ]
        elif form < 0.6 and scraps:
            part[:] = _scrap(scraps, part.shape[1::-1], rng)
        elif form < 0.7:
            cv2.line(canvas, (left, bottom), (left + int(rng.normal(0, 1)), bottom - 4 * up), any_colour(rng).tolist())
        else:
            part[:] = (any_colour(rng) * (1 + rng.uniform(0, 0.12) * grain[window])).clip(0, 255)
            gaps = rng.integers(2, 12, 2)
            part[:: gaps[0] if rng.random() < 0.5 else height, :: gaps[1] if rng.random() < 0.5 else 1] //= 2


def add_clutter(
    picture: Picture, surfaces: Array, ranges_m: Array, scraps: Sequence[Picture], rng: np.random.Generator
) -> None:
    """Over the scenery and the further verge. `scraps` are photographs of what stands beside streets."""
    (height, width), light = surfaces.shape, min(1.0, float(np.percentile(picture, 85)) / 150)
    beyond = (surfaces == Surface.VERGE) & (ranges_m > rng.uniform(15, 60))
    behind = (surfaces == Surface.UPRIGHT) | beyond
    foot_px = int(np.flatnonzero(behind.mean(axis=1) > 0.1).max(initial=0)) + 1
    canvas = (picture / max(light, 0.05)).clip(0, 255).astype(np.uint8)
    if scraps and rng.random() < 0.6:
        canvas[:foot_px] = _scrap(scraps, (width, min(foot_px, height)), rng)
    if rng.random() < 0.75:
        _heap_up(canvas, foot_px, scraps, rng)
    picture[behind] = cv2.GaussianBlur(canvas, (3, 3), 0.55)[behind] * light
    surfaces[beyond] = Surface.UPRIGHT
