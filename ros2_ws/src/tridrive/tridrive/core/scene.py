"""What perception knows of the surroundings. Everything is in `base_link` at the time of the pictures."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline

VEHICLES = ("car", "truck", "motorcycle", "bicycle")
UNKNOWN = "unknown"
"""Whatever lies on the road and is none of the other kinds."""
KINDS = (*VEHICLES, "pedestrian", "cone", "barrier", UNKNOWN)
LAMPS = ("red", "yellow", "green")
SIGNALS = (*LAMPS, "stop")
"""The last is a stop sign."""
STATIONS_M = np.arange(0.0, 50.1, 2.0)
"""Where a road's points are, along its lane from abreast of `base_link`."""
SECTORS = 36
"""Of the circle round the car, anticlockwise. The first has straight ahead in its middle."""


class Beside(str, Enum):
    """What lies next to the own lane."""

    NOTHING = "nothing"
    SAME_WAY = "same_way"
    ONCOMING = "oncoming"


@dataclass(frozen=True)
class SceneObject:
    id: int
    """It stays the same for as long as the thing is tracked, within an episode."""
    kind: str
    """One of `KINDS`."""
    score: float
    box_base: Box
    velocity_base_mps: tuple[float, float] = (0.0, 0.0)
    """Over the ground."""
    place_sd_m: float = 0.0
    """The standard deviation of its place, which errs mostly along the line of sight."""
    velocity_sd_mps: float = 0.0
    unseen_s: float = 0.0
    """How long it has been only remembered."""


@dataclass(frozen=True, eq=False)
class Road:
    """The lane that the route takes. It stays that lane while the car passes something in the next one."""

    centre_m: Array
    """A point for each of `STATIONS_M`."""
    width_m: float
    edges_m: Array
    """At each station, how far the paved road reaches to the left and to the right. Both are positive."""
    left: Beside
    right: Beside
    junction_m: tuple[float, float] | None = None
    """Where along the lane the next junction begins and ends. Inside one, the first is negative."""

    @cached_property
    def line(self) -> Polyline:
        return Polyline(self.centre_m)


@dataclass(frozen=True)
class Light:
    """A lit lamp or a stop sign that faces the car."""

    signal: str
    """One of `SIGNALS`."""
    score: float
    place_base_m: tuple[float, float, float]


@dataclass(frozen=True)
class StopLine:
    """The next one on the own lane, and what governs it now."""

    signal: str
    """One of `SIGNALS`."""
    along_m: float
    """On the road's lane."""


@dataclass(frozen=True)
class Conditions:
    """Each from 0 to 1."""

    fog: float = 0.0
    precipitation: float = 0.0
    darkness: float = 0.0


@dataclass(frozen=True, eq=False)
class Scene:
    stamp_ns: int
    """Of the pictures, so a reader knows its age."""
    objects: tuple[SceneObject, ...]
    road: Road
    sight_m: Array
    """For each of the `SECTORS`, how far a vehicle would be found if nothing hid it. Zero where no camera looks."""
    lights: tuple[Light, ...] = ()
    stop_line: StopLine | None = None
    conditions: Conditions = Conditions()
