"""What one frame shows of one thing, before it is tracked."""

from __future__ import annotations

from dataclasses import dataclass

from tridrive.core.geometry import Box


@dataclass(frozen=True)
class Sighting:
    kind: str
    """One of the scene's `KINDS`."""
    score: float
    box_base: Box
    """Its heading may be reversed."""
    eye_base_m: tuple[float, float]
    """Where the camera is."""
    range_sd_m: float
    """The standard deviation of its place along the line of sight."""
    across_sd_m: float
