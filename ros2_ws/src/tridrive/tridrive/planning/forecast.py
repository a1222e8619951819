"""Where everybody who moves will be, and how sure that is."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.planning.lane import Lane
from tridrive.planning.things import Things

TICK_S = 0.25  # two cars that cross at town speeds overlap for longer than this
TICKS = 26  # long enough to cross a junction, or to pass, from a standstill
TIMES_S = TICK_S * np.arange(1, TICKS + 1)

PARALLEL_SIN = 0.35  # a vehicle that heads this nearly along the lane follows the road
ROAD_M = 12.0  # further to the side, it is on another road
WOBBLE_SIN = 0.06  # a smaller angle to the lane is no lane change
DRIFT_S = 2.0  # a sideways drift lasts about this long
JOIN_M = 1.2  # a vehicle that comes this near the lane's middle...
JOIN_COS = 0.8  # ...and heads this nearly along it, stays in it
WALK_S = 3.5  # people keep their course for about this long
PLACE_SD_M = 0.25  # covers the controller's errors, and the motion between two ticks
SPEED_SD_MPS = 0.2  # even a true speed does not last
SIDE_SD_M = 0.12  # vehicles keep their line this well...
SIDE_SD_MPS = 0.03  # ...and stray from it this fast
PERSON_SD_M = 0.35  # people get more room
TRUSTED_SD = 0.5  # the share of the tracker's uncertainty that counts, since the plan is made again as it shrinks
LARGEST_SD_MPS = 2.0  # a new track's speed is unknown, but it is known a few frames later


@dataclass(frozen=True, eq=False)
class Forecast:
    index: Array
    """Of each mover among the things."""
    boxes: Array
    """Mover by tick, each laid out as `Box.row`."""
    along_sd_m: Array
    across_sd_m: Array


def forecast(things: Things, lane: Lane) -> Forecast:
    index = np.flatnonzero(things.moves)
    wheeled = things.is_vehicle[index, None]
    boxes = np.repeat(things.boxes[index, None], TICKS, axis=1)
    boxes[..., :2] += (
        things.velocities_mps[index, None] * np.where(wheeled, TIMES_S, np.minimum(TIMES_S, WALK_S))[..., None]
    )
    for row, one in enumerate(index):
        if things.is_vehicle[one]:
            _follow_road(boxes[row], things, one, lane)
    _join_lane(boxes, things.speeds_mps[index], things.courses_rad[index], wheeled[:, 0], lane)
    speed_sd_mps = SPEED_SD_MPS + TRUSTED_SD * np.minimum(things.velocity_sd_mps[index, None], LARGEST_SD_MPS)
    along_sd_m = PLACE_SD_M + TRUSTED_SD * things.place_sd_m[index, None] + speed_sd_mps * TIMES_S
    across_sd_m = np.where(wheeled, SIDE_SD_M, PERSON_SD_M) + SIDE_SD_MPS * TIMES_S
    return Forecast(index, boxes, along_sd_m, across_sd_m)


def _follow_road(boxes: Array, things: Things, one: int, lane: Lane) -> None:
    """Bends a vehicle's way with the road, as far as the lanes run parallel. From there it goes straight on."""
    along_m, left_m, speed_mps = things.along_m[one], things.left_m[one], things.speeds_mps[one]
    forward_mps, leftward_mps = things.forward_mps[one], things.leftward_mps[one]
    beyond = along_m > lane.junction_m[1] and lane.shared_m == lane.junction_m[0]
    if abs(leftward_mps) > PARALLEL_SIN * speed_mps or abs(left_m) > ROAD_M or (along_m > lane.shared_m and not beyond):
        return
    # Far off, it is more likely in the middle of a lane than where it seems to be.
    width_m, doubt_m = lane.road.width_m, things.doubt_m[one]
    middle_m = width_m * (round(left_m / width_m) or (forward_mps < 0) * np.sign(left_m))
    drift_mps = np.sign(leftward_mps) * max(abs(leftward_mps) - WOBBLE_SIN * speed_mps, 0.0)
    lefts_m = left_m + min(max(middle_m - left_m, -doubt_m), doubt_m)
    if forward_mps > 0:
        lefts_m = lefts_m + drift_mps * np.minimum(TIMES_S, DRIFT_S)
    free_m = along_m + np.sign(forward_mps) * speed_mps * TIMES_S
    alongs_m = np.maximum(free_m, lane.junction_m[1]) if beyond else np.minimum(free_m, lane.shared_m)
    yaws_rad = lane.yaw_at(alongs_m)
    x, y = lane.at(alongs_m, lefts_m)
    boxes[:, 0], boxes[:, 1] = x + (free_m - alongs_m) * np.cos(yaws_rad), y + (free_m - alongs_m) * np.sin(yaws_rad)
    boxes[:, 2] = yaws_rad + np.pi * (forward_mps < 0)


def _join_lane(boxes: Array, speeds_mps: Array, courses_rad: Array, wheeled: Array, lane: Lane) -> None:
    """Where the route turns into a vehicle's way, that vehicle goes on along the route."""
    if lane.shared_m == np.inf or not len(boxes):
        return
    along_m, left_m = (values.reshape(-1, TICKS) for values in lane.locate(boxes.reshape(-1, 5)))
    joins = (np.abs(left_m) < JOIN_M) & (np.cos(courses_rad[:, None] - lane.yaw_at(along_m)) > JOIN_COS)
    joins &= along_m > lane.shared_m
    for row in np.flatnonzero(joins.any(axis=1) & wheeled):
        tick = joins[row].argmax()
        later_s = TIMES_S[tick:] - TIMES_S[tick]
        alongs_m = along_m[row, tick] + speeds_mps[row] * later_s
        boxes[row, tick:, 0], boxes[row, tick:, 1] = lane.at(alongs_m, left_m[row, tick] * np.exp(-later_s))
        boxes[row, tick:, 2] = lane.yaw_at(alongs_m)
