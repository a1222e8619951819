"""What each way of choosing an agent would have scored, from the agents' stored answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tridrive.coordinator.figures import Truth
from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.routing import AGENT_FOR, Choice, algorithm_1
from tridrive.core.records import AGENTS, Level, Source
from tridrive.evaluation.l2 import by_second
from tridrive.evaluation.sets.answers import Answer, Answers


@dataclass(frozen=True)
class Policy:
    choices: list[Choice]
    rated: bool = False
    """Whether it pays for the coordinator."""
    fixed: bool = False


@dataclass(frozen=True)
class _Outcome:
    level: Level
    choice: Choice
    answer: Answer
    compute_s: float


def policies(truths: Sequence[Truth], ratings: Sequence[Rating], gates: Gates) -> dict[str, Policy]:
    return {
        **{str(agent): Policy([(agent, "forced")] * len(truths), fixed=True) for agent in AGENTS},
        "oracle": Policy([(AGENT_FOR[truth.level], f"{truth.level}_complexity") for truth in truths]),
        "predicted": Policy([algorithm_1(rating, gates, fallback=False) for rating in ratings], rated=True),
        "fallback": Policy([algorithm_1(rating, gates) for rating in ratings], rated=True),
    }


def policy_figures(
    policy: Policy, levels: Sequence[Level | None], rated: Answers, agents: Mapping[Source, Answers]
) -> dict[str, Any] | None:
    """`levels` has None for a frame with no future. The result is None if it needs an agent that was not run."""
    outcomes = []
    for index, (level, choice) in enumerate(zip(levels, policy.choices, strict=True)):
        if level is None:
            continue
        if choice[0] == Source.FAST and Source.FAST in agents and agents[Source.FAST].by_frame[index] is None:
            if policy.fixed:
                continue
            choice = (Source.SMART, "needs_calibrated_cameras")  # noqa: PLW2901
        if choice[0] not in agents or (answer := agents[choice[0]].by_frame[index]) is None:
            return None
        rating = rated.by_frame[index] if policy.rated else None
        outcomes.append(_Outcome(level, choice, answer, answer.compute_s + (rating.compute_s if rating else 0.0)))
    if not outcomes:
        return None
    calls, own_mb = Counter(outcome.choice[0] for outcome in outcomes), (rated.peak_memory_mb or 0.0) * policy.rated
    peaks_mb = {agent: agents[agent].peak_memory_mb or 0.0 for agent in calls}
    return {
        **_figures(outcomes),
        "share": {str(agent): round(calls[agent] / len(outcomes), 4) for agent in AGENTS},
        "reasons": Counter(outcome.choice[1] for outcome in outcomes),
        "peak_memory_mb": round(own_mb + sum(peaks_mb.values())),
        "mean_memory_mb": round(own_mb + sum(peaks_mb[agent] * calls[agent] for agent in calls) / len(outcomes)),
        "by_level": {
            str(level): _figures(its) for level in Level if (its := [one for one in outcomes if one.level == level])
        },
    }


def _figures(outcomes: Sequence[_Outcome]) -> dict[str, Any]:
    answers = [outcome.answer for outcome in outcomes]
    hits = [answer.collisions for answer in answers if answer.collisions is not None]
    return {
        "frames": len(answers),
        "failures": sum(bool(answer.failure) for answer in answers),
        "l2_m": by_second(np.array([answer.errors_m for answer in answers])),
        "collision_percent": by_second(100.0 * np.array(hits)) if hits else None,
        "latency_s": round(float(np.mean([outcome.compute_s for outcome in outcomes])), 4),
    }
