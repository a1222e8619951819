"""The tagged answer that an instruction-tuned model is asked for: a meta-action, then waypoints."""

from __future__ import annotations

import re

from tridrive.core.records import STEP_S, STEPS, Decision, Frame, PathAction, SpeedAction, Trajectory
from tridrive.vlm.chat import AnswerError
from tridrive.vlm.parsing import pairs, tagged
from tridrive.vlm.patterns import COORDINATE, one_of

ROLE = "You drive a car. Positions are in metres from the car: x forward, y to the left."
PLAN_FORM = (
    f"<decision>one of {', '.join(SpeedAction)}; a comma; one of {', '.join(PathAction)}</decision>\n"
    f"<waypoints>{STEPS} positions as [x, y], one every {STEP_S} s, which follow from the decision</waypoints>"
)
_POINT = rf"\[{COORDINATE}, {COORDINATE}\]"
PLAN = (
    f"<decision>{one_of(SpeedAction)}, {one_of(PathAction)}</decision>\n"
    f"<waypoints>{_POINT}(, {_POINT}){{{STEPS - 1}}}</waypoints>"
)


def situation_text(frame: Frame) -> str:
    x, y = frame.route.target_base_m
    return (
        f"This is the front camera. The speed is {frame.ego.speed_mps:.1f} m/s. "
        f"The route's next point is [{x:.1f}, {y:.1f}], and its command is {frame.route.command}."
    )


def parse_plan(answer: str) -> tuple[Decision, Trajectory]:
    words = "_".join(re.findall("[A-Z]+", tagged(answer, "decision").upper()))
    match = re.fullmatch(f"{one_of(SpeedAction)}_{one_of(PathAction)}", words)
    if match is None:
        raise AnswerError("its decision is not a speed action and a path action")
    return Decision(SpeedAction(match[1]), PathAction(match[2])), Trajectory(pairs(tagged(answer, "waypoints"), STEPS))
