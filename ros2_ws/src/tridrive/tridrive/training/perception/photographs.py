"""Lessons from pictures that are not ours: stills with boxes, and recordings that a teacher and the path label."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

import numpy as np

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, Polyline
from tridrive.core.rig import CameraMount
from tridrive.core.scene import LAMPS
from tridrive.data.examples import Example
from tridrive.data.pictures import read_picture
from tridrive.perception.surfaces import Surface
from tridrive.perception.windows import PATCH_PX, Window, plan_windows, windows_of
from tridrive.sim.studio.retouching import photographed
from tridrive.tools.results import Detection
from tridrive.training.perception.lessons import UNSURE, Lesson, Outline, lesson_of

STILLS_FOV_DEG, STILLS_HEIGHT_M = 90, 1.66
"""Stills come with no calibration. These are of CARLA's usual front camera."""
KIND_OF = {
    **dict.fromkeys(("vehicle", "car"), "car"),
    **dict.fromkeys(("bus", "truck"), "truck"),
    **dict.fromkeys(("bike", "bicycle"), "bicycle"),
    **dict.fromkeys(("motobike", "motorcycle"), "motorcycle"),
    "person": "pedestrian",
}
LEAST_GLOW = 40
"""Of 255: how far a lit lamp's colour stands out."""
FAINT_PX = 8
SURE_SCORE = 0.85
"""Below it, a teacher's box says only that something may be there."""
TRODDEN_HALF_M, PAINT_RATIO = 0.8, 1.25
"""Of the strip that the car drives over, and how much brighter than the rest of it paint is."""
Boxes = Sequence[tuple[str, Array]]
"""Each kind, with its left, top, right and bottom from 0 to 1."""


def scraps_of(stills: Mapping[Path, Boxes]) -> list[Picture]:
    """The widest part of each still's upper half that no box touches."""
    scraps = []
    for path, boxes_px in stills.items():
        picture = read_picture(path)
        upper = picture[: round(0.52 * len(picture))]
        free = np.ones(upper.shape[1], bool)
        for _, (left, top, right, bottom) in boxes_px:
            free[max(0, int(left) - 3) : int(right) + 3] &= top > len(upper) or bottom - top < FAINT_PX
        runs = np.flatnonzero(np.diff(free, prepend=False, append=False)).reshape(-1, 2)
        left, right = max(runs, key=np.ptp, default=(0, 0))
        scraps += [upper[:, left:right].copy()] if right - left > len(upper) else []
    return scraps


def lamp_colour(head: Picture) -> str:
    """By which third of an upright signal head glows. Empty if none does."""
    if len(head) < len(LAMPS) or not head.size:
        return ""
    top, middle, bottom = (third.reshape(-1, 3).T.astype(int) for third in np.array_split(head, len(LAMPS)))
    is_brightest = middle[1].max() > max(top[1].max(), bottom[1].max())
    glows = (top[0] - top[1:].max(axis=0), (middle[:2].min(axis=0) - middle[2]) * is_brightest, bottom[1] - bottom[0])
    best = [glow.max() for glow in glows]
    return LAMPS[int(np.argmax(best))] if max(best) >= LEAST_GLOW else ""


def still_lessons(path: Path, boxes_px: Boxes, rng: np.random.Generator) -> Iterator[Lesson]:
    picture, boxes = read_picture(path), []
    height, width = picture.shape[:2]
    for name, box_px in boxes_px:
        left, top, right, bottom = box_px.round().clip(0).astype(int)
        kind = lamp_colour(picture[top:bottom, left:right]) if name == "traffic_light" else KIND_OF.get(name, "")
        boxes.append((kind, box_px / np.tile([width, height], 2)))
    if rng.random() < 0.5:
        picture, boxes = (
            picture[:, ::-1].copy(),
            [(kind, np.abs([1, 0, 1, 0] - box[[2, 1, 0, 3]])) for kind, box in boxes],
        )
    # A wrong field of view and pitch are the zoom and the shift that keep near duplicates apart.
    fov_deg, pitch_deg = STILLS_FOV_DEG * rng.uniform(0.8, 1.1), rng.normal(0, 2)
    mount = CameraMount(
        x_m=0, y_m=0, z_m=STILLS_HEIGHT_M, yaw_deg=0, width=width, height=height, fov_deg=fov_deg, pitch_deg=pitch_deg
    )
    for window in plan_windows([mount.camera("")]):
        cut = window.cut(picture)
        cut = photographed(cut, rng) * window.shown[..., None] if rng.random() < 0.7 else cut
        yield _boxed_lesson(window, cut, boxes, Polyline([[0, 0], [8, 0]]), is_complete=True)


