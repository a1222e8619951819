"""Measures the CPU time of six pictures, and the process's memory, on every route of a file."""

from __future__ import annotations

import argparse
import time

import numpy as np
import psutil

from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.core.profiles import load_profile
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World

LEAD_IN_STEPS, FRAMES = 40, 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="?", default="validation")
    routes, profile = read_routes(routes_file(parser.parse_args().routes)), load_profile()
    prepare_maps(routes, None)
    frames_ms, resident_mb = [], []
    for route in routes:
        world = World(route, profile, 0)
        for _ in range(LEAD_IN_STEPS):
            world.step(rule_control(world, "follower"))
        sensors = Sensors(world, profile)
        sensors.observe()  # the first frame makes the route's textures
        for _ in range(FRAMES):
            world.step(rule_control(world, "follower"))
            started = time.process_time()
            sensors.observe()
            frames_ms.append(1000 * (time.process_time() - started))
        resident_mb.append(psutil.Process().memory_info().rss / 1e6)
    median, worst = np.percentile(frames_ms, [50, 95])
    print(f"Six pictures: mean {np.mean(frames_ms):.1f} ms, median {median:.1f} ms, 95th percentile {worst:.1f} ms")
    print(
        "Memory in each quarter of the routes:",
        *(f"{max(part, default=0):.0f} MB" for part in np.array_split(resident_mb, 4)),
    )


if __name__ == "__main__":
    main()
