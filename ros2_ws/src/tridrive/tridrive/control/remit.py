"""A VLM that was asked about a hazard may overrule the fast agent only for one.

The fast agent knows lights, signs and traffic better, and a false alarm would otherwise halt the car in a junction.
"""

from __future__ import annotations

from tridrive.core.records import Complexity, PathAction, Plan, Source, SpeedAction

ORDINARY = ("clear", "vehicle", "light", "sign")
_IN_DOUBT = ("possible_hazard", "known_hazard", "no_hazard")
_IN_LANE = (PathAction.STRAIGHT, PathAction.LEFT_TURN, PathAction.RIGHT_TURN)


class Remit:
    def __init__(self) -> None:
        self._reason = ""

    def see(self, complexity: Complexity) -> None:
        """Call on every frame."""
        if complexity.reason not in ("dwell", "over_budget"):
            self._reason = complexity.reason

    def covers(self, plan: Plan) -> bool:
        if self._reason not in ("hazard", *_IN_DOUBT) or plan.decision is None or not plan.situation:
            return True
        keeps_lane = plan.decision.path in _IN_LANE
        if keeps_lane and plan.decision.speed in (SpeedAction.KEEP, SpeedAction.ACCELERATE):
            return True
        if plan.agent == Source.SMART and self._reason in _IN_DOUBT:
            return keeps_lane and plan.situation == "obstacle"
        return plan.situation not in ORDINARY
