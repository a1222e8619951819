"""From one frame's rating to an agent, and the reason for it."""

from __future__ import annotations

from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.records import Level, Source

AGENT_FOR = {Level.LOW: Source.FAST, Level.MEDIUM: Source.SMART, Level.HIGH: Source.DEEP}
Choice = tuple[Source, str]


def algorithm_1(rating: Rating, gates: Gates, *, fallback: bool = True) -> Choice:
    """Tri-Agent Driving's."""
    if fallback and gates.doubts(rating):
        return Source.DEEP, "uncertain"
    return AGENT_FOR[rating.level], f"{rating.level}_complexity"
