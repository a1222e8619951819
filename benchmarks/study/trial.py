"""One arm on one route, in a worker that keeps its models."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache
from typing import Any

from arms import Arm
from stand_ins import Brakes, Expert, RandomLevel, Remembered, TrueLevel
from tridrive.agents.protocol import Agent
from tridrive.bench2drive.routes import RouteSpec
from tridrive.bench2drive.scoring import route_record
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Rater, Unrated
from tridrive.core.profiles import load_profile
from tridrive.core.records import SLOW_AGENTS, Source
from tridrive.evaluation.sets.answers import peak_memory_mb
from tridrive.report.summary import Tally
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack import boxes
from tridrive.stack.host import LocalHost

Row = dict[str, Any]


@cache
def _agent(source: Source, settings: tuple[str, ...]) -> Agent:
    return boxes.build_agent(source, load_profile("cpu", settings), forgiving=True)


@cache
def _network(settings: tuple[str, ...]) -> Rater:
    return boxes.build_rater(load_profile("cpu", settings))


def _host(arm: Arm, settings: tuple[str, ...], world: World, calls_per_s: Sequence[float]) -> LocalHost:
    profile = load_profile("cpu", settings)
    rater: Rater
    if profile.routing.agent != "auto":
        rater = Unrated()  # an agent alone is not charged for a coordinator
    elif arm.rater == "random":
        rater = RandomLevel(world.route.id, profile.routing.request_interval_s, calls_per_s)
    else:
        rater = TrueLevel(world, profile) if arm.rater == "oracle" else _network(settings)
    if arm.slow_agents == "real":
        agents = {source: _agent(source, settings) for source in boxes.agents_in_use(profile)}
    else:
        fast = Remembered(_agent(Source.FAST, settings))
        slow = Expert(world) if arm.slow_agents == "expert" else Brakes(fast)
        agents = {Source.FAST: fast, **dict.fromkeys(SLOW_AGENTS, slow)}
    return LocalHost(profile, Coordinator(profile.routing, rater), agents)


def drive(arm: Arm, settings: tuple[str, ...], calls_per_s: Sequence[float], route: RouteSpec) -> Row:
    profile = load_profile("cpu", settings)
    world, tally = World(route, profile, 0), Tally()
    host, sensors, referee = _host(arm, settings, world, calls_per_s), Sensors(world, profile), Referee(world)
    started, driven_m = time.monotonic(), 0.0
    while not referee.finished:
        step, control = host.step(sensors.observe())
        tally.add(step, control)
        world.step(control)
        referee.observe()
        driven_m += world.ego.speed_mps * world.step_s
    return {
        "record": route_record(route, referee.outcome(), time.monotonic() - started),
        "driven_m": driven_m,
        "sources": tally.sources,
        "calls": tally.calls,
        "compute_s": sum(map(sum, tally.seconds.values())),
        "failures": tally.failures,
        "peak_mb": round(peak_memory_mb()),
    }
