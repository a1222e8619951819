"""Drives generated routes that no training saw, and prints Bench2Drive's totals for them."""

from __future__ import annotations

import argparse
from collections import Counter

from tridrive.bench2drive.scoring import NOT_CARLA, route_record, totals
from tridrive.core.profiles import load_profile
from tridrive.evaluation.closed_loop import expert_step
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.stack.host import LocalHost
from tridrive.training.collect import generated_world

SEED = 1  # the training data has seed 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", default="fast")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--set", action="append", default=[])
    arguments = parser.parse_args()
    profile = load_profile("cpu", [f"routing.agent={arguments.agent}", *arguments.set])
    host = None if arguments.agent == "expert" else LocalHost.from_profile(profile)
    records = []
    for index in range(arguments.count):
        world = generated_world("validation", index, profile, SEED)
        sensors, referee, sources = Sensors(world, profile), Referee(world), Counter[str]()
        while not referee.finished:
            step, control = host.step(sensors.observe()) if host else expert_step(world, 0)
            sources[str(step.source)] += 1
            world.step(control)
            referee.observe()
        record = route_record(world.route, referee.outcome(), 0.0)
        records.append(record)
        faults = [kind for kind, found in record["infractions"].items() if found]
        print(index, record["town_name"], record["scenario_name"], record["status"], *faults, dict(sources), flush=True)
    print({name: round(value, 1) for name, value in totals(records).items()}, NOT_CARLA)


if __name__ == "__main__":
    main()
