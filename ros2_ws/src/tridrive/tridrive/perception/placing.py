"""From spots in the windows to sightings and lights round the car."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Box, Pose, wrap_angle
from tridrive.core.scene import SIGNALS, Light
from tridrive.perception import outputs
from tridrive.perception.sighting import Sighting
from tridrive.perception.spotting import Spot
from tridrive.perception.windows import PATCH_PX

LOOKS_SD = 0.05  # of a range that is judged by looks, on top of the head's own doubt: things differ in size
FOOT_SD_PX = 1.0  # of where a thing is seen to meet the ground...
FOOT_SD = 0.03  # ...and this share of its height
GROUND_SD_RAD = 0.007  # the ground is not quite flat, and the car pitches
BEARING_SD_PX = 1.5  # of a thing's centre...
BEARING_SD = 0.04  # ...and this share of its width
SAME_RANGE = 0.25  # two windows show one thing if its ranges differ by less than this share...
SAME_ACROSS_M = 0.4  # ...and its places across the line of sight by less than this and half its width
MOST_RANGE_M = 90.0


@dataclass(frozen=True, eq=False)
class _Placed:
    spot: Spot
    ray: Pose
    """From the camera towards it."""
    range_m: float
    range_sd_m: float
    across_sd_m: float

    @property
    def centre(self) -> Pose:
        return self.ray.moved(self.range_m, 0.0, self.spot.heading_rad)

    @property
    def breadth_m(self) -> float:
        """Across the line of sight."""
        return float(self.spot.extent_m @ np.abs([math.sin(self.spot.heading_rad), math.cos(self.spot.heading_rad)]))


def range_by_foot(spot: Spot, tilt_rad: float) -> tuple[float, float]:
    """From where it meets the ground: the range of its centre, and the deviation of that as a share."""
    window, (_, top_px, _, foot_px) = spot.window, spot.box_px
    focal_px = window.zone.focal_px
    drop_px = foot_px - window.centre_px[1] + tilt_rad * focal_px
    if spot.kind in SIGNALS or drop_px < 1 or foot_px > window.shape[0] * PATCH_PX:
        return spot.range_m, math.inf
    depth_m = spot.extent_m @ np.abs([math.cos(spot.heading_rad), math.sin(spot.heading_rad)])
    sd_px = math.hypot(FOOT_SD_PX, FOOT_SD * (foot_px - top_px), GROUND_SD_RAD * focal_px)
    return window.camera.origin_m[2] * focal_px / drop_px + depth_m / 2, sd_px / drop_px


def _placed(spot: Spot, tilt_rad: float) -> _Placed:
    window, (by_foot_m, foot_sd) = spot.window, range_by_foot(spot, tilt_rad)
    weights = np.array([math.hypot(LOOKS_SD, spot.range_doubt), foot_sd]) ** -2
    range_m = float(np.exp(weights @ np.log([spot.range_m, max(by_foot_m, 0.1)]) / weights.sum()))
    bearing_rad = window.bearing_rad + (window.centre_px[0] - spot.bearing_px) / window.zone.focal_px
    across_sd_px = BEARING_SD_PX + BEARING_SD * (spot.box_px[2] - spot.box_px[0])
    # What a window's side cuts off is guessed.
    width_px = spot.box_px[2] - spot.box_px[0]
    doubt = width_px / max(np.ptp(spot.box_px[::2].clip(0, window.columns * PATCH_PX)), width_px / 3)
    ray = Pose(*window.camera.origin_m[:2].tolist(), float(bearing_rad))
    return _Placed(
        spot,
        ray,
        range_m,
        doubt * range_m / weights.sum() ** 0.5,
        doubt * range_m * across_sd_px / window.zone.focal_px,
    )


def _is_same(one: _Placed, other: _Placed) -> bool:
    there = other.centre.seen_from(one.ray)
    if (one.spot.kind in SIGNALS) != (other.spot.kind in SIGNALS):
        return False
    if one.spot.window is other.spot.window:  # they were told apart, so they are one only if they collide
        return one.spot.kind not in SIGNALS and one.centre.distance_m(other.centre) < 0.6 * min(one.spot.extent_m)
    across_m = abs(there.y_m) * one.range_m / max(there.x_m, 0.1)
    return (
        abs(there.x_m - one.range_m) < SAME_RANGE * one.range_m
        and across_m < SAME_ACROSS_M + min(one.breadth_m, other.breadth_m) / 2
    )


def _groups(placed: Iterable[_Placed]) -> list[list[_Placed]]:
    """The views of each thing, the best first."""
    groups: list[list[_Placed]] = []
    for one in sorted(placed, key=lambda one: one.across_sd_m / one.range_m / one.spot.score**2):
        near = (group for group in groups if abs(wrap_angle(group[0].ray.yaw_rad - one.ray.yaw_rad)) * one.range_m < 8)
        same = [group for group in near if _is_same(group[0], one)]
        if same:
            min(same, key=lambda group: abs(group[0].ray.yaw_rad - one.ray.yaw_rad)).append(one)
        else:
            groups.append([one])
    return groups


def place(spots: Iterable[Spot], tilts_rad: Mapping[str, float]) -> tuple[list[Sighting], list[Light]]:
    sightings, lights = [], []
    placed = (_placed(spot, tilts_rad[spot.window.camera.name]) for spot in spots)
    for group in _groups(one for one in placed if one.range_m < MOST_RANGE_M):
        best, weights = group[0], np.array([(one.spot.score / one.range_sd_m) ** 2 for one in group])
        weights /= weights.sum()
        kind = outputs.CLASSES[int(np.argmax(weights @ [one.spot.classes for one in group]))]
        x_m, y_m = (weights @ [one.centre.xy for one in group]).tolist()
        score = max(one.spot.score for one in group)
        if kind in SIGNALS:
            window = best.spot.window
            rise = (window.centre_px[1] - best.spot.box_px[1::2].mean()) / window.zone.focal_px
            lights.append(Light(kind, score, (x_m, y_m, float(window.camera.origin_m[2] + rise * best.range_m))))
            continue
        box = Box(Pose(x_m, y_m, best.centre.yaw_rad), *(weights @ [one.spot.extent_m for one in group]).tolist())
        sds_m = float(min(one.range_sd_m for one in group)), float(best.across_sd_m)
        sightings.append(Sighting(kind, score, box, (best.ray.x_m, best.ray.y_m), *sds_m))
    return sightings, lights
