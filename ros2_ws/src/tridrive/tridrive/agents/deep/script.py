"""What the deep agent reads and writes: experiences, its choice, tool calls and their results, then three stages.

The stages are Tri-Agent Driving's: perception and intent (See), feasibility (Check), execution (Act).
"""

from __future__ import annotations

from collections.abc import Sequence

from tridrive.core.decisions import must_yield
from tridrive.core.records import SITUATIONS, Decision, RouteHint
from tridrive.memory.experience import Experience
from tridrive.tools.results import ToolResult
from tridrive.vlm.compact.wording import DECISION, PATH, PATH_WORDS, SITUATION, decision_text, state_text
from tridrive.vlm.patterns import one_of

MAX_FINDINGS = 2
MAX_DESCRIPTION = 80
USE, DECLINE, SEE = " Use", " Skip", "\nSee:"
CHOICE = one_of([USE, DECLINE])
_CHANGE, _CHECK = "change (left|right)", "\nCheck: (way clear|must yield)"
_OTHER_SITUATION = one_of(word for word in SITUATIONS if word != "obstacle")
SEEING, ACTING = f" {SITUATION}, go {PATH}{_CHECK}", f"\nAct: {DECISION}"
SEEING_AFTER_WAITING = one_of([f" {_OTHER_SITUATION}, go {PATH}{_CHECK}", f" obstacle, go {_CHANGE}\nCheck: way clear"])
GOING_ROUND = f"\nAct: (keep|faster|slower) {_CHANGE}"


def prompt_text(speed_mps: float, route: RouteHint, experiences: Sequence[Experience]) -> str:
    """Each experience begins with its similarity, in tenths."""
    past = [
        f"{min(max(int(10 * one.similarity), 0), 9)} {' '.join(one.description.split())[:MAX_DESCRIPTION]} "
        + decision_text(one.decision)
        for one in experiences
    ]
    return f"{state_text(speed_mps, route)} Past: {' '.join(past) or 'none'}."


def call_text(tool: str) -> str:
    return f"\nTool: {tool}"


def turn_pattern(tools: Sequence[str]) -> str:
    return one_of([SEE, *map(call_text, tools)])


def result_text(result: ToolResult) -> str:
    """The nearest findings, in metres forward and to the left."""
    if result.error:
        return " = failed"
    found = [
        f"{item.label} {round(item.position_base_m[0])},{round(item.position_base_m[1])}"
        for item in result.findings
        if item.is_placed
    ]
    return f" = {' '.join(found[:MAX_FINDINGS]) or 'none'}"


def sees_obstacle(seen: str) -> bool:
    return seen.startswith(" obstacle")


def means_to_pass(seen: str) -> bool:
    return sees_obstacle(seen) and seen.endswith("way clear")


def changes_lanes(act: str) -> bool:
    return "change" in act


def stages_text(situation: str, decision: Decision) -> str:
    """What follows `SEE`."""
    check = "must yield" if must_yield(situation, decision.speed) else "way clear"
    return f" {situation}, go {PATH_WORDS[decision.path]}\nCheck: {check}\nAct: {decision_text(decision)}"
