"""A vehicle file: its size and its limits."""

from __future__ import annotations

import math
from typing import Annotated

from pydantic import Field, PositiveFloat

from tridrive.core.geometry import Box, Pose
from tridrive.core.section import FormatVersion, Section


class Vehicle(Section):
    format_version: FormatVersion = 1
    wheelbase_m: PositiveFloat
    length_m: PositiveFloat
    width_m: PositiveFloat
    centre_ahead_m: float
    max_steering_rad: Annotated[float, Field(gt=0, lt=1.5)]
    max_acceleration_mps2: PositiveFloat
    max_braking_mps2: PositiveFloat
    max_lateral_mps2: PositiveFloat
    max_speed_mps: PositiveFloat

    @property
    def front_m(self) -> float:
        """From `base_link` to the front bumper."""
        return self.centre_ahead_m + self.length_m / 2

    @property
    def max_curvature(self) -> float:
        return math.tan(self.max_steering_rad) / self.wheelbase_m

    def footprint(self, base_link: Pose) -> Box:
        return Box(base_link.moved(self.centre_ahead_m), self.length_m, self.width_m)
