"""Where everybody who moves will be, and how sure that is."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Polyline, unit
from tridrive.planning.lane import Lane
from tridrive.planning.things import Things
from tridrive.planning.trails import Trails

TICK_S = 0.25  # two cars that cross at town speeds overlap for longer than this
TICKS = 26  # long enough to cross a junction, or to pass, from a standstill
TIMES_S = TICK_S * np.arange(1, TICKS + 1)

PARALLEL_SIN = 0.35  # a vehicle that heads this nearly along the lane follows the road
ROAD_M = 12.0  # further to the side, it is on another road
WOBBLE_SIN = 0.06  # a smaller angle to the lane is no lane change
DRIFT_S = 2.0  # a sideways drift lasts about this long
JOIN_M = 1.2  # a vehicle that comes this near the lane's middle...
JOIN_COS = 0.8  # ...and heads this nearly along it, stays in it
TURNS_IN = 0.3  # the chance that a vehicle turns into the road by which the route enters or leaves a junction
TURN_M = 7.0  # such a turn begins this far before the corner
CORNER_M = 25.0  # and the corner is at most this far before the junction's end
SAME_WAY_M = 3.0  # two ways that stay this near...
COMPARED_M = 30.0  # ...for this far are one
OTHER_WAY = 0.15  # each vehicle seen to take a way makes the others this much less likely
HEADWAY_TICKS = (7, 11)  # usual headways in a stream
HIDDEN = 0.08  # the chance that a hidden place at such a headway holds a vehicle
PULLING_MPS = 4.5  # a vehicle beside the lane that is slower than this...
PULLING_SIN = 0.07  # ...and heads this much towards it...
PULLS_OUT = 0.5  # ...pulls out with this chance...
PULLING_MPS2 = 1.0  # ...gathering speed so...
PULLING_M = 5.0  # ...and is most of the way in after this far
REACTION_S = 0.7  # of a driver who finds the car in their lane...
YIELDING_MPS2 = 3.0  # ...and then brakes this hard
WALK_S = 3.5  # people keep their course for about this long
PLACE_SD_M = 0.25  # covers the controller's errors, and the motion between two ticks
SPEED_SD_MPS = 0.2  # even a true speed does not last
SIDE_SD_M = 0.15  # vehicles keep their line this well...
SIDE_SD_MPS = 0.015  # ...and stray from it this fast
HEADING_SD_RAD = 0.02  # of a vehicle that does not drive along the lane
PERSON_SD_M = 0.35  # people get more room
TRUSTED_SD = 0.75  # the share of the tracker's uncertainty that counts, since the plan is made again as it shrinks
LARGEST_SD_MPS = 3.0  # a new track's speed is unknown, but it is known a few frames later


@dataclass(frozen=True, eq=False)
class Forecast:
    """A row for each way that a mover may take."""

    index: Array
    """Of the mover among the things."""
    weights: Array
    """How likely the way is, against the mover's likeliest."""
    boxes: Array
    """Way by tick, each laid out as `Box.row`."""
    along_sd_m: Array
    across_sd_m: Array


@dataclass(frozen=True, eq=False)
class _Way:
    weight: float
    boxes: Array


def forecast(things: Things, lane: Lane, trails: Trails, *, committed: bool) -> Forecast:
    """`committed`: the car is in a pass that it cannot give up, which oncoming drivers see and brake for."""
    speeds_mps, speed_sd_mps = things.speeds_mps, np.minimum(things.velocity_sd_mps, LARGEST_SD_MPS)
    movers, ways = [], []
    for one in np.flatnonzero(things.moves).tolist():
        if not things.is_vehicle[one]:
            found = [_Way(1.0, _straight_on(things, one, speeds_mps[one] * np.minimum(TIMES_S, WALK_S)))]
        elif committed and things.forward_mps[one] < -JOIN_COS * speeds_mps[one] and things.along_m[one] > 0:
            braking_s = np.clip(TIMES_S - REACTION_S, 0.0, speeds_mps[one] / YIELDING_MPS2)
            driven_m = (
                speeds_mps[one] * (np.minimum(TIMES_S, REACTION_S) + braking_s) - YIELDING_MPS2 * braking_s**2 / 2
            )
            found = [_Way(1.0, _with_road(things, one, driven_m, lane))]
        elif lane.shared_m == math.inf:
            found = [_Way(1.0, _with_road(things, one, speeds_mps[one] * TIMES_S, lane))]
        else:
            before = trails.ahead_of(things.boxes[one, :2], things.courses_rad[one])
            found = _at_junction(things, one, speeds_mps[one], lane, [trail for trail, _ in before[:2]])
            if before:
                found += _hidden_behind(things, one, speeds_mps[one], max(found, key=lambda way: way.weight))
        found += _pulling_out(things, one, lane)
        movers += [one] * len(found)
        ways += found
    index, boxes = np.array(movers, dtype=int), np.reshape([way.boxes for way in ways], (-1, TICKS, 5))
    wheeled, driven_m = things.is_vehicle[index, None], speeds_mps[index, None] * TIMES_S
    _join_lane(boxes, speeds_mps[index], wheeled[:, 0], lane)
    tracked_m = TRUSTED_SD * np.hypot(things.place_sd_m[index, None], speed_sd_mps[index, None] * TIMES_S)
    along_sd_m = np.hypot(PLACE_SD_M + SPEED_SD_MPS * TIMES_S, tracked_m)
    across_sd_m = np.where(wheeled, SIDE_SD_M, PERSON_SD_M) + SIDE_SD_MPS * TIMES_S
    unguided = wheeled & (np.abs(things.leftward_mps) > PARALLEL_SIN * things.speeds_mps)[index, None]
    across_sd_m += HEADING_SD_RAD * unguided * np.minimum(driven_m, COMPARED_M)
    return Forecast(index, np.array([way.weight for way in ways]), boxes, along_sd_m, across_sd_m)


