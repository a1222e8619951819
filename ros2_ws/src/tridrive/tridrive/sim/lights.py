"""Traffic lights: as in CARLA, a junction gives green to one approach at a time."""

from __future__ import annotations

import numpy as np

from tridrive.sim.roads import RoadMap

GREEN_S, YELLOW_S, ALL_RED_S = 8.0, 3.0, 1.0
PHASE_S = GREEN_S + YELLOW_S + ALL_RED_S


class Lights:
    def __init__(self, roads: RoadMap, rng: np.random.Generator) -> None:
        approaches: dict[int | None, set[tuple[int, bool]]] = {}
        for key, approach in roads.approach_of.items():
            if roads.lanes[key].signal == "light":
                approaches.setdefault(roads.lanes[key].junction, set()).add(approach)
        self._order = {junction: sorted(found) for junction, found in approaches.items()}
        self._offset_s = {junction: rng.uniform(0, PHASE_S * len(found)) for junction, found in approaches.items()}

    def state(self, junction: int | None, approach: tuple[int, bool] | None, time_s: float) -> str:
        """`green`, `yellow` or `red`."""
        order = self._order[junction]
        phase, within_s = divmod(time_s + self._offset_s[junction], PHASE_S)
        if order[int(phase) % len(order)] != approach or within_s >= GREEN_S + YELLOW_S:
            return "red"
        return "green" if within_s < GREEN_S else "yellow"
