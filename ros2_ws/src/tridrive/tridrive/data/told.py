"""What a user tells about a recording, which does not hold it itself."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.records import Observation
from tridrive.data.notes import Notes

RANGES = {"fov_deg": (20, 160), "height_m": (0.2, 5), "speed_mps": (0, 70), "rate_hz": (0.1, 120)}
VIDEO_RATE_HZ = 5.0  # the least at which the pictures still show a motorway's speed
EARLY = 0.15  # of a period: a frame so early still counts, or 10 Hz with jitter would be thinned to 5


@dataclass(frozen=True)
class Told:
    fov_deg: float | None = None
    """A video's, across the picture."""
    height_m: float | None = None
    speed_mps: float | None = None
    track: Path | None = None
    track_offset_s: float | None = None
    """How far into the track the recording begins."""
    rate_hz: float | None = None
    """At most so many frames a second are wanted."""

    def __post_init__(self) -> None:
        for name, (lowest, highest) in RANGES.items():
            if (value := getattr(self, name)) is not None and not lowest <= value <= highest:
                flag, _, unit = name.partition("_")
                unit = {"deg": "degrees", "mps": "m/s", "hz": "Hz"}.get(unit, unit)
                raise InputError(f"--{flag} must be from {lowest} to {highest} {unit}, not {value:g}")
        if not math.isfinite(self.track_offset_s or 0):
            raise InputError("--track-offset must be a number of seconds")
        if self.track and self.speed_mps is not None:
            raise InputError("--speed and --track both give the speed; leave one out")

    @property
    def has_motion(self) -> bool:
        return self.track is not None or self.speed_mps is not None

    def require_fit(self, path: Path, *, lacks_motion: bool) -> None:
        """For a recording that is no video."""
        if self.fov_deg or self.height_m:
            raise InputError(f"{path}: --fov and --height are for a video; for other cameras give --set rig=FILE")
        if self.has_motion and not lacks_motion:
            raise InputError(f"{path}: --speed and --track are for a video, or for a bag without odometry")


NOTHING = Told()


def thinned(observations: Iterable[Observation], rate_hz: float, notes: Notes) -> Iterator[Observation]:
    last: Observation | None = None
    taken = 0
    for number, seen in enumerate(observations):
        since_s = to_s(seen.ego.stamp_ns - last.ego.stamp_ns) if last and last.episode == seen.episode else math.inf
        if 0 < since_s * rate_hz < 1 - EARLY:
            notes.add(f"Frames are left out, to keep to about {rate_hz:g} a second; --rate changes that.")
            continue
        if taken < number:
            notes.taken_share = taken / number
        taken += 1
        yield (last := seen)
