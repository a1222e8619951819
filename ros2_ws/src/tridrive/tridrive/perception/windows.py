"""The parts of the pictures that perception reads: level strips of a cylinder round each camera.

A window turns its camera's rays and never moves them, so it is exact for any mount and lens. In it, a column is a
bearing, and a thing's height in pixels is its height over its range.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, unit
from tridrive.core.reprojection import Pictures, Pyramid, calibration_key, pyramid_of

PATCH_PX = 14
KEPT_RIGS = 8
OVERLAP_RAD = math.radians(3)
"""Neighbouring cameras both show this much beyond their border, so that nothing falls between them."""
FEWEST_COLUMNS = 3
BLURRIEST = 0.38
"""A camera with less than this share of a distant zone's sharpness has nothing more to show there."""
SOFTEST = 0.8
"""A picture is halved for as long as it keeps this share of the window's sharpness."""
_BEARINGS_RAD = np.radians(np.arange(-180.0, 180.0, 0.5))


@dataclass(frozen=True)
class Zone:
    """A range of bearings, and how closely it is looked at."""

    name: str
    bearing_deg: float
    half_deg: float
    focal_px: float
    """Pixels for each radian."""
    rows: tuple[int, int]
    """Patches above and below the horizon."""
    sight_m: float
    """How far a car is found in it."""


AHEAD = Zone("ahead", 0, 42, 250, (7, 6), 45)
AROUND = Zone("around", 0, 180, 180, (2, 4), 35)
"""What the camera that looks ahead does not show."""
DISTANT = (
    Zone("far", 0, 13, 560, (5, 3), 70),
    Zone("left", 68, 22, 360, (2, 2), 55),
    Zone("right", -68, 22, 360, (2, 2), 55),
    Zone("behind", 180, 13, 360, (2, 2), 55),
)
"""Along the own road, and along the lanes that the car joins or crosses at a junction."""


@dataclass(frozen=True, eq=False)
class Window:
    camera: Camera
    zone: Zone
    bearing_rad: float
    """Of its middle."""
    columns: int
    """In patches."""

    @property
    def name(self) -> str:
        return f"{self.camera.name}/{self.zone.name}/{round(math.degrees(self.bearing_rad))}"

    @property
    def shape(self) -> tuple[int, int]:
        """In patches."""
        return sum(self.zone.rows), self.columns

    @property
    def patches(self) -> int:
        return math.prod(self.shape)

    @property
    def centre_px(self) -> Array:
        """Its middle column, and the horizon's row."""
        return np.array([self.columns / 2 * PATCH_PX, self.zone.rows[0] * PATCH_PX])

    def grid_px(self, cells: int) -> Array:
        """The middle of each cell, with that many along a patch's side: rows x columns x 2."""
        down, across = ((np.arange(count * cells) + 0.5) * PATCH_PX / cells for count in self.shape)
        return np.stack(np.meshgrid(across, down), axis=-1)

    def rays(self, pixels: Array) -> Array:
        """Directions in `base_link`, each one metre long on the ground."""
        turn_rad, rise = np.moveaxis((self.centre_px - pixels) / self.zone.focal_px, -1, 0)
        return np.concatenate([unit(self.bearing_rad + turn_rad), rise[..., None]], axis=-1)

    def pixels(self, points_m: Array) -> Array:
        """Of points in `base_link`, also of those outside the window."""
        x, y, z = np.moveaxis(points_m - self.camera.origin_m, -1, 0)
        turn_rad = _wrapped(np.arctan2(y, x) - self.bearing_rad)
        rise = z / np.maximum(np.hypot(x, y), 1e-6)
        return np.asarray(self.centre_px - np.stack([turn_rad, rise], axis=-1) * self.zone.focal_px)

    @cached_property
    def places(self) -> Array:
        """Where each pixel is in the camera's picture, from 0 to 1. What the lens cannot see is far outside."""
        places = self.camera.places(self.camera.origin_m + self.rays(self.grid_px(PATCH_PX)))
        return np.asarray(np.nan_to_num(places, nan=-1.0).clip(-1, 2), np.float32)

    @cached_property
    def shown(self) -> Array:
        """Which pixels the camera's picture fills."""
        return np.asarray(((self.places >= 0) & (self.places <= 1)).all(axis=-1))

    def cut(self, picture: Picture | Pyramid, *, blend: bool = True) -> Picture:
        """From the camera's picture, at any size."""
        import cv2

        least_width = SOFTEST * self.zone.focal_px * self.camera.width / self.camera.intrinsics[0, 0]
        source = pyramid_of(picture).smallest(least_width if blend else math.inf)
        height, width = source.shape[:2]
        spots = cv2.transform(self.places, np.array([[width, 0, -0.5], [0, height, -0.5]]))
        return np.asarray(cv2.remap(source, spots, None, cv2.INTER_LINEAR if blend else cv2.INTER_NEAREST))


