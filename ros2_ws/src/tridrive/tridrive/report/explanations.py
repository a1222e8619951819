"""Reason codes as sentences, and what became of each VLM answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tridrive.core.records import SLOW_AGENTS, Plan, Step

_SELECTIONS = {
    "low_complexity": "The scene is rated simple, so the fast agent is selected.",
    "medium_complexity": "The scene is rated moderate, so the smart agent is selected.",
    "high_complexity": "The scene is rated complex, so the deep agent is selected.",
    "uncertain": "The coordinator is unsure, so the deep agent is selected.",
    "unfamiliar": "The pictures are unlike those of training, so the deep agent is selected.",
    "high_risk": "The fast agent is likely to go wrong here, so the deep agent is selected.",
    "low_risk": "The fast agent is unlikely to go wrong here.",
    "hazard": "Something unusual is on the road, so the deep agent is selected.",
    "possible_hazard": "Something unusual may be on the road, so the smart agent is selected.",
    "sighted_hazard": "Something or somebody stands in the lane or at its edge, so the deep agent is selected.",
    "named_hazard": "The last answer stopped for a hazard, so the deep agent is selected to look again.",
    "passing_hazard": "The car is passing a hazard that it has asked about, so the fast agent is selected.",
    "known_hazard": "The fast agent sees the work zone itself, so it stays selected.",
    "no_hazard": "Nothing unusual is on the road, so the fast agent is selected.",
    "dwell": "A slow agent stays selected for a moment after it was last wanted.",
    "over_budget": "A slow agent is wanted, but the budget is spent.",
    "lane_follower": "The lane follower drives, and heeds nothing else.",
    "forced": "The agent was forced.",
    "unrated": "The coordinator failed, so the fast agent is selected.",
    "hazard_ahead": "The car halts before the hazard, until a slow agent clears it or steers round it.",
    "unchecked": "The supervisor is off.",
    "perception_missing": "The car stops, since no scene has come.",
    "perception_failed": "The car stops, since perception failed.",
    "perception_stale": "The car stops, since the scene is too old.",
}
_REFUSALS = {
    "pending": "has not come yet",
    "failed": "holds no trajectory",
    "not_finite": "holds a value that is not finite",
    "infeasible": "is more than the car can do",
    "stale": "is too old",
    "collision": "runs into an object of the scene, or one that the fast agent sees",
    "newer_braking": "drives on where a newer plan brakes",
    "off_path": "strays from the road further than its decision explains",
    "committed": "meets a lane change that is under way or laid round the hazard, and the car keeps to that",
    "too_near": "leads nearer to the hazard than the car may go",
    "all_clear": "calls off the alarm, so the fast agent keeps the wheel",
    "ordinary": "would brake or swerve without a clear hazard, which is for the fast agent to judge",
    "paced": "comes too slowly for this speed, so the car slows down",
    "lane_taken": "asks for a lane that may be taken, so the car waits",
    "not_obeyed": "is only recorded, since that VLM does not know such pictures or supervisor.obey_slow_agents is off",
    "overruled": "has held the car still for too long, and is overruled",
}


def explain(code: str) -> str:
    whose, _, fault = code.partition("_")
    if code in _SELECTIONS:
        return _SELECTIONS[code]
    if fault in _REFUSALS:
        return f"The {whose} plan {_REFUSALS[fault]}."
    part, _, kind = code.rpartition("_")
    return f"The car stops, since {part} is {kind}." if part else code


@dataclass(frozen=True)
class Answer:
    plan: Plan
    asked: int
    """The index of the step whose pictures it saw."""
    arrived: int
    verdict: str


def answers_of(steps: Sequence[Step]) -> list[Answer]:
    index_of = {step.complexity.frame: index for index, step in enumerate(steps)}
    arrivals = [(index, plan) for index, step in enumerate(steps) for plan in step.answers if plan.agent in SLOW_AGENTS]
    ends = [later for _, (later, _) in pairwise(arrivals)] + [len(steps)]
    return [
        Answer(plan, index_of.get(plan.frame, index), index, _verdict(plan, steps[index : max(end, index + 1)]))
        for (index, plan), end in zip(arrivals, ends, strict=False)
    ]


def _verdict(plan: Plan, steps: Sequence[Step]) -> str:
    """`steps` are those from its arrival until the next answer's."""
    first = steps[0]
    if first.source == plan.agent:
        verdict = "The supervisor took it: it passed every check."
    else:
        own = [code for code in first.reason.split()[1:] if code.startswith(plan.agent) or first.source == "stop"]
        why = " ".join(map(explain, dict.fromkeys(own))) or "It was too old, and the fast agent was selected by then."
        verdict = f"The supervisor refused it. {why}"
    drove, guided = (sum(getattr(step, key) == plan.agent for step in steps) for key in ("source", "guided_by"))
    return f"{verdict} Until the next answer, it drove {drove} frames and the agent guided {guided}."
