"""Drives a routes file with the planner and no pictures, and sorts the failures by kind."""

from __future__ import annotations

import argparse
import time

import numpy as np
from failures import print_failures

from samples import first_of_each_type
from tridrive.bench2drive.routes import RouteSpec, read_routes, routes_file
from tridrive.bench2drive.scoring import Record, faults_of, route_record, succeeded
from tridrive.bench2drive.totals import totals
from tridrive.control.controller import Controller
from tridrive.control.supervisor import Supervisor
from tridrive.core.profiles import load_profile
from tridrive.core.records import Complexity, FrameId, Level, Percept, Plan, Source
from tridrive.core.settings import Profile
from tridrive.planning.planner import Planner
from tridrive.sim.noisy_scene import NoisyScenes
from tridrive.sim.referee import Referee
from tridrive.sim.true_scene import TrueScenes
from tridrive.sim.world import World


def drive(route: RouteSpec, profile: Profile, arguments: argparse.Namespace, plans_s: list[float]) -> Record:
    world, started = World(route, profile, arguments.seed), time.monotonic()
    scenes = (NoisyScenes if arguments.scene == "noisy" else TrueScenes)(world)
    referee, planner = Referee(world), Planner(world.vehicle)
    supervisor, controller = Supervisor(profile), Controller(world.vehicle)
    number = 0
    while not referee.finished:
        ego, scene, frame = world.ego, scenes.scene(), FrameId(route.id, number, world.ego.stamp_ns)
        before_s = time.process_time()
        planned = planner.plan(scene, ego, world.hint(ego), arguments.cruise)
        plans_s.append(time.process_time() - before_s)
        plan = Plan(Source.FAST, frame, ego, planned.trajectory)
        rated = Complexity(frame, Level.LOW, 0.0, Source.FAST, "forced")
        step = supervisor.decide(rated, ego, [plan], percept=Percept(frame, ego, scene))
        world.step(controller.control(step))
        referee.observe()
        number += 1
    return route_record(route, referee.outcome(), time.monotonic() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", help="a routes file, or the name of a shipped one")
    parser.add_argument("--scene", choices=("exact", "noisy"), default="noisy")
    parser.add_argument("--ids", nargs="+", default=(), help="only these routes")
    parser.add_argument("--each", type=int, help="only the first so many routes of each scenario type")
    parser.add_argument("--cruise", type=float, default=8.0, help="m/s")
    parser.add_argument("--seed", type=int, default=0)
    arguments, profile = parser.parse_args(), load_profile(overrides=["routing.agent=fast"])
    routes, records = read_routes(routes_file(arguments.routes), arguments.ids), []
    plans_s: list[float] = []
    for route in first_of_each_type(routes, arguments.each or len(routes)):
        records.append(record := drive(route, profile, arguments, plans_s))
        if not succeeded(record):
            print(route.id, record["meta"]["scenario_type"], *faults_of(record) or [record["status"]], flush=True)
    figures = totals(records)
    print(f"Score {figures['driving_score']:.1f}, success {figures['success_rate']:.1f}%")
    print("A plan takes {:.1f} ms at the median and {:.1f} ms at p99".format(*1e3 * np.percentile(plans_s, [50, 99])))
    print_failures(records)


if __name__ == "__main__":
    main()
