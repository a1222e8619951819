"""What one frame's pictures show, before anything is tracked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tridrive.core.camera import Camera, Picture
from tridrive.core.scene import Light
from tridrive.core.settings import PerceptionSettings
from tridrive.perception.horizon import Horizons
from tridrive.perception.placing import place
from tridrive.perception.reader import Reader, Reading
from tridrive.perception.sighting import Sighting
from tridrive.perception.spotting import spots_in
from tridrive.perception.weights import HEAD, Weights
from tridrive.perception.windows import windows_of


@dataclass(frozen=True, eq=False)
class Look:
    readings: Sequence[Reading]
    tilts_rad: Mapping[str, float]
    """By camera: how much further down it looks than its calibration says."""
    sightings: Sequence[Sighting]
    lights: Sequence[Light]


class Looker:
    def __init__(self, settings: PerceptionSettings) -> None:
        self.weights = Weights(settings)
        self._reader = Reader(self.weights.encoder, self.weights.part(HEAD), settings)
        self.forget()

    def forget(self) -> None:
        self._horizons = Horizons()

    def look(self, windows: Mapping[str, Picture], cameras: Sequence[Camera], step_s: float) -> Look:
        """`step_s` has passed since the last look."""
        readings = self._reader.read(windows_of(cameras), windows)
        tilts_rad = self._horizons.update(readings, step_s)
        return Look(readings, tilts_rad, *place((spot for one in readings for spot in spots_in(one)), tilts_rad))
