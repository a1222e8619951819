"""Tri-Agent Driving's Algorithm 1: from the levels' probabilities to an agent."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.core.records import Level, Source

AGENT_FOR = {Level.LOW: Source.FAST, Level.MEDIUM: Source.SMART, Level.HIGH: Source.DEEP}


def entropy_nats(probabilities: Sequence[float]) -> float:
    values = np.asarray(probabilities, dtype=float)
    return abs(float((values * np.log(np.where(values > 0, values, 1.0))).sum()))


def select_agent(level: Level, entropy: float, entropy_threshold: float) -> tuple[Source, str]:
    """The agent, and the reason for it."""
    if not entropy <= entropy_threshold:  # so that NaN falls back too
        return Source.DEEP, "uncertain"
    return AGENT_FOR[level], f"{level}_complexity"
