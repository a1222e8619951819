"""A VLM's answer as a plan."""

from __future__ import annotations

from tridrive.core.records import Frame, Plan, Source
from tridrive.vlm.chat import AnswerError
from tridrive.vlm.wording import parse_manoeuvre


def plan_from(agent: Source, frame: Frame, trace: str) -> Plan:
    """The trace ends with the manoeuvre, and is kept whole as the plan's reasoning."""
    try:
        decision, trajectory = parse_manoeuvre(trace)
    except AnswerError as error:
        return Plan(agent, frame.id, frame.ego, None, reasoning=trace, failure=str(error))
    return Plan(agent, frame.id, frame.ego, trajectory, decision, reasoning=trace)
