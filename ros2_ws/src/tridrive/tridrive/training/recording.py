"""Records one drive as a clip, labelled by the expert. Perturbed poses show a learner how to recover."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from tridrive.bench2drive.routes import RouteSpec
from tridrive.bench2drive.scoring import route_record
from tridrive.control.controller import Controller
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Unrated
from tridrive.core.camera import Picture
from tridrive.core.records import Control, EgoState, FrameId, Source, Trajectory
from tridrive.core.settings import Profile
from tridrive.data.clips.annotations import Annotation
from tridrive.data.clips.files import write_clip
from tridrive.data.clips.labels import is_mistake
from tridrive.sim.expert.advice import Advice, advise
from tridrive.sim.generation.weather import draw_weather
from tridrive.sim.labeller import Labeller
from tridrive.sim.referee import Referee
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.boxes import build_fast
from tridrive.stack.host import LocalHost
from tridrive.stack.perceiving import build_perceiver

SAMPLED_LIMIT_S = 50.0
DECISION_S = 0.2
"""Where frames are only sampled, the driver decides this often, which halves the cost."""
SAMPLES_PER_S = {"standing": 0.5, "moving": 1.5, "waiting": 2.0, "hazard": 3.5, "mistaken": 5.0}
FRAMES_A_WEATHER = 5
"""A new weather costs as much as two frames."""
MAX_SHIFT_M, MAX_AHEAD_M, MAX_TURN_RAD = 1.3, 8.0, math.radians(14)


@dataclass(frozen=True)
class Recording:
    seed: int
    driver: str
    perturbed_share: float
    every_frame: bool
    mixed_weather: bool = False


def record_clip(profile: Profile, how: Recording, job: tuple[Path, RouteSpec]) -> None:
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
    agents = {Source.FAST: build_fast(profile)}
    return LocalHost(profile, Coordinator(profile.routing, Unrated()), agents, build_perceiver(profile))


def _frames(
    world: World, referee: Referee, profile: Profile, how: Recording, rng: np.random.Generator
) -> Iterator[tuple[Mapping[str, Picture], Annotation]]:
    sensors, controller = Sensors(world, profile), Controller(profile.vehicle)
    labeller = Labeller(world, sensors.cameras)
    learner = None if how.driver == "expert" else _learner(profile.model_dump_json())
    held_steps = 1 if how.every_frame else max(1, round(DECISION_S / world.step_s))
    kept = 0
    while not referee.finished:
        advice, seen, planned = advise(world), None, None
        if learner:
            step, control = learner.step(seen := sensors.observe())
            planned = next((plan.trajectory for plan in step.answers), None)
        else:
            now = FrameId(world.route.id, 0, world.ego.stamp_ns)
            control = Control(now, *controller.follow(advice.trajectory, world.ego.speed_mps))
        samples_per_s = _samples_per_s(world.ego, advice, planned)
        if how.every_frame or rng.random() < samples_per_s * held_steps * world.step_s:
            ego = _perturbed(world, rng) if rng.random() < how.perturbed_share else world.ego
            own = ego is world.ego
            yield (
                (seen if own and seen else sensors.observe(ego)).pictures,
                labeller.annotation(ego, advice if own else None, planned if own else None),
            )
            if how.mixed_weather and (kept := kept + 1) % FRAMES_A_WEATHER == 0:
                world.route = replace(world.route, weathers=((0.0, draw_weather(rng)),))
        for _ in range(held_steps):
            if not referee.finished:
                world.step(control)
                referee.observe()


def _samples_per_s(ego: EgoState, advice: Advice, planned: Trajectory | None) -> float:
    standing = ego.speed_mps < 0.3
    if planned and is_mistake(planned, advice.trajectory):
        return SAMPLES_PER_S["waiting" if standing else "mistaken"]
    if standing and not advice.trajectory.waypoints_m.round(2).any():
        return SAMPLES_PER_S["standing" if advice.situation == "light" else "waiting"]
    routine = advice.situation in ("clear", "light", "sign") and ego.speed_mps >= 1.0
    return SAMPLES_PER_S["moving" if routine else "hazard"]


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
