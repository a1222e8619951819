"""What nano remembers of its own driving: how far it has come since it stood, and how long it has waited."""

from __future__ import annotations

from collections.abc import Iterable

from tridrive.agents.fast.prediction import PredictedObject
from tridrive.core.clock import to_s
from tridrive.core.records import EgoState

STANDING_MPS = 0.1
MOST_BOLDNESS, IMPATIENT_AFTER_S, SET_OFF_M = 0.8, 30.0, 4.0
"""In dense traffic no gap is certain. The longer it waits, the less certain a gap it takes."""
OWN_LIGHT_M = (35.0, 5.0)
"""How far ahead and aside its own light may hang."""
RESOLVE = 0.4
"""Once it has set off, it takes more doubt to stop it again, or it would inch into the traffic."""


def _is_red_ahead(found: PredictedObject) -> bool:
    centre = found.box_base.centre
    return found.kind == "red" and 0 < centre.x_m < OWN_LIGHT_M[0] and abs(centre.y_m) < OWN_LIGHT_M[1]


class Nerve:
    def __init__(self, boldness: float, since_stop_m: float) -> None:
        self._usual, self.since_stop_m, self._waited_s = boldness, since_stop_m, 0.0
        self._last: EgoState | None = None

    def boldness(self, ego: EgoState) -> float:
        """Call once for each frame."""
        last, self._last = self._last or ego, ego
        self.since_stop_m += ego.pose_odom.distance_m(last.pose_odom)
        stands = ego.speed_mps < STANDING_MPS
        if stands:
            self.since_stop_m, self._waited_s = 0.0, self._waited_s + to_s(ego.stamp_ns - last.stamp_ns)
        elif self.since_stop_m > SET_OFF_M:
            self._waited_s = 0.0
        boldness = self._usual + max(0.0, MOST_BOLDNESS - self._usual) * min(1.0, self._waited_s / IMPATIENT_AFTER_S)
        return boldness + RESOLVE * (1 - boldness) * (not stands and self.since_stop_m < SET_OFF_M)

    def see(self, objects: Iterable[PredictedObject]) -> None:
        if any(map(_is_red_ahead, objects)):
            self._waited_s = 0.0  # no wait makes a red light worth running
