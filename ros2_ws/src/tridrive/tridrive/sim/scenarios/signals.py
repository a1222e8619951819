"""The behaviour that takes over a junction's lights."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tridrive.sim.moment import Moment
from tridrive.sim.scenarios.stage import Behaviour, Stage

PAST_M, TRIGGER_RADIUS_M = 10.0, 2.0


class LightScript(Behaviour):
    """The ego's light shows each state for its time, counted from the trigger point. The others are red."""

    def __init__(self, stage: Stage, states: Sequence[tuple[str, float]], also_green: str | None = None) -> None:
        super().__init__()
        self._stage, self._gate, self._states, self._elapsed_s = stage, stage.gate, states, 0.0
        self._others = {stage.roads.approach_of[lane.key] for lane in (stage.entries(also_green) if also_green else ())}
        # An ego that waits at the line must have set the clock going.
        self._starts_m = min(stage.trigger_m - TRIGGER_RADIUS_M, self._gate.entry_m - PAST_M)
        self._show(-math.inf)

    def _show(self, ego_m: float) -> None:
        frozen, gate, ends_s = self._stage.lights.frozen, self._gate, 0.0
        frozen.pop(gate.junction, None)
        for state, lasts_s in self._states:
            ends_s += lasts_s
            if self._elapsed_s < ends_s and ego_m < gate.exit_m + PAST_M:
                frozen[gate.junction] = self._others | ({gate.approach} if state == "green" else set())
                return

    def step(self, now: Moment) -> None:
        self._elapsed_s += now.step_s if now.ego_m > self._starts_m else 0.0
        self._show(now.ego_m)
