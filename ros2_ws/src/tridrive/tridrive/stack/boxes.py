"""Builds each box from a profile. A box's libraries load only when it is built."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from tridrive.agents.advice import advice_of
from tridrive.agents.plugins import build_planner
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.factors import SceneRater
from tridrive.core.errors import InputError, cause_of
from tridrive.core.faults import die_if_injected, node_of
from tridrive.core.records import AGENTS, SLOW_AGENTS, Frame, Plan, Source, Trajectory
from tridrive.core.settings import COMPACT, PROMPTED, RULE_DRIVERS, Profile
from tridrive.core.weights import read_card
from tridrive.stack.guards import Assisted
from tridrive.tools.toolbox import Toolbox, tools_of
from tridrive.vlm.backends import open_chat, require_usable, runs_in_torch

if TYPE_CHECKING:
    from tridrive.agents.protocol import Agent
    from tridrive.coordinator.rating import Rater
    from tridrive.memory.experience import Recall
    from tridrive.tools.results import CallTool


def agents_in_use(profile: Profile) -> set[Source]:
    routing = profile.routing
    if routing.agent == "auto":
        return set(AGENTS)
    if routing.agent in RULE_DRIVERS:
        raise InputError(
            f"routing.agent: the {routing.agent} is no box of the stack; use `tridrive drive --agent {routing.agent}`"
        )
    return {Source(routing.agent)} | ({Source.FAST} if routing.schedule == "realtime" else set())


def build_rater(profile: Profile) -> Rater:
    if not profile.uses_scpvit:
        return SceneRater(profile)
    from tridrive.coordinator.rater import ScpViTRater

    return ScpViTRater(profile)


def build_coordinator(profile: Profile, *, lockstep: bool = True) -> Coordinator:
    return Coordinator(profile.routing, build_rater(profile), lockstep=lockstep)


def build_agent(source: Source, profile: Profile, *, forgiving: bool = False, replaying: bool = False) -> Agent:
    """With its memory and tools in the same process. A forgiving one answers although they fail."""
    if source == Source.DEEP:
        build = build_assisted if forgiving else build_deep
        return build(profile, lambda: (build_memory(profile), build_tools(profile)))
    return build_fast(profile, replaying=replaying) if source == Source.FAST else build_smart(profile)


def needs_memory_and_tools(profile: Profile) -> bool:
    return Source.DEEP in agents_in_use(profile) and profile.is_built_in(Source.DEEP)


def shares_a_model(profile: Profile) -> bool:
    """Whether one copy serves both slow agents. In 8 bits each has its own, with its adapter merged in."""
    if profile.routing.agent != "auto" or not all(map(profile.is_built_in, SLOW_AGENTS)):
        return False
    smart, deep = ((one.model, one.precision, one.device) for one in (profile.smart, profile.deep))
    return smart == deep and all(map(runs_in_torch, (profile.smart, profile.deep)))


def serving_node(agent: Source, profile: Profile) -> str:
    """Under ROS."""
    return node_of(Source.DEEP if agent == Source.SMART and shares_a_model(profile) else agent)


def converses(profile: Profile) -> bool:
    """Whether the deep agent's model can be asked anything. The compact adapters know only their own few words."""
    return profile.deep.format == PROMPTED and needs_memory_and_tools(profile)


def build_fast(profile: Profile, *, replaying: bool = False) -> Agent:
    if not profile.is_built_in(Source.FAST):
        return build_planner(Source.FAST, profile)
    if profile.uses_scene_planner:
        from tridrive.agents.fast.scene_agent import SceneAgent

        return SceneAgent(profile, replaying=replaying)
    from tridrive.agents.fast.agent import VadAgent

    return VadAgent(profile.fast)


def build_smart(profile: Profile) -> Agent:
    if not profile.is_built_in(Source.SMART):
        return build_planner(Source.SMART, profile)
    require_usable(Source.SMART, profile.smart)
    if profile.smart.format != COMPACT:
        from tridrive.agents.smart.conversing import ConversingSmartAgent

        return ConversingSmartAgent(profile.smart)
    from tridrive.agents.smart.agent import SmartAgent
    from tridrive.vlm.compact.model import Vlm

    return SmartAgent(Vlm.trained("smart", profile.smart).begin, profile.smart)


def build_deep(profile: Profile, helpers: Callable[[], tuple[Recall, CallTool]]) -> Agent:
    if not profile.is_built_in(Source.DEEP):
        return build_planner(Source.DEEP, profile)
    require_usable(Source.DEEP, profile.deep)
    if profile.deep.format != COMPACT:
        from tridrive.agents.deep.conversing import ConversingDeepAgent

        return ConversingDeepAgent(open_chat(profile.deep), profile.deep, *helpers())
    from tridrive.agents.deep.agent import DeepAgent
    from tridrive.vlm.compact.model import KNOWS_THINGS, Vlm, fitting_adapter

    judges = bool(read_card(adapter := fitting_adapter("deep", profile.deep), "deep").get(KNOWS_THINGS))
    begin = Vlm.load(profile.deep, adapter).begin
    return DeepAgent(begin, profile.deep, *helpers(), judges=judges, tools=tools_of(profile.tools))


def build_assisted(profile: Profile, helpers: Callable[[], tuple[Recall, CallTool]]) -> Agent:
    if not profile.is_built_in(Source.DEEP):
        return build_planner(Source.DEEP, profile)
    return Assisted(lambda recall, call_tool: build_deep(profile, lambda: (recall, call_tool)), *helpers())


def build_memory(profile: Profile) -> Recall:
    if profile.memory.store is None:
        return lambda *_: ()
    from tridrive.memory.recall import Memory

    return Memory(profile.memory).recall


def build_tools(profile: Profile) -> CallTool:
    return Toolbox.load(profile.tools).call


def answer(source: Source, agent: Agent, frame: Frame) -> Plan:
    """Times the agent. If it raises, the car drives on with the others and the cause is recorded."""
    started = time.perf_counter()
    try:
        die_if_injected(node_of(source), frame.injected)
        # Whatever a plugged-in planner writes there, the arbiter must find the answer to its request.
        plan = replace(agent.plan(frame), agent=source, frame=frame.id)
        if not isinstance(plan.trajectory, Trajectory | None):
            raise TypeError(f"a plan holds a Trajectory, not a {type(plan.trajectory).__name__}")
        plan = replace(plan, advice=None if source == Source.FAST else advice_of(plan, frame))
    except Exception as error:  # noqa: BLE001
        plan = Plan(source, frame.id, frame.ego, None, failure=cause_of(error))
    return replace(plan, compute_s=time.perf_counter() - started)
