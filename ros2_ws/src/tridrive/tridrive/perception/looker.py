"""What one frame's pictures show, before anything is tracked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tridrive.core.camera import Camera, Picture
from tridrive.core.scene import Light
from tridrive.core.settings import PerceptionSettings
from tridrive.perception import measuring, turns
from tridrive.perception.horizon import Horizons
from tridrive.perception.placing import place
from tridrive.perception.reader import Reader, Reading
from tridrive.perception.sighting import Sighting
from tridrive.perception.spotting import Spot, spots_in
from tridrive.perception.weights import HEAD, REFINER, Weights
from tridrive.perception.windows import Window, windows_of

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
        # A thread for each window, and not within one, gives the same numbers however many there are.
        self._map: Any = (
            ThreadPoolExecutor(settings.threads).map if settings.device == "cpu" and settings.threads > 1 else map
        )
        self._takes_turns = settings.take_turns
        self.forget()

    def forget(self) -> None:
        self._horizons, self._turn = Horizons(), 0
        self._known: dict[str, tuple[Picture, Reading, list[Spot]]] = {}

    def look(self, windows: Mapping[str, Picture], cameras: Sequence[Camera], step_s: float) -> Look:
        """`step_s` has passed since the last look."""
        self._turn += 1
        read = turns.due(windows_of(cameras), self._turn, step_s) if self._takes_turns else windows_of(cameras)
        ordered = sorted(read, key=lambda window: -window.patches)  # so that the threads end together
        seen = list(self._map(lambda window: self._look_at(window, windows[window.name]), ordered))
        readings, spots = [reading for reading, _ in seen], [spot for _, its in seen for spot in its]
        tilts_rad = self._horizons.update(readings, step_s)
        return Look(readings, tilts_rad, spots, *place(spots, tilts_rad))

    def _look_at(self, window: Window, picture: Picture) -> tuple[Reading, list[Spot]]:
        known = self._known.get(window.name)
        if known is None or known[1].window is not window or turns.has_changed(known[0], picture):
            reading = self._reader.read(window, picture)
            spots = measuring.measured(list(spots_in(reading)), picture, self._refiner)
            known = self._known[window.name] = picture, reading, spots
        return known[1:]


def _refiner() -> nn.Module:
    from tridrive.perception.refiner import Refiner

    return Refiner()
