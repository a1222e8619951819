"""Where the ground's horizon really is in each camera, which a slope or a wrong pitch moves."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tridrive.perception import outputs
from tridrive.perception.reader import Reading
from tridrive.perception.surfaces import CELLS, GROUND
from tridrive.perception.windows import AHEAD, AROUND, PATCH_PX

DROPS = (0.3, 4.5)  # in patches below the horizon: the ground there shows where that is
FEWEST_PATCHES = 6
MEMORY_S = 2.0  # estimates are averaged over this long
TRUSTED_RAD = math.radians(1.8)  # on real pictures the estimate errs by a degree, so smaller tilts are mostly ignored


def tilts_in(reading: Reading) -> list[float]:
    """For each patch of ground: how much further down the window looks than its calibration says."""
    window, drops = reading.window, reading.said[..., outputs.DROP]
    ground = reading.surfaces[GROUND].sum(axis=0).reshape(len(drops), CELLS, -1, CELLS).mean(axis=(1, 3))
    nominal = np.arange(len(drops))[:, None] + 0.5 - window.zone.rows[0]
    telling = (ground > 0.7) & (drops > DROPS[0]) & (drops < DROPS[1])
    return list((drops - nominal)[telling] * PATCH_PX / window.zone.focal_px)


class Horizons:
    """One for each episode."""

    def __init__(self) -> None:
        self._sums: dict[str, complex] = defaultdict(complex)
        """By camera: the weighted sum of its estimates, and as the imaginary part the sum of their weights."""

    def update(self, readings: Sequence[Reading], step_s: float) -> dict[str, float]:
        """By camera, how much further down it looks than its calibration says."""
        tilts_rad: dict[str, list[float]] = defaultdict(list)
        for reading in readings:
            tilts_rad[reading.window.camera.name] += tilts_in(reading) if reading.window.zone in (AHEAD, AROUND) else []
        found = {}
        for name, its_rad in tilts_rad.items():
            self._sums[name] *= math.exp(-step_s / MEMORY_S)
            if len(its_rad) >= FEWEST_PATCHES:
                self._sums[name] += complex(np.median(its_rad), 1)
            mean_rad = self._sums[name].real / max(self._sums[name].imag, 1e-3)
            found[name] = mean_rad**5 / (mean_rad**4 + TRUSTED_RAD**4)
        return found
