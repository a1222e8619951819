"""What a spot in a picture can show."""

from __future__ import annotations

from enum import IntEnum

CELLS = 4
"""Surfaces are told apart this many times along a patch's side."""


class Surface(IntEnum):
    UPRIGHT = 0
    """The sky, buildings, plants and the car's own body."""
    VERGE = 1
    ASPHALT = 2
    WHITE = 3
    YELLOW = 4
    THING = 5


ROAD = slice(Surface.ASPHALT, Surface.YELLOW + 1)
GROUND = slice(Surface.VERGE, Surface.YELLOW + 1)
