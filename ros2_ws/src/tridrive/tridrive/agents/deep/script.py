"""What the deep agent reads and writes: experiences, a tool call and its result, then three stages.

The stages are Tri-Agent Driving's: perception and intent (See), feasibility (Check), execution (Act).
"""

from __future__ import annotations

from collections.abc import Sequence

from tridrive.core.records import Decision, RouteHint, SpeedAction, Trajectory
from tridrive.memory.experience import Experience
from tridrive.tools.results import TOOL_NAMES, ToolResult
from tridrive.vlm.patterns import one_of
from tridrive.vlm.wording import (
    MANOEUVRE,
    PATH,
    PATH_WORDS,
    SITUATION,
    decision_text,
    manoeuvre_text,
    state_text,
)

MAX_FINDINGS = 2
MAX_DESCRIPTION = 80
CALL = f" Tool: {one_of(TOOL_NAMES)}"
STAGES = f"\nSee: {SITUATION}, go {PATH}\nCheck: (way clear|must yield)\nAct: {MANOEUVRE}"


def prompt_text(speed_mps: float, route: RouteHint, experiences: Sequence[Experience]) -> str:
    past = [
        f"{' '.join(found.description.split())[:MAX_DESCRIPTION]} {decision_text(found.decision)}"
        for found in experiences
    ]
    return f"{state_text(speed_mps, route)} Past: {', '.join(past) or 'none'}."


def call_text(tool: str) -> str:
    return f" Tool: {tool}"


def result_text(result: ToolResult) -> str:
    """The nearest findings, in metres forward and to the left."""
    if result.error:
        return " = failed"
    found = [
        f"{item.label} {round(item.position_base_m[0])},{round(item.position_base_m[1])}" for item in result.findings
    ]
    return f" = {' '.join(found[:MAX_FINDINGS]) or 'none'}"


def stages_text(situation: str, decision: Decision, trajectory: Trajectory) -> str:
    yields = situation != "clear" and decision.speed in (SpeedAction.STOP, SpeedAction.DECELERATE)
    check = "must yield" if yields else "way clear"
    manoeuvre = manoeuvre_text(decision, trajectory)
    return f"\nSee: {situation}, go {PATH_WORDS[decision.path]}\nCheck: {check}\nAct: {manoeuvre}"
