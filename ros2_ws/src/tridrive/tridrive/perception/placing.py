"""From spots in the windows to sightings and lights round the car."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tridrive.core.geometry import Array, Box, Pose, overlap
from tridrive.core.scene import SIGNALS, Light
from tridrive.perception import outputs
from tridrive.perception.sighting import Sighting
from tridrive.perception.spotting import Spot
from tridrive.perception.windows import DISTANT, PATCH_PX

LOOKS_SD = 0.05  # of a range that is judged by looks, on top of a network's own doubt: things differ in size
GROUND_SD_RAD = 0.004  # the ground is not quite flat, and the car pitches
SLOPING = 0.2  # where foot and looks disagree by this share, the ground is twice as doubtful
BEARING_SD_PX = 1.0  # of a thing's centre...
BEARING_SD = 0.04  # ...and this share of its width
DOUBTED = 0.3  # a spot whose range the head doubts by this much keeps 1/e of its score
LEAST_SCORE = 0.25  # after that
SAME_OUTLINE = 0.45  # two spots are one thing if their outlines share this much of their union...
PART_OF = 0.75  # ...or if one lies this much within the other, and its foot is no lower
WHOLE_SCORE = 0.7  # a spot this sure is believed before its pieces
SAME_RANGE = 0.2  # seen from two cameras, a thing's ranges differ by less than this share
LEAST_RANGE_M = 1.5  # what is nearer to a camera is the car's own body
MOST_RANGE_M = 90.0
MOST_RANGE_SD = 0.33  # of the range: a spot that is less sure could be anywhere


@dataclass(frozen=True, eq=False)
class _Placed:
    spot: Spot
    ray: Pose
    """From the camera towards it."""
    range_m: float
    range_sd_m: float
    across_sd_m: float

    @cached_property
    def box(self) -> Box:
        return Box(self.ray.moved(self.range_m, 0.0, self.spot.heading_rad), *self.spot.extent_m.tolist())

    @property
    def score(self) -> float:
        return self.spot.score * (
            1 if self.spot.kind in SIGNALS else math.exp(-((self.spot.range_doubt / DOUBTED) ** 4))
        )

    @property
    def is_usable(self) -> bool:
        has_place = self.range_sd_m < MOST_RANGE_SD * self.range_m or self.spot.kind in SIGNALS
        return has_place and LEAST_RANGE_M < self.range_m < MOST_RANGE_M and self.score > LEAST_SCORE


def range_by_foot(spot: Spot, tilt_rad: float) -> tuple[float, float]:
    """From where it meets the ground: the range of its centre, and the deviation of that as a share."""
    window, foot_px = spot.window, spot.box_px[3]
    focal_px = window.zone.focal_px
    drop_px = foot_px - window.centre_px[1] + tilt_rad * focal_px
    if spot.kind in SIGNALS or drop_px < 1 or foot_px > window.shape[0] * PATCH_PX:
        return spot.range_m, math.inf
    depth_m = spot.extent_m @ np.abs([math.cos(spot.heading_rad), math.sin(spot.heading_rad)])
    range_m = window.camera.origin_m[2] * focal_px / drop_px + depth_m / 2
    ground_sd_rad = GROUND_SD_RAD * (1 + (math.log(range_m / spot.range_m) / SLOPING) ** 2)
    return range_m, math.hypot(spot.foot_doubt_px, ground_sd_rad * focal_px) / drop_px


def _placed(spot: Spot, tilt_rad: float) -> _Placed:
    window, (by_foot_m, foot_sd) = spot.window, range_by_foot(spot, tilt_rad)
    sds = [math.hypot(LOOKS_SD, spot.range_doubt), math.hypot(LOOKS_SD, spot.close_range_doubt), foot_sd]
    weights = np.array(sds) ** -2
    range_m = float(np.exp(weights @ np.log([spot.range_m, spot.close_range_m, max(by_foot_m, 0.1)]) / weights.sum()))
    bearing_rad = window.bearing_rad + (window.centre_px[0] - spot.bearing_px) / window.zone.focal_px
    # What a window's side cuts off is guessed.
    width_px = spot.box_px[2] - spot.box_px[0]
    doubt = width_px / max(np.ptp(spot.box_px[::2].clip(0, window.columns * PATCH_PX)), width_px / 3)
    across_sd_m = doubt * range_m * (BEARING_SD_PX + BEARING_SD * width_px) / window.zone.focal_px
    ray = Pose(float(window.camera.origin_m[0]), float(window.camera.origin_m[1]), float(bearing_rad))
    return _Placed(spot, ray, range_m, doubt * range_m * min(sds), across_sd_m)


def _is_for_a_wider_window(spot: Spot) -> bool:
    """A distant window shows only a piece of what is near."""
    return spot.window.zone in DISTANT and spot.kind not in SIGNALS and spot.box_px[3] > spot.window.shape[0] * PATCH_PX


def _sameness(placed: list[_Placed]) -> tuple[Array, Array]:
    """Whether each (a column) is a view of the same thing as each other (a row), and whether it is a piece of it."""
    spots = [one.spot for one in placed]
    angles = np.array([(one.box_px.reshape(2, 2) - one.window.centre_px) / one.window.zone.focal_px for one in spots])
    turns = np.array([one.window.bearing_rad for one in spots])
    angles, shifts = angles[None].repeat(len(spots), 0), (turns[:, None] - turns + math.pi) % math.tau - math.pi
    angles[..., 0] += shifts[..., None]  # each as the row's window shows it
    own = angles[np.arange(len(spots)), np.arange(len(spots))][:, None]
    shared = (
        (np.minimum(own[..., 1, :], angles[..., 1, :]) - np.maximum(own[..., 0, :], angles[..., 0, :])).clip(0).prod(-1)
    )
    areas = np.ptp(own, axis=2).prod(-1)
    cameras, is_signal = (
        np.array([one.window.camera.name for one in spots]),
        np.isin([one.kind for one in spots], SIGNALS),
    )
    within = (shared > PART_OF * areas.T) & (angles[..., 1, 1] < own[..., 1, 1]) & ~is_signal & ~is_signal[:, None]
    in_picture = (shared > SAME_OUTLINE * (areas + areas.T - shared)) | within
    rows, ranges_m = np.array([one.box.row for one in placed]), np.array([one.range_m for one in placed])
    # A box as long as its range is unsure, along the line of sight.
    breadths_m = [
        one.spot.extent_m @ np.abs([math.sin(one.spot.heading_rad), math.cos(one.spot.heading_rad)]) for one in placed
    ]
    smears = np.column_stack(
        [rows[:, :2], [one.ray.yaw_rad for one in placed], SAME_RANGE * ranges_m, 0.6 * np.array(breadths_m) + 0.2]
    )
    cores = rows * [1, 1, 1, 0.7, 0.7]
    same_camera = cameras[:, None] == cameras
    on_ground = overlap(cores[:, None], cores[None]) | (overlap(smears[:, None], smears[None]) & ~same_camera)
    return ((in_picture & same_camera) | on_ground) & (is_signal[:, None] == is_signal), within & same_camera


def _groups(placed: Iterable[_Placed]) -> list[list[_Placed]]:
    """The views of each thing, the best first."""
    ordered = sorted(placed, key=lambda one: one.range_sd_m / one.range_m / one.score**3)
    if not ordered:
        return []
    (same, within), groups = _sameness(ordered), dict[int, list[_Placed]]()
    # A rider's back may look like a car further off. That piece must not stand in for the nearer whole.
    ranges_m, scores = np.array([(one.range_m, one.score) for one in ordered]).T
    is_piece = (within & (ranges_m > (1 + SAME_RANGE) * ranges_m[:, None]))[scores >= WHOLE_SCORE].any(axis=0)
    for index in np.argsort(is_piece, kind="stable").tolist():
        groups.setdefault(next((first for first in groups if same[first, index]), index), []).append(ordered[index])
    return list(groups.values())


def place(spots: Iterable[Spot], tilts_rad: Mapping[str, float]) -> tuple[list[Sighting], list[Light]]:
    sightings, lights = [], []
    placed = (_placed(spot, tilts_rad[spot.window.camera.name]) for spot in spots if not _is_for_a_wider_window(spot))
    for best, *others in _groups(one for one in placed if one.is_usable):
        group = [best, *(one for one in others if abs(one.range_m / best.range_m - 1) < SAME_RANGE)]
        weights = np.array([(one.score / one.range_sd_m) ** 2 for one in group])
        weights /= weights.sum()
        kind = outputs.CLASSES[int(np.argmax(weights @ [one.spot.classes for one in group]))]
        x_m, y_m = (weights @ [one.box.centre.xy for one in group]).tolist()
        score = max(one.score for one in group)
        if kind in SIGNALS:
            window = best.spot.window
            rise = (window.centre_px[1] - best.spot.box_px[1::2].mean()) / window.zone.focal_px
            lights.append(Light(kind, score, (x_m, y_m, float(window.camera.origin_m[2] + rise * best.range_m))))
            continue
        box = Box(Pose(x_m, y_m, best.box.centre.yaw_rad), *(weights @ [one.spot.extent_m for one in group]).tolist())
        sds_m = float(best.range_sd_m), float(best.across_sd_m)
        sightings.append(Sighting(kind, score, box, (best.ray.x_m, best.ray.y_m), *sds_m))
    return sightings, lights
