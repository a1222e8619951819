"""Records the expert on generated routes, mostly from perturbed poses so that a learner sees recoveries."""

from __future__ import annotations

import math
import multiprocessing
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.control.controller import Controller
from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_json, write_json
from tridrive.core.records import Control, EgoState, FrameId
from tridrive.core.settings import Profile
from tridrive.data.clips import FORMAT_VERSION, MANIFEST, Label, write_clip
from tridrive.sim.expert import advise
from tridrive.sim.generator import TRAINING_TOWNS, VALIDATION_TOWNS, generate_route
from tridrive.sim.labeller import label
from tridrive.sim.referee import Referee
from tridrive.sim.roads import load_roads
from tridrive.sim.sensors import Sensors
from tridrive.sim.towns import town_file
from tridrive.sim.world import World

VALIDATION_SHARE = 0.08
CLIP_LIMIT_S = 70.0
SAMPLES_PER_S = {"moving": 2.0, "standing": 0.5, "hazard": 4.0}
PERTURBED_SHARE = 0.65
MAX_SHIFT_M, MAX_TURN_RAD, MAX_SPEED_MPS = 1.3, math.radians(14), 7.5


def collect(folder: Path, profile: Profile, routes: int, seed: int, workers: int) -> None:
    """Adds the clips that are missing, so a second run resumes or extends the first."""
    manifest = {
        "format_version": FORMAT_VERSION,
        "seed": seed,
        **profile.model_dump(mode="json", include={"rig", "vehicle"}),
    }
    manifest["sim"] = profile.sim.model_dump(mode="json", exclude={"towns"})
    make_folder(folder)
    if (folder / MANIFEST).exists() and read_json(folder / MANIFEST) != manifest:
        raise InputError(f"{folder}: holds a dataset with another seed or other settings; choose a new folder")
    write_json(folder / MANIFEST, manifest)
    counts = {"train": routes, "validation": math.ceil(routes * VALIDATION_SHARE)}
    jobs = [(split, index) for split, count in counts.items() for index in range(count)]
    jobs.sort(key=lambda job: _town(*job))  # each worker then loads a town once
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        for _ in track(pool.map(partial(_record, folder, profile, seed), jobs), "Collecting", len(jobs)):
            pass


def generated_world(split: str, index: int, profile: Profile, seed: int) -> World:
    """The same route for the same arguments; the splits share none."""
    town = _town(split, index)
    roads = load_roads(town_file(town, profile.sim.towns))
    rng = np.random.default_rng([seed, split == "train", index])
    route = generate_route(f"{split}-{index:04d}", town, roads, rng)
    sim = profile.sim.model_copy(update={"traffic": int(rng.integers(2 * profile.sim.traffic + 1))})
    return World(route, profile.model_copy(update={"sim": sim}), int(rng.integers(1 << 31)), roads)


def _town(split: str, index: int) -> str:
    towns = TRAINING_TOWNS if split == "train" else VALIDATION_TOWNS
    return towns[index % len(towns)]


def _record(folder: Path, profile: Profile, seed: int, job: tuple[str, int]) -> None:
    split, index = job
    clip = folder / split / f"{_town(split, index)}_Route{index:04d}"
    if not clip.exists():
        write_clip(clip, _frames(generated_world(split, index, profile, seed), profile))


def _frames(world: World, profile: Profile) -> Iterator[tuple[Mapping[str, Picture], Label]]:
    rng = np.random.default_rng([world.seed, 2])
    sensors, referee, controller = Sensors(world, profile), Referee(world), Controller(profile.vehicle)
    while not referee.finished and world.time_s < CLIP_LIMIT_S:
        advice = advise(world)
        standing = world.ego.speed_mps < 0.3 and not advice.trajectory.waypoints_m.any()
        hazard = advice.situation in ("person", "cones", "vehicle") or world.ego.speed_mps < 1.0
        if rng.random() < SAMPLES_PER_S["standing" if standing else "hazard" if hazard else "moving"] * world.step_s:
            ego = _perturbed(world, rng) if rng.random() < PERTURBED_SHARE else world.ego
            yield sensors.observe(ego).pictures, label(world, ego)
        now = FrameId(world.route.id, 0, world.ego.stamp_ns)
        world.step(Control(now, *controller.follow(advice.trajectory, world.ego.speed_mps)))
        referee.observe()


def _perturbed(world: World, rng: np.random.Generator) -> EgoState:
    """Speed is redrawn too, or a learner would only copy it and never pull away or brake."""
    size = rng.choice([0.35, 1.0])
    shift_m, turn_rad = size * rng.uniform(-MAX_SHIFT_M, MAX_SHIFT_M), size * rng.uniform(-MAX_TURN_RAD, MAX_TURN_RAD)
    pose = world.ego.pose_odom.moved(rng.uniform(-1.5, 2.0), shift_m, turn_rad)
    speed_mps = rng.choice([world.ego.speed_mps, rng.uniform(0, MAX_SPEED_MPS), 0.0], p=[0.4, 0.48, 0.12])
    if any(world.vehicle.footprint(pose).overlaps(actor.box) for actor in world.actors):
        return world.ego
    return replace(world.ego, pose_odom=pose, speed_mps=float(speed_mps))