def recorded_lessons(example: Example, teacher: Callable[[Picture], list[Detection]]) -> Iterator[Lesson]:
    """The teacher finds road users, and wherever the car went on to drive was free road."""
    seen = example.observation
    path = Polyline(np.vstack([np.zeros(2), example.waypoints_m]))
    for camera in seen.cameras:
        picture = seen.pictures[camera.name]
        boxes = [(KIND_OF[name] * (score >= SURE_SCORE), np.array(box)) for name, score, box in teacher(picture)]
        for window in (window for window in windows_of(seen.cameras) if window.camera.name == camera.name):
            yield _boxed_lesson(window, window.cut(picture), boxes, path, is_complete=False)


def outline_px(window: Window, camera: Camera, box: Array) -> Array:
    """Of a box in the camera's picture."""
    rim = np.array(list(product(np.linspace(box[0], box[2], 3), np.linspace(box[1], box[3], 3))))
    pixels = window.pixels(camera.origin_m + camera.rays(rim))
    return np.concatenate([pixels.min(axis=0), pixels.max(axis=0)])


def _boxed_lesson(window: Window, picture: Picture, boxes: Boxes, path: Polyline, *, is_complete: bool) -> Lesson:
    """Unless the boxes are complete, only the path is known to hold nothing."""
    pixels = window.grid_px(PATCH_PX)
    outlines = [Outline(kind, outline_px(window, window.camera, box)) for kind, box in boxes]
    outlines = sorted((one for one in outlines if np.isfinite(one.box_px).all()), key=lambda one: one.box_px[3])
    numbers, is_boxed = np.zeros(pixels.shape[:2], int), np.zeros(pixels.shape[:2], bool)
    for number, one in enumerate(outlines, 1):
        shares = (2 * pixels - one.box_px[:2] - one.box_px[2:]) / np.maximum(one.box_px[2:] - one.box_px[:2], 3)
        numbers[(shares**4).sum(axis=-1) < 1] = number
        is_boxed |= np.abs(shares).max(axis=-1) < 1.3
    trodden, surfaces = _trodden(window, path) & ~is_boxed & window.shown, np.full(numbers.shape, len(Surface))
    if trodden.any():
        brightness = picture.mean(axis=-1)
        surfaces[trodden & (brightness < PAINT_RATIO * np.median(brightness[trodden]))] = Surface.ASPHALT
    surfaces[numbers > 0] = Surface.THING
    lesson = lesson_of(window, picture, outlines, numbers, surfaces)
    if not is_complete:
        is_free = trodden.reshape(len(lesson.classes), PATCH_PX, -1, PATCH_PX).mean(axis=(1, 3)) > 0.5
        lesson.classes[(lesson.classes == 0) & ~is_free] = UNSURE
    return lesson


def _trodden(window: Window, path: Polyline) -> Array:
    rays, origin_m = window.rays(window.grid_px(PATCH_PX)), window.camera.origin_m
    ground_m = origin_m[:2] + rays[..., :2] * origin_m[2] / np.maximum(-rays[..., 2:], 1e-3)
    along_m, left_m = (part.reshape(rays.shape[:2]) for part in path.project(ground_m))
    return np.asarray((np.abs(left_m) < TRODDEN_HALF_M) & (along_m > 0) & (along_m < min(path.length_m, 25.0)))
