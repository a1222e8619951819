"""A model under construction, and the colours that all models share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.core.geometry import Array
from tridrive.sim.actors import KINDS
from tridrive.sim.render.mesh import Colour, Mesh

PAINTS = (
    (190, 28, 32),
    (32, 66, 160),
    (235, 235, 232),
    (38, 39, 43),
    (165, 170, 176),
    (34, 98, 70),
    (222, 178, 45),
    (96, 101, 108),
    (118, 28, 40),
    (110, 155, 195),
    (205, 195, 170),
    (215, 105, 35),
)
BLACK, WHITE, ORANGE, RED, STEEL = (20, 20, 22), (245, 245, 245), (255, 95, 15), (205, 25, 30), (140, 143, 148)
SHADOW = (34, 34, 37)


class Model:
    def __init__(self, kind: str, look: int, phase: int) -> None:
        """`phase` is the stride of a walker, or whether a vehicle brakes."""
        self.length_m, self.width_m, self.height_m = KINDS[kind].size_m
        self.phase, self.paint = phase, np.array(PAINTS[look % len(PAINTS)])
        self.rng = np.random.default_rng(look)
        self.body, self.lamps = Mesh(), Mesh()
        """Lamps shine at night."""

    def one_of(self, colours: Sequence[Colour]) -> Array:
        return np.array(colours[int(self.rng.integers(len(colours)))])
