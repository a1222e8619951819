"""Gives a drawn window what real ones have: rough surfaces, shadows, puddles, a bonnet, and a camera's flaws."""

from __future__ import annotations

from functools import lru_cache

import cv2
import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.perception.surfaces import Surface
from tridrive.sim.render.textures import noise
from tridrive.sim.studio.shapes import any_colour

DARKEST = 45
"""A camera raises its gain until its pictures are about this bright."""


@lru_cache(maxsize=1)
def _noises() -> list[Array]:
    """With a deviation of 1, from smooth to ragged."""
    mixes = (((8, 1.0),), ((12, 0.85), (3, 0.45), (1, 0.25)), ((6, 0.6), (2, 0.6), (0.7, 0.5)), ((1, 1.0),))
    return [noise(20 + index, (256, 256), *mix).astype(np.float32) for index, mix in enumerate(mixes)]


def pattern(places: Array, texel: float, rng: np.random.Generator) -> Array:
    """Random noise laid over those places, turned and stretched. `texel` is in their unit."""
    turn = np.linalg.qr(rng.normal(size=(2, 2)))[0] * np.exp(rng.normal(0, 0.6, (2, 1))) / texel
    spots = cv2.transform(places, np.column_stack([turn, rng.uniform(0, 256, 2)]))
    table = _noises()[rng.integers(len(_noises()))]
    return np.asarray(cv2.remap(table, spots, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)[..., None])


def weathered(picture: Picture, surfaces: Array, ground_m: Array, horizon_px: int, rng: np.random.Generator) -> Picture:
    """`ground_m` is where each pixel's ray meets the ground."""
    image, ground_m = picture.astype(np.float32), ground_m.astype(np.float32)
    pixels = np.moveaxis(np.indices(surfaces.shape, np.float32), 0, -1).copy()
    near = np.exp(-np.linalg.norm(ground_m, axis=-1, keepdims=True) / 25)
    shows = [(surfaces == surface)[..., None] for surface in Surface]
    paint = shows[Surface.WHITE] | shows[Surface.YELLOW]
    road = shows[Surface.ASPHALT] | paint
    if shows[Surface.ASPHALT].any():
        usual = image[surfaces == Surface.ASPHALT].mean(axis=0)
        wanted = (usual.mean() * np.exp(rng.normal(0.1, 0.4)) * rng.normal(1, 0.04, 3)).clip(8, 215).astype(np.float32)
        image += shows[Surface.ASPHALT] * (wanted - usual)
        worn = (rng.uniform(-0.3, 0.6) + 0.25 * pattern(ground_m, 0.05, rng)).clip(0, 0.9)
        image += paint * worn * (wanted - image)
        if rng.random() < 0.4 and shows[Surface.VERGE].any():  # only the kerb then tells the pavement from the road
            verge = image[surfaces == Surface.VERGE].mean(axis=0)
            image += shows[Surface.VERGE] * rng.uniform(0.6, 1) * (wanted * rng.uniform(0.75, 1.3) - verge)
    for part, fine, coarse in ((road, 0.04, 0.06), (shows[Surface.VERGE], 0.12, 0.1)):
        grain = rng.exponential(fine) * near * pattern(ground_m, 0.02, rng)
        image *= 1 + part * (grain + rng.exponential(coarse) * pattern(ground_m, 0.15, rng)).clip(-0.6, 0.6)
    if rng.random() < 0.3:  # cracks and tar
        image *= 1 - road * near * rng.uniform(0.2, 0.7) * (np.abs(pattern(ground_m, 0.3, rng)) < 0.04)
    for surface, strength in ((Surface.UPRIGHT, 0.15), (Surface.THING, 0.1)):
        dull = 1 - image.min(axis=-1, keepdims=True).clip(0, 200) / 200 * (surface == Surface.UPRIGHT)
        rough = min(rng.exponential(strength), 0.4) * dull * pattern(pixels, rng.uniform(0.4, 2), rng)
        image *= 1 + shows[surface] * rough
    if rng.random() < 0.2:
        mirrored = image[(2 * horizon_px + int(rng.integers(0, 20)) - np.arange(len(image))).clip(0, len(image) - 1)]
        wet = (3 * (pattern(ground_m, 0.2, rng) - rng.uniform(-1, 1))).clip(0, 1) * rng.uniform(0.2, 0.8)
        image += road * wet * (cv2.blur(mirrored, (3, 7)) - image)
    if rng.random() < 0.45:
        shade = (rng.uniform(2, 12) * (pattern(ground_m, rng.uniform(0.1, 0.8), rng) - rng.normal(0.3, 0.6))).clip(0, 1)
        depth = rng.uniform(0.3, 0.8) * np.array([1.0, 0.96, rng.uniform(0.8, 1.0)], np.float32)
        image *= 1 - (road | shows[Surface.VERGE]) * shade * depth
        image *= 1 - shows[Surface.THING] * (pattern(pixels, 8.0, rng).clip(0, 1) * depth)
    return np.asarray(image.clip(0, 255).astype(np.uint8))


def add_bonnet(picture: Picture, rng: np.random.Generator) -> Array:
    """Paints one in, and returns the pixels that it covers."""
    height, width = picture.shape[:2]
    rows, columns = np.indices((height, width))
    edge = height * rng.uniform(0.72, 0.95) + rng.uniform(0, 30) * (2 * columns / width - rng.uniform(0.8, 1.2)) ** 2
    shine = rng.uniform(0, 0.5)
    picture[rows > edge] = (any_colour(rng) * (1 - shine) + cv2.blur(picture[::-1], (9, 3)) * shine)[rows > edge]
    return np.asarray(rows > edge)


def photographed(picture: Picture, rng: np.random.Generator) -> Picture:
    """Through some other camera: its exposure, colours, sharpness and compression."""
    height, width = picture.shape[:2]
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0.1, 0.3)) * np.exp(rng.normal(0.05, 0.22))
    levels *= max(1.0, DARKEST / (255 * levels[round(picture.mean()), 0] + 8))
    levels = levels * rng.normal(1, 0.05, 3) + rng.normal(0, 0.03)
    picture = cv2.LUT(picture, (255 * levels.clip(0, 1)).astype(np.uint8)[:, None])
    colourfulness = 0.0 if rng.random() < 0.06 else rng.uniform(0.5, 1.25)
    picture = cv2.transform(picture, colourfulness * np.eye(3) + (1 - colourfulness) / 3)
    share = 1.0 if rng.random() < 0.55 else rng.uniform(0.25, 0.9)
    small = cv2.resize(picture, (round(width * share), round(height * share)), interpolation=cv2.INTER_AREA)
    grain = rng.standard_normal((*small.shape[:2], 1), np.float32) * rng.exponential(2)
    small = (small + grain).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        encoded = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 95))])[1]
        small = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return np.asarray(cv2.resize(small, (width, height)))
