"""How fast the expert drives: it rolls out a few ways to go or to stop, and takes a safe one."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Array
from tridrive.sim.expert.forecast import CELL_M, CELLS, TICK_S, TICKS, Forecast
from tridrive.sim.expert.path import REACH_M, Path

CRUISE_MPS = 6.0
BRISK_MPS = (6.0, 7.5, 9.0, 10.0, 11.0, 12.0, 14.0, 16.0, 18.0, 20.0)
SLOW_MPS = (4.5, 3.0)
ACCELERATION_MPS2, BRISK_ACCELERATION_MPS2 = 2.0, 2.9
LATERAL_MPS2, BRISK_LATERAL_MPS2 = 1.8, 4.6
BRAKING_MPS2, HARD_BRAKING_MPS2 = 1.8, 6.0
STOPS_M = np.arange(30.0, -0.1, -1.0)
RUN_UP_M = 4.0
"""How far before a stream it waits, so as to enter at speed."""
SPARE_TICKS, AMPLE_TICKS = 2, 8
"""It needs the first to set off. Of the ways to go it takes the one with the most to spare, up to the second, because a
learner that copies a pace which only just suffices is too slow half of the time."""


def roll_out(
    speed_mps: float, limits_mps: Array, accelerations_mps2: Array, stops_m: Array, ticks: int = TICKS
) -> Array:
    """The distance at each tick, for each row of speed limits with its acceleration and its place to stop."""
    rows, gains = np.arange(len(stops_m)), accelerations_mps2 * TICK_S
    speeds, travelled = np.full(len(stops_m), speed_mps), np.zeros((ticks + 1, len(stops_m)))
    stops_m = np.where((stops_m < 1.0) & (speed_mps < 0.5), 0.0, stops_m)  # no creeping
    for tick in range(ticks):
        here = travelled[tick]
        stoppable = np.sqrt(np.maximum(2 * BRAKING_MPS2 * (stops_m - here - speeds * TICK_S), 0.0))
        cruising = np.maximum(
            limits_mps[rows, np.minimum(here.astype(int), REACH_M - 1)], speeds - BRAKING_MPS2 * TICK_S
        )
        wanted = np.minimum(np.minimum(stoppable, cruising), speeds + gains)
        speeds = np.maximum(wanted, speeds - HARD_BRAKING_MPS2 * TICK_S)
        travelled[tick + 1] = here + speeds * TICK_S
    return travelled[1:].T


def cruise(path: Path, speed_mps: float, ticks: int) -> Array:
    limits_mps = np.minimum(path.speed_limits_mps(LATERAL_MPS2), CRUISE_MPS)
    return np.asarray(
        roll_out(speed_mps, limits_mps[None], np.array([ACCELERATION_MPS2]), np.array([np.inf]), ticks)[0]
    )


def _spare_ticks(forecast: Forecast, cells: Array) -> Array:
    """How much earlier or later each way could be without a touch; -1 if it touches as it is."""
    shifts = np.arange(-AMPLE_TICKS, AMPLE_TICKS + 1)[:, None]
    touches = forecast.touched[np.clip(np.arange(TICKS) + shifts, 0, TICKS - 1), cells[:, None]].any(axis=2)
    return np.asarray(np.where(touches, np.abs(shifts.T) - 1, AMPLE_TICKS).min(axis=1))


def choose(
    path: Path, forecast: Forecast, speed_mps: float, free_m: float, barred_m: float, line_m: float
) -> tuple[Array, bool]:
    """The distance at each tick, and whether somebody who moves decided it.

    `free_m` counts the vehicle ahead as standing, and `barred_m` only what really stands. `line_m` is the next
    junction's stop line, and negative inside the junction.
    """
    gentle, brisk = (
        np.minimum(path.speed_limits_mps(LATERAL_MPS2), CRUISE_MPS),
        path.speed_limits_mps(BRISK_LATERAL_MPS2),
    )
    stops_m = STOPS_M[(free_m > STOPS_M) & ((2.5 if speed_mps < 0.5 else 0.0) < STOPS_M)]  # no inching forward
    ways = [
        (gentle, ACCELERATION_MPS2, free_m),
        *((np.minimum(brisk, top_mps), BRISK_ACCELERATION_MPS2, barred_m) for top_mps in (*BRISK_MPS, *SLOW_MPS)),
        *((gentle, ACCELERATION_MPS2, stop_m) for stop_m in (*stops_m, 0.0)),
    ]
    limits_mps, accelerations_mps2, ends_m = (np.array(column) for column in zip(*ways, strict=True))
    travelled_m = roll_out(speed_mps, limits_mps, accelerations_mps2, ends_m)
    cells = np.minimum((travelled_m / CELL_M).round().astype(int), CELLS - 1)
    ticks, ends = np.arange(TICKS), cells[:, -1]
    touches = forecast.touched[ticks, cells]
    spare = _spare_ticks(forecast, cells)
    # It takes more to set off than to carry on, or the controller's small errors would make it dither.
    close = spare < (SPARE_TICKS if speed_mps < 0.1 else 0 if speed_mps < 2.0 or line_m < 0 else 1)

    order = np.arange(len(ways))
    is_stop = order > len(BRISK_MPS) + len(SLOW_MPS)
    is_brisk = (order > 0) & ~is_stop
    entry_m = forecast.busy.argmax() * CELL_M if forecast.busy.any() else math.inf
    stands = travelled_m[:, -1] - travelled_m[:, -2] < 0.01
    # Waiting in a stream, or past a stop line, would block the others.
    badly_parked = stands & forecast.busy[ends] & (is_stop | ~forecast.busy[0])
    awkward = is_stop & (travelled_m[:, -1] > min(entry_m - RUN_UP_M, line_m + 0.3 if line_m > -3.0 else math.inf))
    # Hurrying is for entering a stream; anywhere else it is the last resort.
    hurries = is_brisk & (entry_m == math.inf or min(entry_m, line_m) > 8.0 + 2.5 * speed_mps)
    first_touch = np.where(touches.any(axis=1), touches.argmax(axis=1), TICKS)
    # Of two stops that are both too far, the shorter is better.
    rank = np.where(awkward, len(ways) + travelled_m[:, -1], order)
    rank = np.where(is_stop, rank, AMPLE_TICKS - spare + order / len(ways))
    if stands[0] and free_m < barred_m and not forecast.busy[0]:
        rank[0] = is_stop.argmax() - 0.5  # to join a stream it must set off close behind a vehicle
    best = np.lexsort((rank, awkward, hurries, close & ~is_stop, badly_parked, -first_touch))[0]
    return travelled_m[best], bool(best)