def _straight_on(things: Things, one: int, driven_m: Array) -> Array:
    boxes = np.tile(things.boxes[one], (len(driven_m), 1))
    boxes[:, :2] += things.velocities_mps[one] / things.speeds_mps[one] * driven_m[:, None]
    boxes[:, 2] = things.courses_rad[one]
    return boxes


def _with_road(things: Things, one: int, driven_m: Array, lane: Lane) -> Array:
    """A vehicle's way bends with the road, as far as the lanes run parallel. From there it goes straight on."""
    boxes, speed_mps = _straight_on(things, one, driven_m), things.speeds_mps[one]
    along_m, left_m = things.along_m[one], things.left_m[one]
    way, slant = np.sign(things.forward_mps[one]), things.leftward_mps[one] / things.speeds_mps[one]
    beyond = along_m > lane.junction_m[1] and lane.shared_m == lane.junction_m[0]
    if abs(slant) > PARALLEL_SIN or abs(left_m) > ROAD_M or (max(along_m, 0) > lane.shared_m and not beyond):
        return boxes
    # Far off, it is more likely in the middle of a lane than where it seems to be.
    width_m, doubt_m = lane.road.width_m, things.doubt_m[one]
    middle_m = width_m * (round(left_m / width_m) or (way < 0) * np.sign(left_m))
    drift_mps = np.sign(slant) * max(abs(slant) - WOBBLE_SIN, 0.0) * speed_mps * (way > 0)
    lefts_m = left_m + min(max(middle_m - left_m, -doubt_m), doubt_m) + drift_mps * np.minimum(TIMES_S, DRIFT_S)
    free_m = along_m + way * driven_m
    alongs_m = np.maximum(free_m, lane.junction_m[1]) if beyond else np.minimum(free_m, lane.shared_m)
    yaws_rad = lane.yaw_at(alongs_m)
    boxes[:, :2] = np.column_stack(lane.at(alongs_m, lefts_m)) + (free_m - alongs_m)[:, None] * unit(yaws_rad)
    boxes[:, 2] = yaws_rad + np.pi * (way < 0)
    return boxes


def _pulling_out(things: Things, one: int, lane: Lane) -> list[_Way]:
    """A slow vehicle ahead whose nose points at the lane goes on turning into it."""
    left_m, speed_mps = things.left_m[one], things.forward_mps[one]
    beside = things.is_vehicle[one] and JOIN_M < abs(left_m) < 1.2 * lane.road.width_m and things.along_m[one] > 0
    slant = -np.sign(left_m) * things.leftward_mps[one] / things.speeds_mps[one]
    if not (beside and 0 < speed_mps < PULLING_MPS and PULLING_SIN < slant < JOIN_COS):
        return []
    driven_m = speed_mps * TIMES_S + PULLING_MPS2 * np.minimum(TIMES_S, DRIFT_S) * TIMES_S / 2
    lefts_m, boxes = left_m * np.exp(-driven_m / PULLING_M), _straight_on(things, one, driven_m)
    boxes[:, 0], boxes[:, 1] = lane.at(things.along_m[one] + driven_m, lefts_m)
    boxes[:, 2] = lane.yaw_at(things.along_m[one] + driven_m) - np.arctan(lefts_m / PULLING_M)
    return [_Way(PULLS_OUT, boxes)]


