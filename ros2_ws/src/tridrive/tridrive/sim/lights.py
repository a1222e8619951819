"""Traffic lights: as in CARLA, a junction gives green to one approach at a time, unless a scenario takes it over."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from tridrive.sim.maps.course import Gate
from tridrive.sim.maps.roads import Approach, RoadMap

GREEN_S, YELLOW_S, ALL_RED_S = 8.0, 3.0, 1.0
PHASE_S = GREEN_S + YELLOW_S + ALL_RED_S
MAX_CYCLE_S, MIN_PHASE_S = 48.0, 7.0
"""A junction of many arms has shorter greens: a minute at a red light would end the route as blocked."""


class Lights:
    def __init__(self, roads: RoadMap, rng: np.random.Generator) -> None:
        approaches: dict[int | None, set[Approach]] = {}
        for key, approach in roads.approach_of.items():
            if roads.lanes[key].signal == "light":
                approaches.setdefault(roads.lanes[key].junction, set()).add(approach)
        self._order = {junction: sorted(found) for junction, found in approaches.items()}
        self._offset_s = {junction: rng.uniform(0, PHASE_S * len(found)) for junction, found in approaches.items()}
        self.frozen: dict[int | None, Collection[Approach | None]] = {}
        """The green approaches of each junction that a scenario has taken over."""

    def state(self, junction: int | None, approach: Approach | None, time_s: float) -> str:
        """`green`, `yellow` or `red`."""
        if junction in self.frozen:
            return "green" if approach in self.frozen[junction] else "red"
        order = self._order[junction]
        phase_s = min(PHASE_S, max(MAX_CYCLE_S / len(order), MIN_PHASE_S))
        phase, within_s = divmod(time_s + self._offset_s[junction], phase_s)
        if order[int(phase) % len(order)] != approach or within_s >= phase_s - ALL_RED_S:
            return "red"
        return "green" if within_s < phase_s - ALL_RED_S - YELLOW_S else "yellow"

    def at(self, gate: Gate, time_s: float) -> str | None:
        return self.state(gate.junction, gate.approach, time_s) if gate.signal == "light" else None
