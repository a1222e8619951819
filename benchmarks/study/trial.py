"""One arm on one route, in a worker that keeps its models."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache

from arms import Arm
from processors import Row, processor
from stand_ins import Brakes, Expert, RandomLevel, Remembered, TrueLevel
from tridrive.agents.protocol import Agent
from tridrive.bench2drive.routes import RouteSpec
from tridrive.bench2drive.scoring import SPEED_REPORTS, route_record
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
from tridrive.stack.perceiving import Sees, build_perceiver


@cache
def _agent(source: Source, settings: tuple[str, ...]) -> Agent:
    return boxes.build_agent(source, load_profile("cpu", settings), forgiving=True)


@cache
def _network(settings: tuple[str, ...]) -> Rater:
    return boxes.build_rater(load_profile("cpu", settings))


@cache
def _perceiver(settings: tuple[str, ...]) -> Sees | None:
    return build_perceiver(load_profile("cpu", settings))


def _host(arm: Arm, settings: tuple[str, ...], world: World, calls_per_s: Sequence[float]) -> LocalHost:
    profile = load_profile("cpu", settings)
    rater: Rater
    if profile.routing.agent == "fast" or (profile.routing.agent != "auto" and profile.routing.schedule == "blocking"):
        rater = Unrated()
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
    return LocalHost(profile, Coordinator(profile.routing, rater), agents, _perceiver(settings))


def drive(arm: Arm, settings: tuple[str, ...], calls_per_s: Sequence[float], route: RouteSpec) -> Row:
    profile = load_profile("cpu", settings)
    world, tally = World(route, profile, 0), Tally()
    host, sensors, referee = _host(arm, settings, world, calls_per_s), Sensors(world, profile), Referee(world)
    driven_m, started_s, used_s = 0.0, time.perf_counter(), time.process_time()
    while not referee.finished:
        step, control = host.step(sensors.observe())
        tally.add(step, control)
        world.step(control)
        referee.observe()
        driven_m += world.ego.speed_mps * world.step_s
    # The boxes read the wall clock, which runs on while another program has the core.
    own_share = (time.process_time() - used_s) / (time.perf_counter() - started_s)
    if profile.routing.agent != "auto" or arm.rater == "random":
        tally.seconds.pop("coordinator")  # only an arm that routes by it is charged for it
    record = route_record(route, referee.outcome(), 0.0)
    return {
        "record": {
            **{key: record[key] for key in ("route_id", "status", "scores")},
            "infractions": {
                kind: found for kind, found in record["infractions"].items() if found and kind != SPEED_REPORTS
            },
            "meta": {key: record["meta"][key] for key in ("duration_game", "scenario_type")},
        },
        "driven_m": round(driven_m, 1),
        "sources": tally.sources,
        "calls": tally.calls,
        "seconds": {box: round(own_share * sum(seconds), 2) for box, seconds in tally.seconds.items()},
        "processor": processor(),
        "failures": tally.failures,
        "peak_mb": round(peak_memory_mb()),
    }