def _at_junction(things: Things, one: int, speed_mps: float, lane: Lane, trails: list[Array]) -> list[_Way]:
    """On with the road; round a corner into the route's own roads; and after those who went before."""
    driven_m = speed_mps * TIMES_S
    plain = _with_road(things, one, driven_m, lane)

    def along(way_m: Array) -> Array:
        line, boxes = Polyline(way_m), plain.copy()
        back_m, on_m = line.at(np.add.outer([-2.0, 2.0], driven_m))  # over a chord, since a trail is rough
        boxes[:, :2], boxes[:, 2] = (back_m + on_m) / 2, np.arctan2(*(on_m - back_m).T[::-1])
        return boxes

    def is_same(boxes: Array, way: _Way) -> bool:
        return bool(np.hypot(*(boxes - way.boxes)[driven_m <= COMPARED_M, :2].T).max(initial=0.0) < SAME_WAY_M)

    turns_m = (_turn_into(things.boxes[one, :2], things.courses_rad[one], exit_m) for exit_m in lane.exits_m)
    ways = [_Way(1.0, plain), *(_Way(TURNS_IN, along(turn_m)) for turn_m in turns_m if turn_m is not None)]
    for trail in map(along, trails):
        if not any(is_same(trail, way) for way in ways):
            ways.append(_Way(max(way.weight for way in ways) / 2, trail))
        ways = [way if is_same(trail, way) else _Way(OTHER_WAY * way.weight, way.boxes) for way in ways]
    likeliest = max(way.weight for way in ways)
    return [_Way(way.weight / likeliest, way.boxes) for way in ways]


def _turn_into(place_m: Array, course_rad: float, exit_m: Array) -> Array | None:
    """A way round the corner where its course meets the line of a lane that leaves the junction."""
    heading, out = unit(course_rad), (exit_m[1] - exit_m[0]) / math.dist(exit_m[1], exit_m[0])
    if not -0.5 < heading @ out < JOIN_COS:
        return None
    to_corner_m, beyond_m = np.linalg.solve(np.column_stack([heading, out]), exit_m[0] - place_m)
    if to_corner_m < 0 or not 0 < beyond_m < CORNER_M:
        return None
    corner_m, share = place_m + to_corner_m * heading, np.linspace(0.0, 1.0, 6)[:, None]
    bend_m = corner_m - (1 - share) ** 2 * min(TURN_M, to_corner_m) * heading + share**2 * min(TURN_M, beyond_m) * out
    return np.vstack([place_m, bend_m, exit_m[1:]])


def _hidden_behind(things: Things, one: int, speed_mps: float, way: _Way) -> list[_Way]:
    """The next vehicles of a stream, wherever one could be without being seen."""
    ways = []
    for ticks in HEADWAY_TICKS:
        coming = _straight_on(things, one, speed_mps * TICK_S * np.arange(-ticks, 1))
        if things.hide(coming[0, :2]):
            ways.append(_Way(HIDDEN, np.vstack([coming[1:], way.boxes[:-ticks]])))
    return ways


def _join_lane(boxes: Array, speeds_mps: Array, wheeled: Array, lane: Lane) -> None:
    """Where the route turns into a vehicle's way, that vehicle goes on along the route.

    And one that comes out of the junction towards the car keeps to its own side of the road.
    """
    if lane.shared_m == np.inf or not len(boxes):
        return
    along_m, left_m = (values.reshape(-1, TICKS) for values in lane.locate(boxes.reshape(-1, 5)))
    alike, width_m = np.cos(boxes[..., 2] - lane.yaw_at(along_m)), lane.road.width_m
    strays = (alike < -JOIN_COS) & (along_m < lane.shared_m) & (along_m[:, :1] > lane.shared_m) & wheeled[:, None]
    strays &= (left_m > 0) & (left_m < width_m) & (lane.shared_m > 0)
    boxes[strays, 0], boxes[strays, 1] = lane.at(along_m[strays], np.array(width_m))
    joins = (np.abs(left_m) < JOIN_M) & (alike > JOIN_COS)
    joins &= along_m > lane.shared_m
    for row in np.flatnonzero(joins.any(axis=1) & wheeled):
        tick = joins[row].argmax()
        later_s = TIMES_S[tick:] - TIMES_S[tick]
        alongs_m = along_m[row, tick] + speeds_mps[row] * later_s
        boxes[row, tick:, 0], boxes[row, tick:, 1] = lane.at(alongs_m, left_m[row, tick] * np.exp(-later_s))
        boxes[row, tick:, 2] = lane.yaw_at(alongs_m)
