"""nuScenes-C's eight corruptions (Xie et al., RoboBEV), at its three severities, for any pictures.

The strengths are the benchmark's. Lengths are for pictures 1600 pixels wide, and scale with the width.
"""

from __future__ import annotations

import math
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL import Image

from tridrive.coordinator.complexity import FactorValue
from tridrive.core.camera import CAMERA_NAMES, Picture
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.records import Observation
from tridrive.data.pictures import ChangedPictures

SEVERITIES = ("easy", "mid", "hard")
FULL_WIDTH = 1600
Rng = np.random.Generator


def _stretched(values: Array, shape: tuple[int, ...]) -> Array:
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BILINEAR))


def _smeared(values: Array, length_px: float, spread_px: float, angle_deg: float) -> Array:
    """Blurred to one side, fading as half a Gaussian."""
    (height, width), scale = values.shape[:2], values.shape[1] / FULL_WIDTH
    steps = np.arange(round(length_px * scale) + 1)
    weights, margin = np.exp(-0.5 * (steps / (spread_px * scale)) ** 2), len(steps)
    padded = np.pad(values, [(margin, margin)] * 2 + [(0, 0)] * (values.ndim - 2), "edge")
    rows, columns = (
        margin + np.round(steps * part(math.radians(angle_deg))).astype(int) for part in (math.sin, math.cos)
    )
    total = np.zeros_like(values)
    for row, column, weight in zip(rows, columns, (weights / weights.sum()).tolist(), strict=True):
        total += weight * padded[row : row + height, column : column + width]
    return total


def _motion_blur(light: Array, severity: int, rng: Rng) -> Array:
    return _smeared(light, *((30, 5), (30, 12), (40, 15))[severity], rng.uniform(-45, 45))


def _brightness(light: Array, severity: int, _: Rng) -> Array:
    """Raises the value of HSV."""
    light = light + 1e-6  # black turns grey
    value = light.max(axis=2, keepdims=True)
    return np.asarray(light / value * np.minimum(value + (0.2, 0.4, 0.5)[severity], 1.0))


def _low_light(light: Array, severity: int, rng: Rng) -> Array:
    peak, photons, noise = ((0.4, 120, 0.018), (0.3, 50, 0.026), (0.2, 30, 0.038))[severity]
    dimmed = peak * ((light - light.min()) / max(np.ptp(light), 1e-6)) ** 2
    return np.asarray(rng.poisson(dimmed * photons) / photons + rng.normal(0.0, noise, light.shape))


def _fog(light: Array, severity: int, rng: Rng) -> Array:
    """The veil is a sum of ever finer and fainter noise."""
    density, decay = ((2.0, 2.0), (2.5, 1.5), (3.0, 1.4))[severity]
    octaves = (rng.uniform(-1, 1, (2**octave + 1,) * 2) / decay ** (2 * octave) for octave in range(1, 9))
    veil = np.sum([_stretched(noise, light.shape) for noise in octaves], axis=0)
    veil = (veil - veil.min()) / np.ptp(veil)
    return np.asarray((light + density * veil[..., None]) * light.max() / (light.max() + density))


def _snow(light: Array, severity: int, rng: Rng) -> Array:
    mean, flake_px, least, length_px, spread_px, kept = (
        (0.1, 3, 0.5, 20, 4, 0.8),
        (0.2, 2, 0.5, 24, 4, 0.7),
        (0.55, 4, 0.9, 24, 8, 0.7),
    )[severity]
    flake_px = max(1, round(flake_px * light.shape[1] / FULL_WIDTH))
    flakes = _stretched(rng.normal(mean, 0.3, [-(-size // flake_px) for size in light.shape[:2]]), light.shape)
    falling = _smeared(np.where(flakes < least, 0, flakes).clip(0, 1), length_px, spread_px, rng.uniform(-135, -45))
    whitened = np.maximum(light, 1.5 * (light @ [0.299, 0.587, 0.114])[..., None] + 0.5)
    return np.asarray(kept * light + (1 - kept) * whitened + (falling + falling[::-1, ::-1])[..., None])


_OF_LIGHT: dict[str, Callable[[Array, int, Rng], Array]] = {
    "MotionBlur": _motion_blur,
    "Brightness": _brightness,
    "LowLight": _low_light,
    "Fog": _fog,
    "Snow": _snow,
}
KINDS = ("CameraCrash", "FrameLost", "ColorQuant", *_OF_LIGHT)
_LOST = (2, 4, 5)
"""Of six pictures."""
_OTHER_NAMES = {"camera": "CameraCrash", "frame": "FrameLost", "dark": "LowLight", "colourquant": "ColorQuant"}


def corruption_named(name: str) -> str | None:
    return {**{kind.lower(): kind for kind in KINDS}, **_OTHER_NAMES}.get(re.sub(r"[ _-]", "", name.lower()))


@dataclass(frozen=True)
class Corruption:
    kind: str
    severity: str = "mid"

    @classmethod
    def parse(cls, text: str) -> Corruption:
        name, _, severity = (part.strip() for part in text.partition(":"))
        if (kind := corruption_named(name)) is None or (severity := severity.lower() or "mid") not in SEVERITIES:
            raise InputError(f"'{text}' is no corruption; give one of {', '.join(KINDS)}, with :easy, :mid or :hard")
        return cls(kind, severity)

    @classmethod
    def if_any(cls, text: str | None) -> Corruption | None:
        return cls.parse(text) if text else None

    def __str__(self) -> str:
        return f"{self.kind}:{self.severity}"

    @property
    def factors(self) -> dict[str, FactorValue]:
        """What it changes in Table 1. A fault of the cameras counts as a shift."""
        if self.kind in ("Fog", "Snow"):
            return {"weather": self.kind.lower()}
        if self.kind in ("LowLight", "Brightness"):
            return {"illumination": ("low", "mid", "high")[SEVERITIES.index(self.severity)]}
        return {"distribution_shift": True}

    def __call__(self, seen: Observation) -> Observation:
        """The same frame is always corrupted in the same way."""
        return replace(seen, pictures=ChangedPictures(seen.pictures, str(self), partial(self._corrupted, seen)))

    def _corrupted(self, seen: Observation, camera: str, picture: Picture) -> Picture:
        severity, index, episode = SEVERITIES.index(self.severity), CAMERA_NAMES.index(camera), seen.episode.encode()
        rng = np.random.default_rng([zlib.crc32(episode), abs(seen.ego.stamp_ns), index])
        if self.kind == "CameraCrash":  # the same cameras for the whole drive
            crashed = np.random.default_rng(zlib.crc32(episode)).integers(len(CAMERA_NAMES), size=_LOST[severity])
            return np.zeros_like(picture) if index in crashed else picture
        if self.kind == "FrameLost":
            return np.zeros_like(picture) if rng.random() < _LOST[severity] / len(CAMERA_NAMES) else picture
        if self.kind == "ColorQuant":
            return np.asarray(picture >> (4 + severity) << (4 + severity))
        light = _OF_LIGHT[self.kind](picture.astype(np.float32) / 255, severity, rng)
        return np.asarray((255 * light.clip(0, 1)).round().astype(np.uint8))
