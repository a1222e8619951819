"""Which of the lights and signs in sight governs the own lane, and where the car must stop for it."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from tridrive.core.scene import LAMPS, STATIONS_M, Light, Road, StopLine

SURE_SCORE = 0.5
LAMP_FROM_LINE_M = (-8.0, 45.0)  # a lamp stands at the line, or hangs across the junction
SIGN_FROM_LINE_M = (-12.0, 10.0)
ASIDE_M = 6.0  # a signal this far to the side of the lane counts for 1/e of one over it
LAMP_S = 0.15  # colours are averaged over this long
HELD_S = 2.0  # a lamp that is hidden keeps its colour for this long
LAMP_EVIDENCE_S, SIGN_EVIDENCE_S = 0.06, 0.2  # seconds of a sure signal over the lane, before it counts
OVERHEAD_M = 4.0  # where no junction is seen, a lamp higher than this is taken to hang...
ACROSS_JUNCTION_M = 15.0  # ...this far beyond its line, and a lower one or a sign to stand...
AT_LINE_M = 2.0  # ...this far beyond it
BEFORE_LAMP_M = 4.0  # the car stops this far before a lamp on its own side of the junction, to keep it in sight
SETBACK_S = 0.5  # that place is averaged over this long
UNPROMPTED_SCORE = 0.7  # and such a signal must be this sure


class SignalWatch:
    """One for each episode."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._colours, self._lamp_s, self._sign_s, self._unseen_s = np.zeros(len(LAMPS)), 0.0, 0.0, 0.0
        self._setback_m = 0.0

    def update(self, lights: Sequence[Light], road: Road, step_s: float) -> StopLine | None:
        line_m = road.junction_m[0] if road.junction_m else _line_for(lights, road)
        if line_m is None or not 0 < line_m < STATIONS_M[-1]:
            self._forget()
            return None
        line, colours, sign, step_s = road.line.pose_at(line_m - 1.0), np.zeros(len(LAMPS)), 0.0, min(step_s, 0.5)
        for light in (light for light in lights if light.score >= SURE_SCORE):
            beyond_m, left_m = line.to_child(light.place_base_m[:2])
            weight = light.score * math.exp(-((left_m / ASIDE_M) ** 2))
            if light.signal in LAMPS and LAMP_FROM_LINE_M[0] < beyond_m < LAMP_FROM_LINE_M[1]:
                colours[LAMPS.index(light.signal)] += weight
                is_beside = light.place_base_m[2] < OVERHEAD_M and road.junction_m is not None
                wanted_m = max(BEFORE_LAMP_M + 1.0 - beyond_m, 0.0) * is_beside
                self._setback_m += (wanted_m - self._setback_m) * min(weight * step_s / SETBACK_S, 1.0)
            elif light.signal not in LAMPS and SIGN_FROM_LINE_M[0] < beyond_m < SIGN_FROM_LINE_M[1]:
                sign = max(sign, weight)
        self._sign_s += sign * step_s
        self._unseen_s = 0.0 if colours.max() > 0.1 else self._unseen_s + step_s
        self._lamp_s = (self._lamp_s + min(colours.sum(), 1.0) * step_s) * (self._unseen_s <= HELD_S)
        if not self._unseen_s:
            self._colours = self._colours * math.exp(-step_s / LAMP_S) + colours
        if self._lamp_s >= LAMP_EVIDENCE_S and self._colours.any():
            return StopLine(LAMPS[self._colours.argmax()], line_m - self._setback_m)
        return StopLine("stop", line_m) if self._sign_s >= SIGN_EVIDENCE_S else None


def _line_for(lights: Sequence[Light], road: Road) -> float | None:
    """Of the nearest sure signal by the lane."""
    lines_m = []
    for light in (light for light in lights if light.score >= UNPROMPTED_SCORE):
        (along_m,), (left_m,) = road.line.project(light.place_base_m[:2])
        if abs(left_m) < ASIDE_M:
            lines_m.append(float(along_m) - (ACROSS_JUNCTION_M if light.place_base_m[2] > OVERHEAD_M else AT_LINE_M))
    return min(lines_m, default=None)
