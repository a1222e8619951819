"""Records drives as clips, labelled by the expert. Perturbed poses show a learner how to recover."""

from __future__ import annotations

import math
import multiprocessing
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.bench2drive.scoring import route_record
from tridrive.control.controller import Controller
from tridrive.coordinator.complexity import ILLUMINATION_INDEX, WEATHER_INDEX
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Unrated
from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_json, write_json
from tridrive.core.records import Control, EgoState, FrameId, Source, Trajectory
from tridrive.core.settings import Profile
from tridrive.data.clips.annotations import Annotation
from tridrive.data.clips.dataset import MANIFEST
from tridrive.data.clips.files import write_clip
from tridrive.data.clips.labels import factors_of, is_mistake
from tridrive.data.clips.reader import FORMAT_VERSION
from tridrive.sim.expert.advice import Advice, advise
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.generation.weather import draw_weather
from tridrive.sim.labeller import Labeller
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.referee import Referee
from tridrive.sim.scenarios.catalogue import require_supported
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import STOPPED_MPS, World
from tridrive.stack.boxes import build_fast
from tridrive.stack.host import LocalHost

SAMPLED_LIMIT_S = 50.0
DECISION_S = 0.2
"""Where frames are only sampled, the driver decides this often, which halves the cost."""
SAMPLES_PER_S = {"standing": 0.5, "moving": 1.5, "waiting": 2.0, "hazard": 3.5, "mistaken": 5.0}
HESITATION_S = (4.0, 16.0)
"""The expert takes the first gap in a stream. Unless it lets some pass, no frame shows a standing car an open one."""
FRAMES_A_WEATHER = 5
"""A new weather costs as much as two frames."""
MAX_SHIFT_M, MAX_AHEAD_M, MAX_TURN_RAD, MAX_SPEED_MPS = 1.3, 8.0, math.radians(14), 8.0


@dataclass(frozen=True)
class Recording:
    seed: int
    driver: str
    perturbed_share: float
    every_frame: bool
    mixed_weather: bool = False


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
    if not how.every_frame:
        sim = sim.model_copy(update={"time_limit_s": min(sim.time_limit_s or math.inf, SAMPLED_LIMIT_S)})
    world, started = World(route, profile.model_copy(update={"sim": sim}), how.seed), time.monotonic()
    referee = Referee(world)
    write_clip(
        clip,
        _frames(world, referee, profile, how, rng),
        lambda: route_record(route, referee.outcome(), time.monotonic() - started),
    )


@lru_cache(maxsize=1)
def _learner(profile_json: str) -> LocalHost:
    profile = Profile.model_validate_json(profile_json)
    profile = profile.model_copy(update={"routing": profile.routing.model_copy(update={"agent": "fast"})})
    return LocalHost(profile, Coordinator(profile.routing, Unrated()), {Source.FAST: build_fast(profile)})


def _frames(
    world: World, referee: Referee, profile: Profile, how: Recording, rng: np.random.Generator
) -> Iterator[tuple[Mapping[str, Picture], Annotation]]:
    sensors, controller = Sensors(world, profile), Controller(profile.vehicle)
    labeller = Labeller(world, sensors.cameras)
    learner = None if how.driver == "expert" else _learner(profile.model_dump_json())
    held_steps = 1 if how.every_frame else max(1, round(DECISION_S / world.step_s))
    stands_until_s, kept = None, 0
    while not referee.finished:
        advice, seen, planned = advise(world), None, None
        if how.perturbed_share and not learner and stands_until_s is None and _waits_for_gap(world, advice):
            stands_until_s = world.time_s + rng.uniform(*HESITATION_S)
        hesitates = world.time_s < (stands_until_s or 0.0)
        if learner:
            step, control = learner.step(seen := sensors.observe())
            planned = next((plan.trajectory for plan in step.answers), None)
        else:
            now = FrameId(world.route.id, 0, world.ego.stamp_ns)
            driven = Trajectory(0 * advice.trajectory.waypoints_m) if hesitates else advice.trajectory
            control = Control(now, *controller.follow(driven, world.ego.speed_mps))
        samples_per_s = SAMPLES_PER_S["hazard"] if hesitates else _samples_per_s(world.ego, advice, planned)
        if how.every_frame or rng.random() < samples_per_s * held_steps * world.step_s:
            ego = _perturbed(world, rng) if rng.random() < how.perturbed_share else world.ego
            own, speeds_mps = ego is world.ego, _other_speeds_mps(ego.speed_mps, rng) if how.perturbed_share else ()
            yield (
                (seen if own and seen else sensors.observe(ego)).pictures,
                labeller.annotation(ego, advice if own else None, speeds_mps, planned if own else None),
            )
            if how.mixed_weather and (kept := kept + 1) % FRAMES_A_WEATHER == 0:
                world.route = replace(world.route, weathers=((0.0, draw_weather(rng)),))
        for _ in range(held_steps):
            if not referee.finished:
                world.step(control)
                referee.observe()


def _waits_for_gap(world: World, advice: Advice) -> bool:
    stands = world.ego.speed_mps < STOPPED_MPS and not advice.trajectory.waypoints_m.round(2).any()
    streams = (part.busy_path and world.ego_s_m < part.over_m for part in world.behaviours)
    return stands and advice.situation not in ("light", "sign") and any(streams)


def _samples_per_s(ego: EgoState, advice: Advice, planned: Trajectory | None) -> float:
    standing = ego.speed_mps < 0.3
    if planned and is_mistake(planned, advice.trajectory):
        return SAMPLES_PER_S["waiting" if standing else "mistaken"]
    if standing and not advice.trajectory.waypoints_m.round(2).any():
        return SAMPLES_PER_S["standing" if advice.situation == "light" else "waiting"]
    routine = advice.situation in ("clear", "light", "sign") and ego.speed_mps >= 1.0
    return SAMPLES_PER_S["moving" if routine else "hazard"]


def _other_speeds_mps(speed_mps: float, rng: np.random.Generator) -> tuple[float, float]:
    """One picture teaches several speeds, or a learner would only copy its own and never pull away or brake."""
    slow_mps = 0.0 if speed_mps > 0.1 and rng.random() < 0.7 else rng.uniform(0.1, 3.0)
    return round(slow_mps, 2), round(rng.uniform(1.0, max(MAX_SPEED_MPS, speed_mps + 2.0)), 2)


def _perturbed(world: World, rng: np.random.Generator) -> EgoState:
    """Some poses lie well ahead, closer to a hazard than the expert ever comes."""
    size, line = rng.choice([0.35, 1.0]), world.course.line
    shift_m, turn_rad = size * rng.uniform(-MAX_SHIFT_M, MAX_SHIFT_M), size * rng.uniform(-MAX_TURN_RAD, MAX_TURN_RAD)
    ahead_m = rng.uniform(-3.0, MAX_AHEAD_M) if rng.random() < 0.4 else rng.uniform(-1.5, 2.0)
    on_route = world.ego.pose_odom.seen_from(line.pose_at(world.ego_s_m))
    pose = line.pose_at(world.ego_s_m + ahead_m).moved(
        on_route.x_m, on_route.y_m + shift_m, on_route.yaw_rad + turn_rad
    )
    if any(world.vehicle.footprint(pose).overlaps(actor.box) for actor in world.actors):
        return world.ego
    return replace(world.ego, pose_odom=pose)
