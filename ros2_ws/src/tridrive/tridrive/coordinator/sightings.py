"""Where obstacles and people stand ahead, read off ScpViT's map of counts. A VLM places them poorly."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.views import FAST_CAMERAS

SIGHTED = {"obstacle": ("obstacle", 0.5), "person": ("pedestrian", 0.88)}
"""By situation: what ScpViT counts, and how high above the road the middle of one usually is."""
LEAST_COUNT, MOST_SIGHTINGS = 0.15, 3
_FRONT = FAST_CAMERAS[0]


@dataclass(frozen=True)
class Sighting:
    situation: str
    place_base_m: tuple[float, float]
    count: float
    """About 1 if it is surely there."""


def sightings_in(counts: Array) -> tuple[Sighting, ...]:
    """`counts` has a map of the front picture for each of `SIGHTED`."""
    found = []
    for (situation, (_, height_m)), cells in zip(SIGHTED.items(), counts, strict=True):
        for place, count in _peaks(cells):
            ray, origin_m = _FRONT.rays(place), _FRONT.origin_m
            if ray[2] < 0:
                x_m, y_m, _ = (origin_m + ray * (height_m - origin_m[2]) / ray[2]).tolist()
                found.append(Sighting(situation, (x_m, y_m), count))
    return tuple(found)


def _peaks(cells: Array) -> Iterator[tuple[Array, float]]:
    """With places from 0 to 1. Training spreads an object over the four cells round its middle."""
    cells = np.nan_to_num(cells, posinf=0.0)
    for _ in range(MOST_SIGHTINGS):
        sums = cells[:-1, :-1] + cells[1:, :-1] + cells[:-1, 1:] + cells[1:, 1:]
        row, column = np.unravel_index(sums.argmax(), sums.shape)
        if (count := float(sums[row, column])) < LEAST_COUNT:
            return
        four = cells[row : row + 2, column : column + 2]
        middle = np.array([column + four[:, 1].sum() / count, row + four[1].sum() / count]) + 0.5
        yield middle / cells.shape[::-1], count
        four[:] = 0
