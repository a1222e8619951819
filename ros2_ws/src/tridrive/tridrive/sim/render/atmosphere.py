"""Light and weather.

The software renderer has no fog, shaders or depth output. So a map of the ego's surroundings is laid over the whole
scene from above: its colour is the light at each place, and its alpha the share that is not lost in the air. What is
lost is then filled in from a picture of the sky.
"""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
from panda3d import core as panda
from PIL import Image, ImageDraw

from tridrive.bench2drive.routes import Weather
from tridrive.core.geometry import Array, smoothstep
from tridrive.sim.render.textures import noise, texture_of

MAP_M, MAP_TEXELS = 400.0, 1024
FAR_M = 105.0
SKY_TEXELS, SKY_REACH = (1024, 512), 2.0
"""Its rows would span this much above and below the horizon, as a tangent; one row stands for all those below."""


def stepped(weather: Weather) -> Weather:
    """In steps, so that weather which changes along a route does not need new textures on every frame."""
    steps = Weather(20, 10, 5, 3, 30, 25, 25, 25, 25)
    return Weather(**{name: step * round(getattr(weather, name) / step) for name, step in vars(steps).items()})


def share(value: float) -> float:
    return min(max(value / 100, 0.0), 1.0)


def is_dark(weather: Weather) -> bool:
    return weather.sun_altitude_angle < 2


def _overcast(weather: Weather) -> float:
    return share(max(weather.cloudiness, 1.5 * weather.precipitation, 1.5 * weather.fog_density, 1.5 * weather.snow))


def daylight(weather: Weather) -> Array:
    level = np.interp(weather.sun_altitude_angle, [-10, 0, 10, 25, 40], [0.2, 0.45, 0.68, 0.92, 1.0])
    warmth = np.interp(weather.sun_altitude_angle, [-10, 3, 15, 30], [-0.18, 0.2, 0.12, 0.0]) * (
        1 - 0.5 * _overcast(weather)
    )
    return np.asarray(level * (1 - 0.12 * _overcast(weather)) * np.array([1 + warmth, 1.0, 1 - warmth]))


@lru_cache(maxsize=1)
def _places() -> tuple[Array, Array]:
    """For each texel: its distance in half metres, and how much the ego's lamps light it, from 0 to 255."""
    x, y = np.meshgrid(*[(np.arange(MAP_TEXELS, dtype=np.float32) + 0.5) * MAP_M / MAP_TEXELS - MAP_M / 2] * 2)
    beam = smoothstep((x - 2) / 4) * np.exp(-np.abs(x) / 34 - (y / (2.2 + 0.3 * np.abs(x))) ** 2)
    glow = 0.22 * np.exp(-np.hypot(x, y) / 22)  # stands in for street lighting
    return (2 * np.hypot(x, y)).astype(np.uint16), (255 * np.clip(beam + glow, 0, 1)).astype(np.uint8)


@lru_cache(maxsize=3)
def air(weather: Weather, surface: str) -> panda.Texture:
    """For `lamps`, which need no light; for the `road`, which mirrors the sky when wet; or for `others`."""
    half_metres, lit = _places()
    distances_m = np.arange(half_metres.max() + 1) / 2
    density = 0.0012 + weather.fog_density / 3000 + (weather.precipitation + 2 * weather.snow) / 30000
    kept = np.exp(-distances_m * density * (0.6 if surface == "lamps" else 1.0))
    if surface == "road":
        kept *= 1 - 0.3 * share(max(weather.wetness, weather.precipitation)) * (1 - np.exp(-distances_m / 18))
    kept *= 1 - smoothstep((distances_m - FAR_M + 25) / 25)
    light = daylight(weather)
    colours = light + np.clip(np.array([1.0, 0.96, 0.82]) - light, 0, 1) * np.linspace(0, 1, 256)[:, None] * is_dark(
        weather
    )
    palette = np.full((256, 4), 255, np.uint8)
    if surface != "lamps":
        palette[:, :3] = 255 * colours.clip(0, 1)
    rgba = palette.view(np.uint32)[:, 0].take(lit).view(np.uint8).reshape(*lit.shape, 4)
    rgba[..., 3] = (255 * kept).astype(np.uint8).take(half_metres)
    return texture_of(rgba)


