"""Several arms on one route. They share a drive while they steer alike, and the process forks where they part."""

from __future__ import annotations

import json
import os
import re
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from long_tail import Rule

from arms import Arm
from stand_ins import RandomLevel, TrueLevel
from tridrive.agents.protocol import Agent
from tridrive.bench2drive.routes import RouteSpec
from tridrive.bench2drive.scoring import SPEED_REPORTS, route_record
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Rater
from tridrive.core.profiles import load_profile
from tridrive.core.records import Control, Frame, Plan, Source
from tridrive.report.summary import Tally
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack import boxes
from tridrive.stack.host import LocalHost
from tridrive.stack.intake import Intake
from tridrive.stack.perceiving import build_perceiver
from tridrive.tools.results import CallTool
from tridrive.tools.toolbox import Toolbox

Row = dict[str, Any]
Settings = tuple[str, ...]


class Shared:
    """A box that works once for each moment, however many arms ask."""

    def __init__(self, box: Any, method: str) -> None:
        self._box, self._work, self._stamp_ns, self._result = box, getattr(box, method), None, None
        setattr(self, method, self._once)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._box, name)

    def _once(self, given: Any) -> Any:
        if given.ego.stamp_ns != self._stamp_ns:
            self._stamp_ns, self._result = given.ego.stamp_ns, self._work(given)
        return self._result


class Timed:
    """By the processor's clock, which stands while another program has the core."""

    def __init__(self, agent: Agent) -> None:
        self._agent, self.view, self.seconds = agent, agent.view, list[float]()

    def plan(self, frame: Frame) -> Plan:
        started_s, plan = time.process_time(), self._agent.plan(frame)
        self.seconds.append(time.process_time() - started_s)
        return plan


@dataclass
class Entrant:
    arm: Arm
    host: LocalHost
    slow: dict[Source, Timed]
    tally: Tally = field(default_factory=Tally)
    advice: dict[str, None] = field(default_factory=dict)
    last_words: str = ""


_perceiver = cache(lambda settings: build_perceiver(load_profile("cpu", settings)))
_smart = cache(lambda settings: boxes.build_smart(load_profile("cpu", settings)))


@cache
def _tools(settings: Settings) -> CallTool:
    (toolbox := Toolbox.load(load_profile("cpu", settings).tools)).load_all()  # or each fork would
    return toolbox.call


@cache
def _deep(settings: Settings, memory: Settings) -> Agent:
    profile = load_profile("cpu", settings + memory)
    return boxes.build_assisted(profile, lambda: (boxes.build_memory(profile), _tools(settings)))


def _entrants(arms: Sequence[Arm], settings: Settings, world: World, calls_per_s: Sequence[float]) -> Iterator[Entrant]:
    usual = load_profile("cpu", settings)
    intake: Any = Shared(Intake(usual), "frame")
    perceiver: Any = Shared(_perceiver(settings), "see")
    fast: Any = Shared(boxes.build_fast(usual), "plan")
    for arm in arms:
        profile, memory = (
            load_profile("cpu", settings + arm.settings),
            tuple(one for one in arm.settings if one.startswith("memory.")),
        )
        rater: Rater = boxes.build_rater(profile)
        if arm.rater == "random":
            rater = RandomLevel(world.route.id, profile.routing.request_interval_s, calls_per_s)
        elif arm.rater == "oracle":
            rater = TrueLevel(world, profile)
        # In the blocking schedule the fast agent misses frames, and so remembers others.
        agents: dict[Source, Agent] = {
            Source.FAST: fast if profile.routing.schedule == "realtime" else boxes.build_fast(profile)
        }
        rule = Rule("wait_then_go_round", world) if arm.by_rule else None
        slow = {Source.SMART: Timed(rule or _smart(settings)), Source.DEEP: Timed(rule or _deep(settings, memory))}
        host = LocalHost(profile, Coordinator(profile.routing, rater), {**agents, **slow}, perceiver, intake)
        yield Entrant(arm, host, slow)


def drive(arms: Sequence[Arm], settings: Settings, calls_per_s: Sequence[float], route: RouteSpec) -> Row:
    """Every box must run on one thread, since no other outlives a fork."""
    profile, started_s = load_profile("cpu", settings), sum(os.times()[:4])
    world = World(route, profile, 0)
    entrants, sensors, referee = (
        list(_entrants(arms, settings, world, calls_per_s)),
        Sensors(world, profile),
        Referee(world),
    )

    def drive_on(group: list[Entrant], control: Control | None, folder: Path) -> None:
        while True:
            if control:
                world.step(control)
                referee.observe()
            if referee.finished:
                break
            (control, group), *others = _steered(group, sensors)
            for its_control, its_group in others:
                _in_a_fork(partial(drive_on, its_group, its_control, folder))
        for one in group:
            (folder / str(arms.index(one.arm))).write_text(json.dumps(_outcome(one, route, referee)))

    with tempfile.TemporaryDirectory() as scratch:
        drive_on(entrants, None, Path(scratch))
        outcomes = {arm.name: json.loads(Path(scratch, str(index)).read_text()) for index, arm in enumerate(arms)}
    spent_s = round(sum(os.times()[:4]) - started_s, 1)
    return {"route": route.id, "processor": _processor(), "core_s": spent_s, "arms": outcomes}


def _steered(group: Sequence[Entrant], sensors: Sensors) -> list[tuple[Control, list[Entrant]]]:
    observation, groups = sensors.observe(), dict[Control, list[Entrant]]()
    for one in group:
        step, control = one.host.step(observation)
        one.tally.add(step)
        one.advice |= {f"{its.action} {its.kind}".strip(): None for its in step.advice}
        one.last_words = step.fast_reasoning
        groups.setdefault(control, []).append(one)
    return list(groups.items())


def _in_a_fork(work: Callable[[], None]) -> None:
    if child := os.fork():
        if os.waitpid(child, 0)[1]:
            raise RuntimeError("an arm's drive failed")
        return
    try:
        work()
    except BaseException:  # noqa: BLE001
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def _outcome(entrant: Entrant, route: RouteSpec, referee: Referee) -> Row:
    record, tally = route_record(route, referee.outcome(), 0.0), entrant.tally
    faults = {kind: found for kind, found in record["infractions"].items() if found and kind != SPEED_REPORTS}
    return {
        "record": {
            **{key: record[key] for key in ("route_id", "status", "scores")},
            "infractions": faults,
            "meta": {key: record["meta"][key] for key in ("duration_game", "scenario_type")},
        },
        "calls": {agent: len(its.seconds) for agent, its in entrant.slow.items()},
        "seconds": {agent: round(sum(its.seconds), 2) for agent, its in entrant.slow.items()},
        "advice": list(entrant.advice),
        "last_words": entrant.last_words,
        **({"failures": tally.failures} if tally.failures and not entrant.arm.by_rule else {}),
    }


def _processor() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return name[1] if name else "unknown"
