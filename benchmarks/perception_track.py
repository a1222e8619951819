"""Perception against the simulator's truth, while the expert drives validation routes.

These are the errors that the planner has to live with. Hidden things count as missed.
"""

from __future__ import annotations

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tridrive.bench2drive.routes import read_routes
from tridrive.core.profiles import load_profile
from tridrive.core.records import Frame
from tridrive.core.scene import Scene, SceneObject
from tridrive.core.settings import Profile
from tridrive.perception.perceiver import Perceiver
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.true_scene import TrueScenes
from tridrive.sim.world import World
from tridrive.stack.frame_sync import FrameSync

RANGES_M = (0, 15, 30, 45, 60)
GROUPS = {"car": "vehicles", "truck": "vehicles", "pedestrian": "people", "bicycle": "people", "motorcycle": "people"}
Errors = dict[str, list[float]]


def driven(profile: Profile, routes: int, frames: int) -> Iterator[tuple[Frame, Scene]]:
    """Each frame with its true scene, from the start of the expert's approach to each route's scenario."""
    shipped = read_routes(shipped_routes("validation"), ())
    for route in shipped[:: len(shipped) // routes][:routes]:
        world, sync = World(route, profile, 0), FrameSync()
        sensors, truth, referee = Sensors(world, profile), TrueScenes(world), Referee(world)
        for number in range(frames + 30):
            if number >= 30 and not referee.finished:
                yield sync.frame(sensors.observe()), truth.scene()
            world.step(rule_control(world))
            referee.observe()


def gap_m(one: SceneObject, true: SceneObject) -> float:
    same = GROUPS.get(one.kind) == GROUPS.get(true.kind)
    gap = one.box_base.centre.distance_m(true.box_base.centre)
    return gap if same and gap < 2 + 0.12 * math.hypot(*true.box_base.centre.xy) else math.inf


def compare_objects(seen: Scene, true: Scene, errors: Errors) -> None:
    free = [one for one in seen.objects if one.score >= 0.5]
    for thing in sorted(true.objects, key=lambda one: math.hypot(*one.box_base.centre.xy)):
        range_m = math.hypot(*thing.box_base.centre.xy)
        band = next((f"{near}-{far} m" for near, far in pairwise(RANGES_M) if range_m < far), "further")
        match = min(free, key=lambda one: gap_m(one, thing), default=None)
        name = f"{GROUPS.get(thing.kind, 'others')} at {band}"
        errors[f"{name}: found"].append(match is not None and gap_m(match, thing) < math.inf)
        if match and errors[f"{name}: found"][-1]:
            free.remove(match)
            errors[f"{name}: place, m"].append(gap_m(match, thing))
            motion = "moving" if any(thing.velocity_base_mps) else "standing"
            errors[f"{name}: {motion}, m/s"].append(math.dist(match.velocity_base_mps, thing.velocity_base_mps))
    near = [one for one in free if math.hypot(*one.box_base.centre.xy) < 30]
    on_lane = [one for one in near if abs(true.road.line.project(one.box_base.centre.xy)[1][0]) < 1.5]
    errors["false in a frame: within 30 m"].append(len(near))
    errors["false in a frame: on the lane ahead"].append(sum(one.box_base.centre.x_m > 2 for one in on_lane))


def compare_roads(seen: Scene, true: Scene, errors: Errors) -> None:
    for along_m in (0, 10, 20, 30, 40):
        errors[f"lane aside, m: at {along_m} m"].append(abs(true.road.line.project(seen.road.line.at(along_m))[1][0]))
    errors["lanes beside: right"].append((seen.road.left, seen.road.right) == (true.road.left, true.road.right))
    if true.road.junction_m and 0 < true.road.junction_m[0] < 30:
        errors["junction within 30 m: found"].append(seen.road.junction_m is not None)
        if seen.road.junction_m:
            errors["junction within 30 m: entry, m"].append(abs(seen.road.junction_m[0] - true.road.junction_m[0]))
    if true.stop_line is None:
        errors["signal: none is none"].append(seen.stop_line is None)
    elif true.stop_line.along_m < 25:
        said = seen.stop_line and seen.stop_line.signal
        errors[f"signal: {true.stop_line.signal} within 25 m"].append(said == true.stop_line.signal)


def show(errors: Errors) -> None:
    lines = defaultdict(list)
    for key in sorted(errors):
        name, what = key.split(": ")
        lines[name].append(f"{what} {np.mean(errors[key]):.2f}")
    for name, parts in lines.items():
        print(f"{name}: {'; '.join(parts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--routes", type=int, default=14)
    parser.add_argument("--frames", type=int, default=90, help="of each route")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    profile, errors = load_profile("cpu", arguments.set), defaultdict[str, list[float]](list)
    perceiver = Perceiver(profile.perception)
    for frame, true in driven(profile, arguments.routes, arguments.frames):
        seen = perceiver.see(frame)
        compare_objects(seen, true, errors)
        compare_roads(seen, true, errors)
    show(errors)


if __name__ == "__main__":
    main()
