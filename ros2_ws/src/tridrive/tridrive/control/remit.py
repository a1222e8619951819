"""A VLM that was asked about a hazard, or about an unfamiliar scene, may overrule the fast agent only for a hazard.

The fast agent knows lights, signs and traffic better, and a false alarm would otherwise halt the car in a junction.
"""

from __future__ import annotations

from tridrive.control.anchoring import STOPPED_MPS
from tridrive.core.records import Complexity, Decision, PathAction, Plan, Source, SpeedAction

ORDINARY = ("clear", "vehicle", "light", "sign")
_IN_DOUBT = ("possible_hazard", "sighted_hazard", "named_hazard", "known_hazard", "passing_hazard", "no_hazard")
_NO_ALARM = ("dwell", "named_hazard", "no_hazard", "unfamiliar")
_IN_LANE = (PathAction.STRAIGHT, PathAction.LEFT_TURN, PathAction.RIGHT_TURN)
_ONWARD = (SpeedAction.KEEP, SpeedAction.ACCELERATE)


class Remit:
    def __init__(self) -> None:
        self._reason, self._alarmed = "", True
        self._way_round: PathAction | None = None

    def see(self, complexity: Complexity) -> None:
        """Call on every frame."""
        self._alarmed = complexity.reason not in _NO_ALARM
        if complexity.reason not in ("dwell", "over_budget"):
            self._reason = complexity.reason

    def is_all_clear(self, plan: Plan) -> bool:
        """Whether it calls off an alarm. Its waypoints would then only jolt the fast agent's driving."""
        return self._reason in ("hazard", *_IN_DOUBT) and plan.situation in ORDINARY and _drives_on(plan.decision)

    def covers(self, plan: Plan) -> bool:
        """Call for every answer."""
        if self._reason not in ("hazard", "unfamiliar", *_IN_DOUBT) or plan.decision is None or not plan.situation:
            return True
        keeps_lane, asked_before = plan.decision.path in _IN_LANE, self._way_round
        self._way_round = plan.decision.path if plan.situation == "obstacle" and not keeps_lane else None
        if self._way_round is not None and self._way_round == asked_before:
            return True  # a false alarm seldom gives the same answer twice
        if _drives_on(plan.decision):
            return True
        # An obstacle grows plainer as the car nears it. An alarm that is over by the time of the answer was false.
        if not keeps_lane and not self._alarmed and plan.anchor.speed_mps >= STOPPED_MPS:
            return False
        if plan.agent == Source.SMART and self._reason in _IN_DOUBT:
            return keeps_lane and plan.situation == "obstacle"
        return plan.situation not in ORDINARY


def _drives_on(decision: Decision | None) -> bool:
    return decision is not None and decision.path in _IN_LANE and decision.speed in _ONWARD
