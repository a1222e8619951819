"""From one frame's rating to an agent, and the reason for it."""

from __future__ import annotations

from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.errors import InputError
from tridrive.core.records import Level, Source
from tridrive.core.settings import RoutingSettings

AGENT_FOR = {Level.LOW: Source.FAST, Level.MEDIUM: Source.SMART, Level.HIGH: Source.DEEP}
BY_RISK = ("risk", "both")
FOR_HAZARD = ("possible_hazard", "hazard", "sighted_hazard", "named_hazard")
Choice = tuple[Source, str]


def algorithm_1(rating: Rating, gates: Gates, *, fallback: bool = True) -> Choice:
    """Tri-Agent Driving's."""
    if fallback and gates.doubts(rating):
        return Source.DEEP, "uncertain"
    return AGENT_FOR[rating.level], f"{rating.level}_complexity"


def choose(rating: Rating, gates: Gates, routing: RoutingSettings) -> Choice:
    """The real-time schedule's rule: Algorithm 1, with the domain check, the hazard and the risk."""
    unfamiliar = routing.fallback and not rating.novelty <= 1
    if routing.signal == "hazard" and rating.hazard is not None:
        possible, likely = gates.hazard
        if not rating.hazard < likely:
            return Source.DEEP, "hazard"
        if not unfamiliar:
            return (Source.FAST, "no_hazard") if rating.hazard < possible else (Source.SMART, "possible_hazard")
    if unfamiliar:
        return Source.DEEP, "unfamiliar"
    if routing.signal in BY_RISK and rating.risk is not None and gates.risk is not None:
        if not rating.risk < gates.risk:
            return Source.DEEP, "high_risk"
        if routing.signal == "risk":
            return Source.FAST, "low_risk"
    return algorithm_1(rating, gates, fallback=routing.fallback)


def hardness(rating: Rating, choice: Choice) -> float:
    """Ranks frames for the budget: by the reason for a slow agent, and among equals by its strength."""
    if choice[1] == "high_risk":
        return 3.0 + (rating.risk or 0.0)
    if choice[1].endswith("hazard"):
        return 3.0 * (choice[0] != Source.FAST) + (rating.hazard or 0.0)
    return max(rating.expected_level, 1.5 * (choice[0] == Source.DEEP)) + 0.01 * rating.entropy


def require_signal(gates: Gates, routing: RoutingSettings) -> None:
    if routing.signal in BY_RISK and gates.risk is None:
        raise InputError(
            f"routing.signal: {routing.signal} needs a risk, which only a ScpViT trained on the clips of "
            "`tridrive collect --driver fast` gives; set it to level"
        )
