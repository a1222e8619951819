"""A memory with three experiences of each of the study's hazards, from places that the study does not drive."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from long_tail import true_verdict
from things import teach

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.cli.main import main
from tridrive.core.errors import TridriveError
from tridrive.core.records import Action, Frame, View
from tridrive.core.settings import Profile
from tridrive.planning.oddities import oddities
from tridrive.sim.expert.drivers import rule_step
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.referee import Referee
from tridrive.sim.scenarios.catalogue import LONG_TAIL_TYPES
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.frame_sync import FrameSync
from tridrive.stack.perceiving import Sees, build_perceiver

EACH, TRIES, SEED = 3, 6, 9
WATCHED_M, PLAIN_M, LONGEST_S = 40.0, 18.0, 30.0  # a user picks a moment at which the thing is plain to see


def _lessons(route: RouteSpec, profile: Profile, perceiver: Sees) -> Iterator[tuple[Frame, str, Action]]:
    """The expert drives up to the hazard."""
    world = World(route, profile, 0)
    sensors, referee, sync = Sensors(world, profile), Referee(world), FrameSync()
    while not referee.finished and world.time_s < LONGEST_S:
        if any(one.pose.distance_m(world.ego.pose_odom) < WATCHED_M for one in world.behaviours[0].actors):
            scene = perceiver.see(frame := sync.frame(seen := sensors.observe()))
            for thing in (one for one in oddities(scene) if one.box_base.centre.x_m < PLAIN_M):
                asked = replace(frame, views={View.FULL: seen.pictures}, scene=scene, about=thing.id)
                if verdict := true_verdict(world, asked):
                    yield asked, route.scenarios[0].type, verdict
        world.step(rule_step(world, "expert", 0)[1])
        referee.observe()


def taught_memory(folder: Path, split: str, profile: Profile) -> Path:
    if (path := folder / "memory.sqlite").exists() or (perceiver := build_perceiver(profile)) is None:
        return path
    file, avoided = folder / "routes.xml", shipped_routes(split, long_tail=True)
    flags = {"split": split, "count": TRIES * len(LONG_TAIL_TYPES[split]), "seed": SEED, "avoid": avoided, "out": file}
    if not file.exists() and main(["generate", "--long-tail", *(f"--{key}={one}" for key, one in flags.items())]):
        raise TridriveError("`tridrive generate` failed")
    prepare_maps(routes := read_routes(file), None)
    lessons, counts = [], Counter[str]()
    for route in routes:
        if counts[route.scenarios[0].type] < EACH and (lesson := next(_lessons(route, profile, perceiver), None)):
            lessons.append(lesson)
            counts[lesson[1]] += 1
    print(f"Taught: {dict(counts)}", flush=True)
    teach(path, profile, lessons)
    return path
