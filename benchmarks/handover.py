"""The most that routing can give: long-tail routes, with the expert standing in as the slow agent.

The scene is rated high from 50 m before the hazard until just past it. Everything else is the real stack.
"""

from __future__ import annotations

import argparse
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from tridrive.agents.protocol import Agent
from tridrive.bench2drive.routes import RouteSpec, read_routes, routes_file
from tridrive.bench2drive.scoring import Record, faults_of, route_record, succeeded
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.profiles import load_profile
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.sim.expert.advice import advise
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.boxes import build_fast
from tridrive.stack.host import LocalHost

BEFORE_M, PAST_M = 50.0, 5.0
ALONE = "none"


class Oracle:
    """Both the coordinator's network and the slow agent."""

    view, gates = View.FAST, Gates()

    def __init__(self, world: World) -> None:
        self._world = world
        along_m = world.course.line.project([actor.pose.xy for actor in world.behaviours[0].actors])[0]
        self._from_m, self._to_m = along_m.min() - BEFORE_M, along_m.max() + PAST_M

    def rate(self, frame: Frame) -> Rating:
        return Rating((0.0, 0.0, 1.0) if self._from_m < self._world.ego_s_m < self._to_m else (1.0, 0.0, 0.0))

    def plan(self, frame: Frame) -> Plan:
        advice = advise(self._world)
        return Plan(Source.DEEP, frame.id, frame.ego, advice.trajectory, advice.decision)


@cache
def fast_agent(overrides: tuple[str, ...]) -> Agent:
    return build_fast(load_profile("cpu", overrides))


def drive(overrides: tuple[str, ...], latency: str, route: RouteSpec) -> Record:
    routing = "routing.agent=fast" if latency == ALONE else f"routing.latency_s={latency}"
    profile = load_profile("cpu", [*overrides, routing])
    world = World(route, profile, 0)
    oracle, sensors, referee = Oracle(world), Sensors(world, profile), Referee(world)
    agents: dict[Source, Agent] = {Source.FAST: fast_agent(overrides), Source.DEEP: oracle}
    host = LocalHost(profile, Coordinator(profile.routing, oracle), agents)
    while not referee.finished:
        world.step(host.step(sensors.observe())[1])
        referee.observe()
    return route_record(route, referee.outcome(), 0.0)


def print_results(latency: str, routes: list[RouteSpec], records: list[Record], alone: list[Record] | None) -> None:
    passed = Counter[str]()
    for route, record in zip(routes, records, strict=True):
        passed[route.scenarios[0].type] += succeeded(record)
        if not succeeded(record) and latency != ALONE:
            print(f"  {route.id} {route.scenarios[0].type}: {record['status']}", *faults_of(record), sep="; ")
    score = sum(record["scores"]["score_composed"] for record in records) / len(records)
    print(f"Latency {latency}: {passed.total()}/{len(routes)} succeed, score {score:.1f}", dict(passed), flush=True)
    if alone and latency != ALONE:
        pairs = Counter(zip(map(succeeded, alone), map(succeeded, records), strict=True))
        rescued, failed = pairs[False, True], pairs[False, True] + pairs[False, False]
        print(f"  It rescues {rescued} of the {failed} that fail alone, and loses {pairs[True, False]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--routes", default="test_long_tail")
    parser.add_argument("--count", type=int, help="only the first N routes")
    parser.add_argument("--latency", nargs="+", default=[ALONE, "0.5", "2", "5.4"], help="none: the fast agent alone")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    routes = read_routes(routes_file(arguments.routes))[: arguments.count]
    prepare_maps(routes, load_profile("cpu", arguments.set).sim.towns)
    records: dict[str, list[Record]] = {}
    with ProcessPoolExecutor(arguments.workers, multiprocessing.get_context("spawn")) as pool:
        for latency in arguments.latency:
            records[latency] = list(pool.map(partial(drive, tuple(arguments.set), latency), routes))
            print_results(latency, routes, records[latency], records.get(ALONE))


if __name__ == "__main__":
    main()
