"""What two pictures of one camera say about the motion between them."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, rotation

WIDTH_PX = 480  # pictures are compared at this width at most
CORNERS, FEWEST_CORNERS = 200, 15
ROUNDS, AHEAD = 10, np.array([1.0, 0.0, 0.0])
STILL_PX = 0.4  # a corner that moves less has not moved
ROAD_M = (4.0, 18.0)  # ahead of the camera: nearer is mostly bonnet, and further is too blurred
HALF_ROAD_M, CELL_M, SWAY_CELLS, COARSE = 2.4, 0.06, 2, 5
SPEEDS_MPS = np.arange(-4.0, 45.1, 0.25)
LONGEST_STEP_S = 0.26  # after longer, the two pictures share too little road


@dataclass(frozen=True, eq=False)
class Flow:
    turn_rad: float
    streaming: float
    """The share of corners that stream along the way ahead, as they do only if the car moves."""
    likeness: Array
    """For each of `SPEEDS_MPS`, how well the road's two views agree, from -1 to 1. Zero where nothing tells."""


def grey_of(picture: Picture) -> Array:
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    scale = min(WIDTH_PX / grey.shape[1], 1.0)
    return np.asarray(cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))


def corners_followed(before: Array, after: Array) -> tuple[Array, Array]:
    """Their pixels in each picture. Only those that lead back to where they began are kept."""
    found = cv2.goodFeaturesToTrack(before, CORNERS, 0.005, 10) if before.shape == after.shape else None
    if found is None:
        return np.zeros((0, 2)), np.zeros((0, 2))
    there, went, _ = cv2.calcOpticalFlowPyrLK(before, after, found, found.copy(), winSize=(13, 13))
    back, came, _ = cv2.calcOpticalFlowPyrLK(after, before, there, found.copy(), winSize=(13, 13))
    kept = np.logical_and(went, came).ravel() & (np.linalg.norm(back - found, axis=2).ravel() < 0.5)
    return found[kept, 0].astype(float) + 0.5, there[kept, 0].astype(float) + 0.5


def flow_between(before: Array, after: Array, camera: Camera, step_s: float) -> Flow | None:
    """Of two results of `grey_of`. None where they show too little, as in the dark or across a cut."""
    pixels = corners_followed(before, after)
    if len(pixels[0]) < FEWEST_CORNERS:
        return None
    camera = camera.resized(*before.shape[::-1])
    first, second = (camera.rays(its / [camera.width, camera.height]) for its in pixels)
    moved = np.linalg.norm(pixels[1] - pixels[0], axis=1) > STILL_PX
    # The bonnet and a dashcam's caption never move, and would vote for no turn.
    telling = moved if moved.mean() > 0.5 else np.ones_like(moved)
    turned, _ = fitted_motion(first[telling], second[telling], STILL_PX / camera.intrinsics[0, 0])
    shift_px = (second @ turned.T - first) * camera.intrinsics[0, 0]
    across_px = np.abs((shift_px * _across(first, AHEAD)[0]).sum(axis=1))
    streams = moved & (np.linalg.norm(shift_px, axis=1) > np.maximum(STILL_PX, 4 * across_px))
    likeness = _likeness(before, after, camera, turned, step_s) if step_s <= LONGEST_STEP_S else 0 * SPEEDS_MPS
    return Flow(math.atan2(turned[1, 0], turned[0, 0]), float(streams.mean()), likeness)


def _across(rays: Array, way: Array) -> tuple[Array, Array]:
    """The direction in which driving that way does not move each ray, however far its thing is; and its length."""
    normals = np.cross(rays, way)
    lengths = np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 0.02)
    return normals / lengths, lengths


def fitted_motion(first: Array, second: Array, error_rad: float, *, finds_way: bool = False) -> tuple[Array, Array]:
    """How the car turned between two sets of rays, and the way that it went, which is otherwise straight ahead.

    Corners that disagree, such as those of other cars, count less each round.
    """
    turned, way, weights = np.eye(3), AHEAD.copy(), np.ones(len(first))
    for round_ in range(ROUNDS):
        rays, (across, lengths) = second @ turned.T, _across(first, way)
        slopes = np.hstack(
            [np.cross(rays, across), np.cross(rays, first)[:, 1:] / lengths * (finds_way and round_ > 1)]
        )
        errors = (rays * across).sum(axis=1)
        step = np.linalg.lstsq(slopes * weights[:, None], -errors * weights, rcond=1e-4)[0]
        turned, way = rotation(*step[:3]) @ turned, way + np.append(0.0, step[3:])
        weights = 1 / np.hypot(1, (errors + slopes @ step) / (error_rad * max(ROUNDS / 2 - round_, 1)))
    return turned, way


def _likeness(before: Array, after: Array, camera: Camera, turned: Array, step_s: float) -> Array:
    """Both pictures are laid on the ground, and one is slid along the other."""
    change = cv2.blur(cv2.absdiff(before, after).astype(np.float32), (9, 9))
    shifts = np.round(SPEEDS_MPS * step_s / CELL_M, 3)
    back, ahead = math.ceil(-shifts[0]), math.ceil(shifts[-1])
    # Every few cells are projected, and those between are interpolated.
    ahead_m, left_m = (
        np.arange(*ROAD_M, COARSE * CELL_M),
        np.arange(-HALF_ROAD_M, HALF_ROAD_M + CELL_M, COARSE * CELL_M),
    )
    ground_m = np.stack(np.broadcast_arrays(ahead_m[:, None], left_m, -camera.origin_m[2]), axis=-1)
    earlier = _marks(before, change, camera, ground_m)
    later = _marks(after, change, camera, ground_m @ turned)[:, SWAY_CELLS:-SWAY_CELLS]
    products = cv2.matchTemplate(np.pad(earlier, ((back, ahead), (0, 0))), later, cv2.TM_CCORR).max(axis=1)
    found = products / max(float(np.linalg.norm(earlier) * np.linalg.norm(later)), 1e-6)
    return np.asarray(np.interp(shifts, np.arange(-back, ahead + 1), found))


def _marks(grey: Array, change: Array, camera: Camera, ground_m: Array) -> Array:
    """What lies across the road, seen from above. What stays put in the picture, as the bonnet does, is faded out."""
    spots = np.nan_to_num(camera.places(camera.origin_m + ground_m), nan=-1.0) * grey.shape[::-1] - 0.5
    fine = cv2.resize(spots.astype(np.float32), None, fx=COARSE, fy=COARSE)[COARSE:-COARSE, COARSE:-COARSE]
    texture = grey.astype(np.float32)
    texture -= cv2.blur(texture, (9, 9))
    contrast = cv2.blur(np.abs(texture), (9, 9)) + 1.0
    evened = texture / contrast * np.minimum(change / contrast, 1.0)
    above = cv2.remap(evened, fine, None, cv2.INTER_LINEAR)
    return np.asarray(above - cv2.blur(above, (1, 25)))  # lines along the road look the same at any speed
