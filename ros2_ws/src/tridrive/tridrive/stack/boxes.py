"""Builds each box from a profile. A box's libraries load only when it is built."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from tridrive.coordinator.coordinator import Coordinator
from tridrive.core.errors import InputError
from tridrive.core.records import AGENTS, Frame, Plan, Source
from tridrive.core.settings import RULE_DRIVERS, Profile

if TYPE_CHECKING:
    from tridrive.agents.deep.agent import CallTool, Recall
    from tridrive.agents.protocol import Agent


def agents_in_use(profile: Profile) -> set[Source]:
    routing = profile.routing
    if routing.agent == "auto":
        return set(AGENTS)
    if routing.agent in RULE_DRIVERS:
        raise InputError(
            f"routing.agent: the {routing.agent} is no box of the stack; use `tridrive drive --agent {routing.agent}`"
        )
    return {Source(routing.agent)} | ({Source.FAST} if routing.schedule == "realtime" else set())


def build_coordinator(profile: Profile) -> Coordinator:
    from tridrive.coordinator.rater import ScpViTRater

    return Coordinator(profile.routing, ScpViTRater(profile.coordinator))


def build_fast(profile: Profile) -> Agent:
    from tridrive.agents.fast.agent import FastAgent

    return FastAgent(profile.fast)


def build_smart(profile: Profile) -> Agent:
    from tridrive.agents.smart.agent import SmartAgent
    from tridrive.vlm.model import Vlm

    return SmartAgent(Vlm.trained("smart", profile.smart))


def build_deep(profile: Profile, recall: Recall, call_tool: CallTool) -> Agent:
    from tridrive.agents.deep.agent import DeepAgent
    from tridrive.vlm.model import Vlm

    return DeepAgent(Vlm.trained("deep", profile.deep), recall, call_tool)


def build_memory(profile: Profile) -> Recall:
    from tridrive.memory.recall import Memory

    return Memory(profile.memory).recall


def build_tools(profile: Profile) -> CallTool:
    from tridrive.tools.toolbox import Toolbox

    return Toolbox(profile.tools).call


def answer(source: Source, agent: Agent, frame: Frame) -> Plan:
    """Times the agent. If it raises, the car drives on with the others and the cause is recorded."""
    started = time.perf_counter()
    try:
        plan = agent.plan(frame)
    except Exception as error:  # noqa: BLE001
        plan = Plan(source, frame.id, frame.ego, None, failure=f"{type(error).__name__}: {error}")
    return replace(plan, compute_s=time.perf_counter() - started)
