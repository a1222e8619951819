"""What a user has taught goes before what the model thinks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tridrive.agents.deep.sentences import LONGEST_DESCRIPTION, VERDICTS
from tridrive.core.records import Plan
from tridrive.memory.experience import Experience
from tridrive.vlm.chat import plain


def as_taught(plan: Plan, past: Sequence[Experience]) -> Plan:
    """The model's own trajectory and decision are dropped, but what it took the thing for still counts."""
    lesson = next((one for one in past if one.binds), None)
    if lesson is None or lesson.verdict is None:
        return plan
    said = (
        f'Instead: your experience "{plain(lesson.description, LONGEST_DESCRIPTION)}" matches this thing '
        f"at {lesson.similarity:.2f}, so my advice is to {VERDICTS[lesson.verdict]}."
    )
    reasoning = f"{plan.reasoning}\n{said}".strip()
    return replace(plan, trajectory=None, decision=None, reasoning=reasoning, verdict=lesson.verdict, taught=True)
