"""The tagged answer that an instruction-tuned model is asked for: a meta-action, then waypoints."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

from tridrive.core.records import STEP_S, Decision, Frame, PathAction, SpeedAction, Trajectory
from tridrive.vlm.chat import AnswerError
from tridrive.vlm.parsing import pairs, tagged
from tridrive.vlm.patterns import COORDINATE, one_of

ROLE = "You drive a car. Positions are in metres from the car: x forward, y to the left."
_POINT = rf"\[{COORDINATE}, {COORDINATE}\]"


def situation_text(frame: Frame) -> str:
    x, y = frame.route.target_base_m
    speed = f"{frame.ego.speed_mps:.1f} m/s" if math.isfinite(frame.ego.speed_mps) else "not known"
    return (
        f"This is the front camera. The speed is {speed}. "
        f"The route's next point is [{x:.1f}, {y:.1f}], and its command is {frame.route.command}."
    )


@dataclass(frozen=True)
class PlanForm:
    horizon_s: int = 3
    decision_first: bool = True

    @property
    def _steps(self) -> int:
        return round(self.horizon_s / STEP_S)

    @property
    def description(self) -> str:
        points = f"<waypoints>{self._steps} positions as [x, y], one every {STEP_S} s"
        decision = f"<decision>one of {', '.join(SpeedAction)}; a comma; one of {', '.join(PathAction)}</decision>"
        return (
            f"{decision}\n{points}, which follow from the decision" if self.decision_first else points
        ) + "</waypoints>"

    @property
    def pattern(self) -> str:
        decision = f"<decision>{one_of(SpeedAction)}, {one_of(PathAction)}</decision>\n" * self.decision_first
        return f"{decision}<waypoints>{_POINT}(, {_POINT}){{{self._steps - 1}}}</waypoints>"

    def text(self, decision: Decision, trajectory: Trajectory) -> str:
        points_m = (
            trajectory.waypoints_m[: self._steps].clip(-99.9, 99.9).round(1) + 0.0
        )  # which drops the sign of -0.0
        points = ", ".join(f"[{x:.1f}, {y:.1f}]" for x, y in points_m)
        return f"<decision>{decision.text}</decision>\n" * self.decision_first + f"<waypoints>{points}</waypoints>"

    def parse(self, answer: str) -> tuple[Decision | None, Trajectory]:
        decision = _decision(answer) if self.decision_first else None
        return decision, Trajectory(pairs(tagged(answer, "waypoints"), self._steps))


def _decision(answer: str) -> Decision:
    words = "_".join(re.findall("[A-Z]+", tagged(answer, "decision").upper()))
    match = re.fullmatch(f"{one_of(SpeedAction)}_{one_of(PathAction)}", words)
    if match is None:
        raise AnswerError("its decision is not a speed action and a path action")
    return Decision(SpeedAction(match[1]), PathAction(match[2]))
