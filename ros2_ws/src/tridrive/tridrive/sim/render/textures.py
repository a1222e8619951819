"""Surface textures, made from noise."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from panda3d import core as panda
from scipy.ndimage import gaussian_filter

from tridrive.core.geometry import Array

SIZE = 256
FACADES = 4
SKY_IN_WATER = (0.5, 0.55, 0.63)


def texture_of(rgba: Array) -> panda.Texture:
    """From values between 0 and 1; its first row is the bottom."""
    texture = panda.Texture()
    texture.setup_2d_texture(rgba.shape[1], rgba.shape[0], panda.Texture.T_unsigned_byte, panda.Texture.F_rgba)
    levels = rgba if rgba.dtype == np.uint8 else (255 * rgba.clip(0, 1)).astype(np.uint8)
    texture.set_ram_image(np.ascontiguousarray(levels[..., [2, 1, 0, 3]]).tobytes())
    texture.set_magfilter(panda.SamplerState.FT_nearest)
    texture.set_minfilter(panda.SamplerState.FT_nearest)
    return texture


def noise(seed: int, shape: tuple[int, int], *scales: tuple[float | tuple[float, float], float]) -> Array:
    """It tiles. Each scale is a blur in texels and its standard deviation."""
    rng, total = np.random.default_rng(seed), np.zeros(shape)
    for blur, deviation in scales:
        layer = gaussian_filter(rng.normal(size=shape), blur, mode="wrap")
        total += deviation * (layer - layer.mean()) / layer.std()
    return total


def _grey(values: Array) -> panda.Texture:
    return texture_of(np.stack([values, values, values, np.ones_like(values)], axis=-1))


@lru_cache(maxsize=32)
def asphalt(wetness: float, puddles: float, snow: float) -> panda.Texture:
    """The mesh's colours are twice as bright as the road, which leaves room for snow."""
    shade = (0.5 - 0.17 * wetness) * (1 + noise(1, (SIZE, SIZE), (0.4, 0.035), (3, 0.018), (20, 0.035)))
    hollows = noise(2, (SIZE, SIZE), (14, 1.0), (3, 0.15))
    water = np.clip((hollows - 2.2 + 1.6 * puddles) * 3, 0, 1) * (puddles > 0)
    slush = np.clip(noise(3, (SIZE, SIZE), (9, 0.25), (1, 0.1)) + 0.45, 0, 1) * snow
    colours = [(shade + (mirrored - shade) * water) * (1 - slush) + slush for mirrored in SKY_IN_WATER]
    return texture_of(np.stack([*colours, np.ones_like(shade)], axis=-1))


@lru_cache(maxsize=1)
def ground() -> panda.Texture:
    green = 0.82 + noise(4, (SIZE, SIZE), (0.6, 0.06), (4, 0.035), (18, 0.05))
    return texture_of(
        np.stack([green + noise(5, (SIZE, SIZE), (12, 0.025)), green, green, np.ones_like(green)], axis=-1)
    )


@lru_cache(maxsize=1)
def pavement() -> panda.Texture:
    slabs = np.kron(np.random.default_rng(6).normal(0.9, 0.025, (16, 16)), np.ones((16, 16)))
    slabs[::16] = slabs[:, ::16] = 0.76
    return _grey(slabs + noise(7, (SIZE, SIZE), (0.5, 0.02)))


@lru_cache(maxsize=1)
def foliage() -> panda.Texture:
    return _grey(0.72 + noise(8, (64, 64), (0.7, 0.14), (2.5, 0.12)))


@lru_cache(maxsize=2)
def facades(*, lit: bool) -> panda.Texture:
    """Four styles, one above another, each eight bays wide and eight floors high."""
    rng, styles = np.random.default_rng(9), list[Array]()
    for left, right, bottom, top in ((4, 12, 5, 13), (1, 15, 6, 13), (5, 11, 3, 13), (1, 15, 2, 15)):
        wall = np.repeat((0.92 + noise(len(styles), (128, 128), (0.6, 0.025), (10, 0.02)))[..., None], 4, axis=-1)
        wall[::16] *= 0.82
        wall *= 0.16 if lit else 1.0
        for row, column in np.ndindex(8, 8):
            pane = wall[16 * row + bottom : 16 * row + top, 16 * column + left : 16 * column + right, :3]
            glass, awake = np.array([0.26, 0.34, 0.44]) * rng.uniform(0.6, 1.5), rng.random() < 0.3
            pane[:] = (1.0, 0.9, 0.55) if lit and awake else glass * (0.2 if lit else 1.0)
            pane[:, pane.shape[1] // 2] *= 0.6
        wall[..., 3] = 1.0
        styles.append(wall)
    return texture_of(np.concatenate(styles))
