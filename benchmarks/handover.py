"""The most that routing can give: long-tail routes, with the expert standing in as the slow agent.

The scene is rated high from 50 m before the hazard until just past it. Everything else is the real stack.
"""

from __future__ import annotations

import argparse
import math
from collections import Counter

from tridrive.agents.protocol import Agent
from tridrive.bench2drive.routes import RouteSpec, read_routes, routes_file
from tridrive.bench2drive.scoring import Record, faults_of, route_record, succeeded
from tridrive.coordinator.coordinator import Coordinator
from tridrive.core.profiles import load_profile
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.core.settings import Profile
from tridrive.sim.expert.advice import advise
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.boxes import build_fast
from tridrive.stack.host import LocalHost

BEFORE_M, PAST_M = 50.0, 5.0


class Oracle:
    """Both the coordinator's network and the slow agent."""

    view, entropy_threshold = View.FAST, math.inf

    def __init__(self, world: World) -> None:
        self._world = world
        along_m = world.course.line.project([actor.pose.xy for actor in world.behaviours[0].actors])[0]
        self._from_m, self._to_m = along_m.min() - BEFORE_M, along_m.max() + PAST_M

    def probabilities(self, frame: Frame) -> list[float]:
        return [0.0, 0.0, 1.0] if self._from_m < self._world.ego_s_m < self._to_m else [1.0, 0.0, 0.0]

    def plan(self, frame: Frame) -> Plan:
        advice = advise(self._world)
        return Plan(Source.DEEP, frame.id, frame.ego, advice.trajectory, advice.decision)


def drive(route: RouteSpec, profile: Profile, fast: Agent) -> Record:
    world = World(route, profile, 0)
    oracle, sensors, referee = Oracle(world), Sensors(world, profile), Referee(world)
    host = LocalHost(profile, Coordinator(profile.routing, oracle), {Source.FAST: fast, Source.DEEP: oracle})
    while not referee.finished:
        world.step(host.step(sensors.observe())[1])
        referee.observe()
    return route_record(route, referee.outcome(), 0.0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--routes", default="test_long_tail")
    parser.add_argument("--count", type=int, help="only the first N routes")
    parser.add_argument("--latency", nargs="+", default=["none", "0.5", "2", "5.4"], help="none: the fast agent alone")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    routes = read_routes(routes_file(arguments.routes))[: arguments.count]
    fast = build_fast(load_profile("cpu", arguments.set))
    for latency in arguments.latency:
        routing = "routing.agent=fast" if latency == "none" else f"routing.latency_s={latency}"
        profile, passed, scores = load_profile("cpu", [*arguments.set, routing]), Counter[str](), []
        for route in routes:
            record = drive(route, profile, fast)
            passed[route.scenarios[0].type] += succeeded(record)
            scores.append(record["scores"]["score_composed"])
            if not succeeded(record):
                print(f"  {route.id} {route.scenarios[0].type}: {record['status']}", *faults_of(record), sep="; ")
        print(
            f"Latency {latency}: {passed.total()}/{len(routes)} succeed, score {sum(scores) / len(routes):.1f}",
            dict(passed),
            flush=True,
        )


if __name__ == "__main__":
    main()
