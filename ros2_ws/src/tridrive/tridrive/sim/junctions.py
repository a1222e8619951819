"""Right of way. A vehicle enters a junction only while nobody whose path meets its own holds it.

Those who hold a junction at the same time never cross, and those who wait are in one total order, so no two
vehicles can wait for each other.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.records import Command
from tridrive.sim.maps.course import Course, Gate

MEETING_M = 3.0
NO_ROOM_BETWEEN_M = 10.0
"""Junctions closer than this are taken as one, since a car cannot wait between them."""
_SIGN_RANK = {"stop": 2, "yield": 1}
_TURN_RANK = {Command.STRAIGHT: 0, Command.RIGHT: 1, Command.LEFT: 2}


@dataclass(eq=False)
class Passage:
    """A course's way through one junction, or through several that touch."""

    gate: Gate
    exit_m: float
    points_m: Array
    _meets: dict[int, tuple[Array, bool]] = field(default_factory=dict)

    @property
    def rank(self) -> tuple[int, int]:
        """The lower goes first: the major road, then straight on, then right, then left."""
        return _SIGN_RANK.get(self.gate.signal or "", 0), _TURN_RANK[self.gate.command]

    def meets(self, other: Passage) -> bool:
        """Two that start in the same lane do not: one simply follows the other."""
        key = id(other.points_m)
        if key not in self._meets:
            apart_m = np.linalg.norm(self.points_m[:, None] - other.points_m, axis=-1)
            self._meets[key] = (other.points_m, bool(apart_m[0, 0] > 1.0 and apart_m.min() < MEETING_M))
        return self._meets[key][1]


def passages_of(course: Course) -> list[Passage]:
    runs: list[list[Gate]] = []
    for gate in course.gates:
        if runs and gate.entry_m - runs[-1][-1].exit_m < NO_ROOM_BETWEEN_M:
            runs[-1].append(gate)
        else:
            runs.append([gate])
    return [
        Passage(run[0], run[-1].exit_m, course.line.at(np.arange(run[0].entry_m, run[-1].exit_m + 1.5, 1.5)))
        for run in runs
    ]


@dataclass(frozen=True, eq=False)
class Request:
    passage: Passage
    since_s: float
    """When it began to ask; of two with the same rank, the earlier goes first."""
    ready: bool
    """False while it is only coming: others of a lower rank then wait for it, but it is not let in yet."""


PATIENCE_S = 15.0
"""After this a waiting vehicle goes before all others, so that a busy major road cannot starve it."""


def admitted(requests: Sequence[Request], held: Sequence[Passage], time_s: float) -> list[Request]:
    def order(request: Request) -> tuple[tuple[float, float], float]:
        overdue = time_s - request.since_s > PATIENCE_S
        return (-math.inf, 0) if overdue else request.passage.rank, request.since_s

    ahead, let_in = list(held), []
    for request in sorted(requests, key=order):
        if request.ready and not any(request.passage.meets(other) for other in ahead):
            let_in.append(request)
        ahead.append(request.passage)
    return let_in
