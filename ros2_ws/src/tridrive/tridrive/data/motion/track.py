"""A track as a speed and a heading at any time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.data.live.motion import east_north_m
from tridrive.data.motion.track_files import Row, read_rows

AROUND_S = 0.75  # a velocity is the mean over so long before and after, since each fix is a little off
LONGEST_GAP_S = 6.0  # in a longer one, as in a tunnel, it tells nothing
WANDERING_MPS = 0.5  # fixes wander so fast while a car stands
HEADED_MPS = 2.0  # slower than this, they do not show its heading
FASTEST_MPS = 100.0
OTHER_UNIT = 1.6  # speeds in knots are 1.9 times those in m/s, and in mph and km/h more


class Track:
    """Its times count from its first row."""

    def __init__(self, path: Path) -> None:
        rows = sorted({row["time"]: row for row in read_rows(path) if "time" in row}.values(), key=lambda r: r["time"])
        self.path, self.began_s = path, rows[0]["time"] if rows else 0.0
        self._speeds, self._places = self._columns(rows, "speed"), self._columns(rows, "x", "y")
        fixes = self._columns(
            [row for row in rows if row.get("latitude") or row.get("longitude")], "latitude", "longitude"
        )
        if len(fixes):  # those of zero mean that there was no fix
            self._places = np.array(
                [[time_s, *east_north_m(tuple(fix), tuple(fixes[0, 1:]))] for time_s, *fix in fixes]
            )
        if max(len(self._speeds), len(self._places)) < 2:
            raise InputError(
                f"{path}: a track needs two rows or more, each with a time and with lat and lon, x and y, or speed"
            )
        self.seconds = rows[-1]["time"] - self.began_s
        self._require_our_units()

    def _require_our_units(self) -> None:
        steps = np.diff(self._places, axis=0)
        placed_mps, has_speeds = np.hypot(*steps[:, 1:].T) / steps[:, 0], len(self._speeds) > 1
        if has_speeds and len(steps):
            told_mps = np.interp(self._places[1:, 0], *self._speeds.T)
            moving = np.minimum(told_mps, placed_mps) > HEADED_MPS
            if moving.any() and (times := np.median(told_mps[moving] / placed_mps[moving])) > OTHER_UNIT:
                raise InputError(
                    f"{self.path}: its speeds are {times:.1f} times those of its places; if they are not in m/s, "
                    "head their column speed_kmh or speed_mph"
                )
        if (usual_mps := np.median(self._speeds[:, 1] if has_speeds else placed_mps)) > FASTEST_MPS:
            raise InputError(
                f"{self.path}: this car drives at {usual_mps:.0f} m/s; times must be seconds, and x and y metres"
            )

    def _columns(self, rows: Sequence[Row], *names: str) -> Array:
        whole = (row for row in rows if all(name in row for name in names))
        return np.reshape(
            [[row["time"] - self.began_s, *map(row.__getitem__, names)] for row in whole], (-1, 1 + len(names))
        )

    def speed_mps(self, time_s: float) -> float | None:
        if _covers(self._speeds, time_s):
            return float(np.interp(time_s, *self._speeds.T))
        if (velocity := self._velocity_mps(time_s)) is None:
            return None
        return speed_mps if (speed_mps := math.hypot(*velocity)) > WANDERING_MPS else 0.0

    def heading_rad(self, time_s: float) -> float | None:
        velocity = self._velocity_mps(time_s)
        return None if velocity is None or math.hypot(*velocity) < HEADED_MPS else math.atan2(*velocity[::-1])

    def _velocity_mps(self, time_s: float) -> Array | None:
        if not _covers(self._places, time_s):
            return None
        times_s, *axes = self._places.T
        ends_s = np.clip([time_s - AROUND_S, time_s + AROUND_S], times_s[0], times_s[-1])
        return np.array([np.diff(np.interp(ends_s, times_s, axis))[0] / np.ptp(ends_s) for axis in axes])


def _covers(table: Array, time_s: float) -> bool:
    if len(table) < 2 or not table[0, 0] - AROUND_S / 2 <= time_s <= table[-1, 0] + AROUND_S / 2:
        return False
    after = int(np.clip(table[:, 0].searchsorted(time_s), 1, len(table) - 1))
    return bool(table[after, 0] - table[after - 1, 0] <= LONGEST_GAP_S)
