"""Planners that installed packages offer, through an entry point."""

from __future__ import annotations

from importlib.metadata import EntryPoint, entry_points

from tridrive.agents.protocol import Agent
from tridrive.core.errors import InputError, TridriveError, cause_of
from tridrive.core.records import Source, View
from tridrive.core.settings import BUILT_IN, Profile

GROUP = "tridrive.planners"


def find_planner(tier: Source, profile: Profile) -> EntryPoint:
    """A profile can only name what is installed, so one from a stranger runs no code of its own."""
    name, installed = profile.tier(tier).planner, entry_points(group=GROUP)
    if name not in installed.names:
        known = ", ".join([BUILT_IN, *sorted(installed.names)])
        raise InputError(f"{tier}.planner: no planner '{name}' is installed; there are {known}")
    return installed[name]


def build_planner(tier: Source, profile: Profile) -> Agent:
    entry = find_planner(tier, profile)
    try:
        agent: Agent = entry.load()(tier, profile)
    except TridriveError:
        raise
    except Exception as error:
        raise InputError(f"{tier}.planner: {entry.value} did not start ({cause_of(error)})") from error
    if getattr(agent, "view", None) not in (View.FAST, View.FULL) or not callable(getattr(agent, "plan", None)):
        raise InputError(
            f"{tier}.planner: {entry.value} must give an object with a `view`, fast or full, and a `plan(frame)`"
        )
    return agent
