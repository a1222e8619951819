"""A user's planners: a class in a module, or one that an installed package offers through an entry point."""

from __future__ import annotations

import re
import sys
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from tridrive.agents.protocol import Agent
from tridrive.core.errors import InputError, TridriveError, cause_of
from tridrive.core.records import Source, View
from tridrive.core.settings import BUILT_IN, Profile

GROUP = "tridrive.planners"
_CLASS = re.compile(r"\w+(\.\w+)*:\w+")


def is_a_topic(planner: str) -> bool:
    return planner.startswith("/")


def find_planner(tier: Source, profile: Profile) -> EntryPoint:
    """Nothing is imported yet."""
    name, installed = profile.tier(tier).planner, entry_points(group=GROUP)
    if is_a_topic(name):
        raise InputError(f"{tier}.planner: {name} is a ROS topic, so the stack must run as nodes; use --host ros")
    if _CLASS.fullmatch(name):
        sys.path += [] if (here := str(Path.cwd())) in sys.path else [here]  # last, so that it hides no library
        if find_spec(package := re.split("[.:]", name)[0]) is None:
            raise InputError(f"{tier}.planner: no module '{package}' is in this folder, on PYTHONPATH or installed")
        return EntryPoint(name, name, GROUP)
    if name not in installed.names:
        known = ", ".join([BUILT_IN, *sorted(installed.names)])
        raise InputError(
            f"{tier}.planner: no planner '{name}' is installed; there are {known}, module:Class and /topic"
        )
    return installed[name]


def build_planner(tier: Source, profile: Profile) -> Agent:
    entry = find_planner(tier, profile)
    try:
        build = entry.load()
        # A profile may come from a stranger, and must not call any function that it likes.
        if entry.name == entry.value and not (isinstance(build, type) and hasattr(build, "plan")):
            raise InputError(f"{tier}.planner: {entry.value} is no class with a `plan(frame)`")
        agent: Agent = build(tier, profile)
    except TridriveError:
        raise
    except Exception as error:
        raise InputError(f"{tier}.planner: {entry.value} did not start ({cause_of(error)})") from error
    if getattr(agent, "view", None) not in (View.FAST, View.FULL) or not callable(getattr(agent, "plan", None)):
        raise InputError(
            f"{tier}.planner: {entry.value} must give an object with a `view`, fast or full, and a `plan(frame)`"
        )
    return agent