@lru_cache(maxsize=1)
def _clouds_and_hills() -> tuple[Array, Array]:
    width, height = SKY_TEXELS
    return noise(10, (height // 2, width), ((2.5, 14), 0.8), ((1, 4), 0.4)), noise(
        11, (1, width), ((0, 30), 0.014), ((0, 5), 0.003)
    )


@lru_cache(maxsize=1)
def sky(weather: Weather) -> Array:
    """Two turns of the horizon, clockwise from the x axis, so that any view is one piece of it. A texel is BGRX."""
    (width, height), overcast, light = SKY_TEXELS, _overcast(weather), daylight(weather)
    rise = np.linspace(SKY_REACH, 0, height // 2)[:, None, None]
    night = np.interp(weather.sun_altitude_angle, [-10, 2], [0.55, 1.0])
    haze = night * light * (np.array([198, 214, 230]) * (1 - overcast) + np.array([208, 211, 216]) * overcast)
    zenith = night * light[1] * (np.array([70, 130, 220]) * (1 - overcast) + np.array([150, 158, 172]) * overcast)
    picture = zenith + (haze - zenith) * np.exp(-rise * 4.5)
    clouds, hills = _clouds_and_hills()
    cover = smoothstep(clouds[..., None] * 0.55 + 2 * overcast - 0.7) * smoothstep(rise * 10)
    picture = picture + (night * light * (250 - 85 * overcast - 9 * clouds[..., None]) - picture) * cover * 0.85
    bearing = np.linspace(0, math.tau, width, endpoint=False)[:, None] - math.radians(weather.sun_azimuth_angle)
    from_sun = np.hypot(2 * np.sin(bearing / 2), np.arctan(rise) - math.radians(weather.sun_altitude_angle))
    if weather.sun_altitude_angle > -6:
        picture += (
            (1 - 0.8 * overcast) * np.array([150, 115, 55]) * (0.7 * np.exp(-from_sun * 4) + 2 * (from_sun < 0.035))
        )
    picture = np.where(rise < 0.03 + hills[..., None], haze * np.array([0.8, 0.84, 0.85]), picture)
    picture += (haze - picture) * (1 - math.exp(-(weather.fog_density**2) / 900))
    whole = np.concatenate([picture, np.broadcast_to(picture[-1].mean(axis=0), (1, width, 3))])
    return np.tile(whole.clip(0, 255).astype(np.uint8).take([2, 1, 0, 0], axis=-1).view(np.uint32)[..., 0], 2)


def add_fall(pictures: Array, weather: Weather, rng: np.random.Generator) -> None:
    """Draws rain and snow into N x height x width x 3 pictures."""
    count, height, width, _ = pictures.shape
    for amount, flakes, colour in ((weather.precipitation, False, 205), (weather.snow, True, 255)):
        if amount > 0:
            drops = _drops((width, height), share(amount), share(weather.wind_intensity), flakes=flakes)
            pixels = pictures.reshape(-1, 3)
            where = (
                (drops + rng.integers(width * height, size=(count, 1))) % (width * height)
                + np.arange(count)[:, None] * width * height
            ).ravel()
            tone = (colour * np.maximum(daylight(weather), 0.45)).clip(0, 255).astype(np.uint8)
            seen = pixels.take(where, axis=0)
            pixels[where] = seen // 4 + tone // 4 * 3 if flakes else seen // 4 * 3 + tone // 4 + 6


@lru_cache(maxsize=8)
def _drops(size: tuple[int, int], amount: float, wind: float, *, flakes: bool) -> Array:
    """The pixels that they cover."""
    mask = Image.new("L", size)
    draw, rng, unit_px = ImageDraw.Draw(mask), np.random.default_rng(0), size[0] / 400
    for x, y, scale in rng.random((int(260 * amount), 3)) * (*size, 1):
        if flakes:
            draw.ellipse((x, y, x + 2.4 * scale * unit_px, y + 2.4 * scale * unit_px), fill=1)
        else:
            length = (8 + 14 * scale) * unit_px
            draw.line((x, y, x - (0.08 + 0.3 * wind) * length, y + length), fill=1)
    return np.flatnonzero(np.asarray(mask))
