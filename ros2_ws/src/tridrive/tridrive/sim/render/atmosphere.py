"""Fog, rain and darkness, applied to finished pictures."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from tridrive.bench2drive.routes import Weather
from tridrive.sim.render.mesh import Colour

DEPTH_RANGE_M = 110.0
"""The alpha channel of a raw picture holds depth, from 0 to this."""
_HAZE = (185, 190, 195)


def sky_colour(weather: Weather) -> Colour:
    overcast = np.clip(max(weather.cloudiness, 2 * weather.precipitation) / 100, 0, 1)
    red, green, blue = np.array([120, 175, 235]) * (1 - overcast) + np.array([160, 165, 175]) * overcast
    return int(red), int(green), int(blue)


def weathered(raw: Image.Image, weather: Weather, rng: np.random.Generator) -> Image.Image:
    picture = raw.convert("RGB")
    if weather.fog_density > 5:
        hidden = 1 - np.exp(-np.linspace(0, DEPTH_RANGE_M, 256) * weather.fog_density / 3000)
        picture.paste(_HAZE, mask=raw.getchannel("A").point((255 * hidden).astype(int).tolist()))
    if weather.precipitation > 5:
        streaks = _streaks(raw.size, round(min(weather.precipitation, 100) / 10), int(rng.integers(4)))
        picture.paste((215, 220, 230), mask=streaks)
    light = np.interp(weather.sun_altitude_angle, [-10, 0, 10, 25, 40], [0.3, 0.45, 0.65, 0.9, 1.0])
    warmth = np.interp(weather.sun_altitude_angle, [-10, 3, 25], [-0.1, 0.15, 0.0])
    levels = np.arange(256) * light * np.array([[1 + warmth], [1], [1 - warmth]])
    levels[:, 252:] = 255  # only lamps are this bright, and they shine at night too
    return picture.point(levels.clip(0, 255).astype(int).ravel().tolist())


@lru_cache(maxsize=48)
def _streaks(size: tuple[int, int], strength: int, variant: int) -> Image.Image:
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    drops = np.random.default_rng(variant).random((strength * size[0] * size[1] // 2500, 2)) * size
    for x, y in drops:
        draw.line((x, y, x - size[0] / 130, y + size[0] / 22), fill=110)
    return mask
