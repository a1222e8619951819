"""Lessons from the simulator: stills of a route's surroundings, through rigs of many kinds."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from tridrive.bench2drive.routes import RouteSpec, Weather
from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, Pose, rotation
from tridrive.core.profiles import load_rig
from tridrive.core.rig import Rig
from tridrive.core.settings import Profile
from tridrive.perception.surfaces import Surface
from tridrive.perception.windows import AHEAD, PATCH_PX, Window, plan_windows
from tridrive.sim.generation.weather import draw_weather
from tridrive.sim.render.atmosphere import share
from tridrive.sim.studio import retouching
from tridrive.sim.studio.clutter import add_clutter
from tridrive.sim.studio.stills import Still, Studio, Thing
from tridrive.sim.world import World
from tridrive.training.perception.lessons import Lesson, Outline, lesson_of

PLACES = 8
"""Stills of one world, which takes as long to build as a few of them do."""
VARIED_SHARE = 0.65
CLUTTERED_SHARE = 0.7
VARIED_SIZE = (672, 378)
MISJUDGED_SHARE, MISJUDGED_RAD = 0.5, math.radians(2.2)
"""How often a varied camera's pitch is not what its calibration says, and the deviation."""


def lessons_on(
    route: RouteSpec, profile: Profile, scraps: Sequence[Picture], rng: np.random.Generator
) -> Iterator[Lesson]:
    """`scraps` are photographs with nothing to report in them, for backgrounds."""
    varied = rng.random() < VARIED_SHARE
    weather = draw_weather(rng, ("clear", "day") if varied and rng.random() < 0.45 else ())
    world = World(replace(route, weathers=((0.0, weather),)), profile, int(rng.integers(1 << 30)))
    studio = Studio(world, _rig(profile, rng, varied=varied), rng, varied=varied)
    for _ in range(PLACES):
        world.ego = replace(world.ego, stamp_ns=int(rng.integers(1 << 40)))  # other lamps are lit
        studio.dress(_place(world, rng))
        front, *others = rig = _rig(profile, rng, varied=varied)
        cameras = [front, others[rng.integers(len(others))]]
        windows = list(plan_windows(rig))
        errors_rad = rng.normal(0, MISJUDGED_RAD, 2) * (varied and rng.random() < MISJUDGED_SHARE)
        true = [_pitched(camera, error_rad) for camera, error_rad in zip(cameras, errors_rad, strict=True)]
        for camera, its_true, still in zip(cameras, true, list(studio.shoot(true)), strict=True):
            for window in (window for window in windows if window.camera is camera):
                yield _lesson(window, its_true, still, studio.things, weather, scraps, rng if varied else None)


@cache
def _usual_rig() -> Rig:
    return load_rig("bench2drive")


def _rig(profile: Profile, rng: np.random.Generator, *, varied: bool) -> list[Camera]:
    rig = _usual_rig()
    if not varied:
        return [camera.resized(*profile.sim.picture_size) for camera in rig.calibration()]
    height_m, cameras = float(np.exp(rng.normal(math.log(1.6), 0.2))), []
    for name, mount in rig.cameras.items():
        changes = {"z_m": height_m, "fov_deg": rng.uniform(62, 92), "pitch_deg": rng.normal(0, 2)}
        cameras.append(mount.model_copy(update=changes).camera(name).resized(*VARIED_SIZE))
    return cameras


def _pitched(camera: Camera, down_rad: float) -> Camera:
    mount = camera.base_from_optical.copy()
    mount[:3, :3] = mount[:3, :3] @ rotation(-down_rad, 0.0, 0.0)
    return replace(camera, base_from_optical=mount)


def _place(world: World, rng: np.random.Generator) -> Pose:
    course = world.course
    s_m = rng.uniform(0, course.line.length_m)
    if course.gates and rng.random() < 0.3:
        s_m = course.gates[rng.integers(len(course.gates))].entry_m - 4 - rng.exponential(12)
    wild = rng.random() < 0.2
    return course.line.pose_at(s_m, rng.normal(0, 1.5 if wild else 0.3)).moved(
        0, 0, rng.normal(0, 0.3 if wild else 0.03)
    )


def _lesson(
    window: Window,
    true: Camera,
    still: Still,
    things: Sequence[Thing],
    weather: Weather,
    scraps: Sequence[Picture],
    rng: np.random.Generator | None,
) -> Lesson:
    """Without `rng`, the picture stays as it was drawn."""
    believed_from_true = window.camera.base_from_optical[:3, :3] @ true.base_from_optical[:3, :3].T
    picture = window.cut(still.picture)
    surfaces, numbers = (window.cut(labels, blend=False) for labels in (still.surfaces, still.numbers))
    rays = window.rays(window.grid_px(PATCH_PX)) @ believed_from_true
    if rng:
        ground_m = rays[..., :2] * true.origin_m[2] / np.maximum(-rays[..., 2:], 0.01)
        if rng.random() < CLUTTERED_SHARE:
            add_clutter(picture, surfaces, np.linalg.norm(ground_m, axis=-1), scraps, rng)
        picture = retouching.weathered(picture, surfaces, ground_m, int(window.centre_px[1]), rng)
        if window.zone is AHEAD and rng.random() < 0.15:
            covered = retouching.add_bonnet(picture, rng)
            surfaces[covered], numbers[covered] = Surface.UPRIGHT, 0
        picture = retouching.photographed(picture, rng) * window.shown[..., None]
    seen, numbers = np.unique(np.append(0, numbers), return_inverse=True)
    outlines = [_outline(window, things[number - 1], believed_from_true) for number in seen[1:]]
    drops = -rays[PATCH_PX // 2 :: PATCH_PX, PATCH_PX // 2 :: PATCH_PX, 2] * window.zone.focal_px / PATCH_PX
    darkness = float(np.interp(weather.sun_altitude_angle, [-10, 15], [1, 0]))
    conditions = (share(weather.fog_density), share(max(weather.precipitation, weather.snow)), darkness)
    return lesson_of(window, picture, outlines, numbers[1:].reshape(surfaces.shape), surfaces, drops, conditions)


def _outline(window: Window, thing: Thing, believed_from_true: Array) -> Outline:
    origin_m, box = window.camera.origin_m, thing.box_base
    corners_m = (thing.corners_base_m - origin_m) @ believed_from_true.T + origin_m
    # A long side that passes close by is nearest between its corners.
    points_m = np.vstack([corners_m, (corners_m + corners_m[[1, 2, 3, 0, 5, 6, 7, 4]]) / 2])
    pixels, (x_m, y_m) = window.pixels(points_m), box.centre.xy - origin_m[:2]
    return Outline(
        thing.kind,
        np.concatenate([pixels.min(axis=0), pixels.max(axis=0)]),
        float(window.pixels(corners_m.mean(axis=0))[0]),
        math.hypot(x_m, y_m),
        box.centre.yaw_rad - math.atan2(y_m, x_m) if thing.kind not in ("pedestrian", "cone") else math.nan,
        (box.length_m, box.width_m),
    )
