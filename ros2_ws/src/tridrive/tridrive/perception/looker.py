"""What one frame's pictures show, before anything is tracked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tridrive.core.camera import Camera, Picture
from tridrive.core.scene import Light
from tridrive.core.settings import PerceptionSettings
from tridrive.perception import measuring
from tridrive.perception.horizon import Horizons
from tridrive.perception.placing import place
from tridrive.perception.reader import Reader, Reading
from tridrive.perception.sighting import Sighting
from tridrive.perception.spotting import Spot, spots_in
from tridrive.perception.weights import HEAD, REFINER, Weights
from tridrive.perception.windows import windows_of

if TYPE_CHECKING:
    from torch import nn


@dataclass(frozen=True, eq=False)
class Look:
    readings: Sequence[Reading]
    tilts_rad: Mapping[str, float]
    """By camera: how much further down it looks than its calibration says."""
    spots: Sequence[Spot]
    sightings: Sequence[Sighting]
    lights: Sequence[Light]


class Looker:
    def __init__(self, settings: PerceptionSettings) -> None:
        self.weights = Weights(settings)
        self._reader = Reader(self.weights.encoder, self.weights.part(HEAD), settings)
        self._refiner = self.weights.graph(REFINER, _refiner, measuring.EXAMPLE)
        self.forget()

    def forget(self) -> None:
        self._horizons = Horizons()

    def look(self, windows: Mapping[str, Picture], cameras: Sequence[Camera], step_s: float) -> Look:
        """`step_s` has passed since the last look."""
        readings = self._reader.read(windows_of(cameras), windows)
        tilts_rad = self._horizons.update(readings, step_s)
        spots = measuring.measured([spot for one in readings for spot in spots_in(one)], windows, self._refiner)
        return Look(readings, tilts_rad, spots, *place(spots, tilts_rad))


def _refiner() -> nn.Module:
    from tridrive.perception.refiner import Refiner

    return Refiner()
