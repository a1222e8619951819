"""What an instruction-tuned model is told, and may answer, as the deep agent."""

from __future__ import annotations

from collections.abc import Sequence

from tridrive.agents.deep.tool_use import CALL, TOOLS_FORM
from tridrive.core.records import Decision, Trajectory
from tridrive.memory.experience import Experience
from tridrive.vlm import tags
from tridrive.vlm.chat import plain
from tridrive.vlm.parsing import tagged
from tridrive.vlm.patterns import one_of

STAGES = {
    "perception": "what matters in the scene, and what you intend",
    "feasibility": "whether that is safe and lawful now, and what to do if not",
    "execution": "how to carry it out",
}
STAGE_LENGTH, EXPERIENCE_LENGTH = 200, 400
_STAGES = "".join(f"<{tag}>[ -;=?-~]{{1,{STAGE_LENGTH}}}</{tag}>\n" for tag in STAGES)
NO_MORE_CALLS = "You have no tool calls left. Give your final answer."


def system_text(calls: int, form: tags.PlanForm) -> str:
    stages = "".join(f"<{tag}>{meaning}, in one sentence</{tag}>\n" for tag, meaning in STAGES.items())
    tools = f"You may first call up to {calls} tools, one a turn, and then wait for the result:\n{TOOLS_FORM}\n"
    return f"{tags.ROLE}\n{tools if calls else ''}Your final answer has this form:\n{stages}{form.description}"


def experiences_text(experiences: Sequence[Experience]) -> str:
    if not experiences:
        return "You recall nothing like this."
    lines = [
        f"{number}. {plain(one.description, EXPERIENCE_LENGTH)}. Similarity: {one.similarity:.1f}. "
        f"Tool: {plain(one.tool, 20) or 'none'}. "
        f"Reasoning: {plain(one.reasoning, EXPERIENCE_LENGTH)} Decision: {one.decision.text}"
        for number, one in enumerate(experiences, 1)
    ]
    choice = "Begin with <experience>use NUMBER</experience> if one fits, else with <experience>decline</experience>."
    return "\n".join(["You recall these moments, which may be unlike this one:", *lines, choice])


def turn_pattern(experiences: int, form: tags.PlanForm, *, may_call: bool) -> str:
    """`experiences` is how many this turn chooses among."""
    choices = one_of(["decline", *(f"use {number}" for number in range(1, experiences + 1))])
    final = _STAGES + form.pattern
    return f"<experience>{choices}</experience>\n" * bool(experiences) + (one_of([CALL, final]) if may_call else final)


def parse_final(answer: str, form: tags.PlanForm) -> tuple[Decision | None, Trajectory]:
    for tag in STAGES:
        tagged(answer, tag)
    return form.parse(answer)