def _wrapped(angles_rad: Array) -> Array:
    return np.asarray((angles_rad + math.pi) % math.tau - math.pi)


def _within(zone: Zone) -> Array:
    return np.asarray(np.abs(_wrapped(_BEARINGS_RAD - math.radians(zone.bearing_deg))) <= math.radians(zone.half_deg))


def _sees(camera: Camera) -> Array:
    """At which bearings it shows the horizon, or the ground a little below it."""
    rays = np.stack([np.column_stack([unit(_BEARINGS_RAD), 0 * _BEARINGS_RAD - drop]) for drop in (0.0, 0.15)])
    places = camera.places(camera.origin_m + rays)
    return np.asarray(((places >= 0) & (places <= 1)).all(axis=-1).any(axis=0))


def _spans(camera: Camera, zone: Zone, chosen: Array) -> Iterator[Window]:
    """A window for each unbroken run of the chosen bearings."""
    first_gap = int(np.argmin(chosen))
    ends = np.flatnonzero(np.diff(np.roll(chosen, -first_gap), prepend=False, append=False)) + first_gap
    for from_rad, to_rad in ends.reshape(-1, 2) * math.tau / len(chosen) - math.pi:
        if (columns := int((to_rad - from_rad) * zone.focal_px / PATCH_PX + 0.3)) >= FEWEST_COLUMNS:
            yield Window(camera, zone, float(_wrapped((from_rad + to_rad) / 2)), columns)


def plan_windows(cameras: Sequence[Camera]) -> Iterator[Window]:
    """Each bearing goes to the camera that looks most nearly along it, whatever the cameras are called."""
    sees = np.array([_sees(camera) for camera in cameras])
    alignments = np.where(sees, [unit(_BEARINGS_RAD) @ camera.base_from_optical[:2, 2] for camera in cameras], -2)
    front = int(alignments[:, np.argmin(np.abs(_BEARINGS_RAD))].argmax())
    ahead = sees[front] & _within(AHEAD)
    yield from _spans(cameras[front], AHEAD, ahead)
    reach = round(OVERLAP_RAD / math.tau * len(_BEARINGS_RAD))
    for index, camera in enumerate(cameras):
        own = sees[index] & (alignments.argmax(axis=0) == index) & ~ahead
        yield from _spans(camera, AROUND, sees[index] & (own | np.roll(own, reach) | np.roll(own, -reach)))
    for zone in DISTANT:  # whole, from the camera that shows most of it
        best = np.where(sees & _within(zone), 3 + alignments, 0).sum(axis=1).argmax()
        if cameras[best].intrinsics[0, 0] >= BLURRIEST * zone.focal_px:
            yield from _spans(cameras[best], zone, sees[best] & _within(zone))


_known: dict[tuple[object, ...], tuple[Window, ...]] = {}


def windows_of(cameras: Sequence[Camera]) -> tuple[Window, ...]:
    """The same objects for the same calibration, so that their tables are computed once."""
    if (key := calibration_key(cameras)) not in _known:
        if len(_known) == KEPT_RIGS:
            _known.clear()
        _known[key] = tuple(plan_windows(cameras)) if cameras else ()
    return _known[key]


def cut_windows(pictures: Pictures, cameras: Sequence[Camera]) -> dict[str, Picture]:
    """By each window's name."""
    pyramids = {camera.name: pyramid_of(pictures[camera.name]) for camera in cameras}
    return {window.name: window.cut(pyramids[window.camera.name]) for window in windows_of(cameras)}
