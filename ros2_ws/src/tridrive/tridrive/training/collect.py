"""Records drives as clips, labelled by the expert. Perturbed poses show a learner how to recover."""

from __future__ import annotations

import math
import multiprocessing
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.control.controller import Controller
from tridrive.coordinator.complexity import ILLUMINATION_INDEX, WEATHER_INDEX
from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_json, write_json
from tridrive.core.records import Control, EgoState, FrameId
from tridrive.core.settings import Profile
from tridrive.data.clips.annotations import Annotation
from tridrive.data.clips.dataset import MANIFEST
from tridrive.data.clips.files import write_clip
from tridrive.data.clips.labels import factors_of
from tridrive.data.clips.reader import FORMAT_VERSION
from tridrive.sim.expert.advice import Advice, advise
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.labeller import Labeller
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.referee import Referee
from tridrive.sim.scenarios.catalogue import require_supported
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.host import LocalHost

SAMPLED_LIMIT_S = 50.0
SAMPLES_PER_S = {"moving": 2.0, "standing": 0.5, "hazard": 3.5}
MAX_SHIFT_M, MAX_TURN_RAD, MAX_SPEED_MPS = 1.3, math.radians(14), 7.5


@dataclass(frozen=True)
class Recording:
    seed: int
    driver: str
    perturbed_share: float
    every_frame: bool


def default_routes(count: int | None) -> dict[str, list[RouteSpec]]:
    """By the dataset's folder. With a count, each shipped file is cut by the same share as the training routes."""
    files = {
        split: [read_routes(shipped_routes(split, long_tail=tail)) for tail in (False, True)]
        for split in ("train", "validation")
    }
    share = min(1.0, count / len(files["train"][0])) if count else 1.0
    return {
        split: [route for routes in both for route in routes[: math.ceil(share * len(routes) - 1e-9)]]
        for split, both in files.items()
    }


def collect(
    folder: Path, profile: Profile, routes: Mapping[str, Sequence[RouteSpec]], how: Recording, workers: int
) -> None:
    """Adds the clips that are missing, so a second run resumes or extends the first."""
    manifest = {
        "format_version": FORMAT_VERSION,
        "seed": how.seed,
        **profile.model_dump(mode="json", include={"rig", "vehicle"}),
    }
    manifest["sim"] = profile.sim.model_dump(mode="json", exclude={"towns"})
    if (folder / MANIFEST).exists() and read_json(folder / MANIFEST) != manifest:
        raise InputError(f"{folder}: holds a dataset with another seed or other settings; choose a new folder")
    clips = {
        folder / split / _clip_name(route, how): route for split, its_routes in routes.items() for route in its_routes
    }
    missing = [(clip, route) for clip, route in clips.items() if not clip.exists()]
    for _, route in missing:
        require_supported(route)
    prepare_maps([route for _, route in missing], profile.sim.towns)
    make_folder(folder)
    write_json(folder / MANIFEST, manifest)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        for _ in track(pool.map(partial(_record, profile, how), missing), "Collecting", len(missing)):
            pass


def _clip_name(route: RouteSpec, how: Recording) -> str:
    factors = factors_of(asdict(route.weather_at(0.0)), [])
    weather = len(ILLUMINATION_INDEX) * list(WEATHER_INDEX).index(factors.weather) + list(ILLUMINATION_INDEX).index(
        factors.illumination
    )
    kind, driver = (
        route.scenarios[0].type if route.scenarios else "Plain",
        "" if how.driver == "expert" else f"-{how.driver}",
    )
    return f"{kind}_{route.town}_Route{route.id}{driver}_Weather{weather}"


def _record(profile: Profile, how: Recording, job: tuple[Path, RouteSpec]) -> None:
    clip, route = job
    rng = np.random.default_rng([how.seed, *route.id.encode()])
    sim = profile.sim.model_copy(update={"traffic": int(rng.integers(2 * profile.sim.traffic + 1))})
    write_clip(clip, _frames(World(route, profile.model_copy(update={"sim": sim}), how.seed), profile, how, rng))


@lru_cache(maxsize=1)
def _learner(profile_json: str) -> LocalHost:
    profile = Profile.model_validate_json(profile_json)
    return LocalHost.from_profile(
        profile.model_copy(update={"routing": profile.routing.model_copy(update={"agent": "fast"})})
    )


def _frames(
    world: World, profile: Profile, how: Recording, rng: np.random.Generator
) -> Iterator[tuple[Mapping[str, Picture], Annotation]]:
    sensors, referee, controller = Sensors(world, profile), Referee(world), Controller(profile.vehicle)
    labeller = Labeller(world, sensors.cameras)
    learner = None if how.driver == "expert" else _learner(profile.model_dump_json())
    while not referee.finished and (how.every_frame or world.time_s < SAMPLED_LIMIT_S):
        advice, seen = advise(world), sensors.observe() if learner else None
        if how.every_frame or rng.random() < _samples_per_s(world.ego, advice) * world.step_s:
            ego = _perturbed(world, rng) if rng.random() < how.perturbed_share else world.ego
            own = ego is world.ego
            yield (
                (seen if own and seen else sensors.observe(ego)).pictures,
                labeller.annotation(ego, advice if own else None),
            )
        now = FrameId(world.route.id, 0, world.ego.stamp_ns)
        world.step(
            learner.step(seen)[1]
            if learner and seen
            else Control(now, *controller.follow(advice.trajectory, world.ego.speed_mps))
        )
        referee.observe()


def _samples_per_s(ego: EgoState, advice: Advice) -> float:
    if ego.speed_mps < 0.3 and not advice.trajectory.waypoints_m.round(2).any():
        return SAMPLES_PER_S["standing"]
    return SAMPLES_PER_S[
        "moving" if advice.situation in ("clear", "light", "sign") and ego.speed_mps >= 1.0 else "hazard"
    ]


def _perturbed(world: World, rng: np.random.Generator) -> EgoState:
    """Speed is redrawn too, or a learner would only copy it and never pull away or brake."""
    size = rng.choice([0.35, 1.0])
    shift_m, turn_rad = size * rng.uniform(-MAX_SHIFT_M, MAX_SHIFT_M), size * rng.uniform(-MAX_TURN_RAD, MAX_TURN_RAD)
    pose = world.ego.pose_odom.moved(rng.uniform(-1.5, 2.0), shift_m, turn_rad)
    speed_mps = rng.choice([world.ego.speed_mps, rng.uniform(0, MAX_SPEED_MPS), 0.0], p=[0.4, 0.48, 0.12])
    if any(world.vehicle.footprint(pose).overlaps(actor.box) for actor in world.actors):
        return world.ego
    return replace(world.ego, pose_odom=pose, speed_mps=float(speed_mps))
