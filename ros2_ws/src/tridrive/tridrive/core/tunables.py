"""The settings that can be changed while the stack runs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from tridrive.core.errors import InputError
from tridrive.core.faults import COORDINATOR
from tridrive.core.settings import Profile

Value = str | bool | int | float


@dataclass(frozen=True)
class Tunable:
    node: str
    description: str
    span: tuple[float, float] | None = None
    unset: float = 0.0
    """What is shown where the profile has null."""


TUNABLES = {
    "routing.agent": Tunable(COORDINATOR, "auto, or the agent to force: fast, smart or deep"),
    "routing.fallback": Tunable(COORDINATOR, "whether a frame whose level is uncertain goes to the deep agent"),
    "routing.dwell_s": Tunable(COORDINATOR, "how long a slow agent stays selected after it was last wanted", (0, 60)),
    "routing.budget": Tunable(COORDINATOR, "VLM calls a minute", (0, 600), unset=600),
    "routing.burst": Tunable(COORDINATOR, "how many calls the budget can save up", (1, 100)),
    "routing.request_interval_s": Tunable(COORDINATOR, "the least time between two requests", (0, 60)),
    "fast.cruise_mps": Tunable("fast_agent", "the speed on a free road", (0, 30), unset=8),
    "supervisor.fresh_s": Tunable("supervisor", "an older plan or scene is stale", (0.1, 5)),
    "supervisor.collision_horizon_s": Tunable("supervisor", "how far ahead a plan is checked for collisions", (0.5, 5)),
    "supervisor.box_tolerance_m": Tunable("supervisor", "by how much a plan may graze a box", (0, 0.5)),
    "supervisor.corridor_m": Tunable("supervisor", "how far a VLM's plan may stray from the fast agent's", (0.1, 4)),
    "supervisor.keep_pace": Tunable("supervisor", "whether the car slows while the deep agent thinks"),
    "supervisor.stop_braking_mps2": Tunable("supervisor", "the deceleration of a minimum-risk stop", (1, 10)),
}


def value_of(profile: Profile, key: str) -> Value:
    section, name = key.split(".")
    value: Value | None = getattr(getattr(profile, section), name)
    return float(TUNABLES[key].unset) if value is None else value


def span_of(profile: Profile, key: str) -> tuple[float, float] | None:
    """It holds the profile's own value."""
    if (span := TUNABLES[key].span) is None:
        return None
    return min(span[0], own := float(value_of(profile, key))), max(span[1], own)


def retuned(started: Profile, changes: Mapping[str, object]) -> Profile:
    """Raises `InputError` for a value that it cannot take."""
    profile = started
    for key, given in changes.items():
        (name, field), span = key.split("."), span_of(started, key)
        section = getattr(profile, name)
        if given is None:
            raise InputError(f"{key} needs a value")
        try:
            changed = type(section).model_validate({**section.model_dump(), field: given})
        except ValidationError as error:
            raise InputError(f"{key}: {error.errors()[0]['msg']}") from error
        if span and not span[0] <= getattr(changed, field) <= span[1]:
            raise InputError(f"{key} must be from {span[0]:g} to {span[1]:g}")
        profile = profile.model_copy(update={name: changed})
    first, routing = started.routing.agent, profile.routing
    loaded = {"auto", "fast", "smart", "deep"} if first == "auto" else {first, "fast"}
    if routing.agent not in (loaded if first == "auto" or routing.schedule == "realtime" else {first}):
        raise InputError(
            f"routing.agent: {routing.agent} needs agents that a stack started with {first} has not loaded"
        )
    return profile
