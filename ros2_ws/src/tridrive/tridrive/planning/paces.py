"""The speeds that the search tries along each path, rolled out in time."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.vehicle import Vehicle
from tridrive.planning.forecast import TICK_S, TICKS
from tridrive.planning.paths import Paths
from tridrive.planning.room import FAR_M, Room

ACCELERATION_MPS2 = 1.8  # an unhurried driver's
LATERAL_MPS2 = 2.3  # in bends, likewise
BRAKING_MPS2 = 2.2  # for what is seen in time
HEADWAY_S = 1.0  # behind a vehicle, on top of the standing gap
BRISK_SHARE = 0.97  # of the vehicle's acceleration, to enter a stream or to pass
BRISK_LATERAL_SHARE = 0.88  # of its sideways limit; the rest is for corrections
BRISK_HEADWAY_S = 0.1  # a gap in a stream is entered close behind the car that opens it
BRISK_CLOSER_M = 2.0  # and with this much less of the standing gap
BRISK_MPS = (0.0, 2.0, 4.0, 6.5, 9.5)  # above the cruising speed
SLOW_SHARES = (0.75, 0.5, 0.25)  # of the cruising speed
STOP_BRAKING_MPS2 = (math.inf, 4.5, 2.5)  # stops that begin now
STOPS_LATER_M = (3.0, 7.0, 12.0, 20.0)  # and stops this far beyond the last of those
GIVE_M = 1.0  # it uses this much of the standing gap rather than brake hard for a leader
INCH_M = 1.2  # a standing car does not set off for less
STANDING_MPS = 0.3  # anything slower stands


@dataclass(frozen=True)
class Pace:
    top_mps: float
    stop_m: float = FAR_M
    brisk: bool = False
    yields: bool = False
    """It is slower than the road alone asks for."""


@dataclass(frozen=True)
class Choice:
    """What a plan came down to."""

    left_m: float = 0.0
    brisk: bool = False
    yields: bool = False


def paces(speed_mps: float, cruise_mps: float, wait_m: float, top_mps: float, *, may_hurry: bool) -> list[Pace]:
    """The first is plain cruising. `wait_m` is the best place to give way."""
    stops_m = [speed_mps**2 / (2 * braking_mps2) for braking_mps2 in STOP_BRAKING_MPS2]
    stops_m += [*(stops_m[-1] + later_m for later_m in STOPS_LATER_M), *([wait_m] if wait_m < FAR_M else [])]
    return [
        Pace(cruise_mps),
        *(Pace(share * cruise_mps, yields=True) for share in SLOW_SHARES),
        *(Pace(cruise_mps, stop_m, yields=True) for stop_m in stops_m),
        *(Pace(min(cruise_mps + more_mps, top_mps), brisk=True) for more_mps in BRISK_MPS if may_hurry),
    ]


class Candidates:
    """Every path at every pace. Each array has a row for each pair; those in time have a column for each tick."""

    def __init__(
        self, paths: Paths, tried: list[Pace], room: Room, line_m: float, speed_mps: float, vehicle: Vehicle
    ) -> None:
        """No candidate passes `line_m` if the brakes can help it."""
        self.path = np.repeat(np.arange(len(paths.shifts)), len(tried))
        table = np.tile([(one.top_mps, one.stop_m, one.brisk, one.yields) for one in tried], (len(paths.shifts), 1))
        self.top_mps, self.brisk, self.yields = table[:, 0], table[:, 2] > 0, table[:, 3] > 0
        stop_m = np.minimum(np.minimum(table[:, 1], room.stop_m[self.path]), line_m)
        self.stop_m = np.where((stop_m < INCH_M) & (speed_mps < STANDING_MPS), 0.0, stop_m)
        self.driven_m, self.speeds_mps = self._roll_out(paths, room, speed_mps, vehicle)
        self.x_m, self.y_m, self.yaws_rad = (
            paths.sample(values, self.path, self.driven_m).astype(np.float32)
            for values in (paths.centres_x_m, paths.centres_y_m, paths.yaws_rad)
        )
        """Of the footprint's centre."""

    def _roll_out(self, paths: Paths, room: Room, speed_mps: float, vehicle: Vehicle) -> tuple[Array, Array]:
        lateral_mps2 = np.where(self.brisk, BRISK_LATERAL_SHARE * vehicle.max_lateral_mps2, LATERAL_MPS2)
        squares = np.minimum(lateral_mps2, vehicle.max_lateral_mps2)[:, None] / (paths.curvatures[self.path] + 1e-4)
        budget = 2 * BRAKING_MPS2 * paths.metres
        squares = np.minimum.accumulate((squares + budget)[:, ::-1], axis=1)[:, ::-1] - budget
        limits_mps = np.minimum(np.sqrt(squares), self.top_mps[:, None])
        gain_mps = TICK_S * np.where(
            self.brisk,
            BRISK_SHARE * vehicle.max_acceleration_mps2,
            min(ACCELERATION_MPS2, vehicle.max_acceleration_mps2),
        )
        lag_mps = BRAKING_MPS2 * np.where(self.brisk, BRISK_HEADWAY_S, HEADWAY_S)
        lead_mps = room.lead_mps[self.path]
        lead_m = room.lead_m[self.path] + BRISK_CLOSER_M * self.brisk
        rows, last = np.arange(len(self.path)), len(paths.metres) - 1
        here_m, speeds = np.zeros(len(rows)), np.full(len(rows), speed_mps)
        driven_m, speeds_mps = np.empty((2, len(rows), TICKS))
        for tick in range(TICKS):
            next_m = here_m + speeds * TICK_S
            gap_m = lead_m + lead_mps * (tick + 1) * TICK_S - next_m
            # Gipps' speed, from which it could stop behind a leader that brakes.
            following = np.sqrt(np.maximum(lag_mps**2 + lead_mps**2 + 2 * BRAKING_MPS2 * gap_m, 0.0)) - lag_mps
            stopping = np.sqrt(2 * BRAKING_MPS2 * np.maximum(self.stop_m - next_m, 0.0))
            wanted = np.minimum(np.minimum(limits_mps[rows, np.minimum(next_m.astype(int), last)], following), stopping)
            # It brakes harder than is comfortable only by as much as it must.
            needed_mps2 = np.maximum(
                speeds**2 / np.maximum(2 * (self.stop_m - here_m), 1e-3),
                np.maximum(speeds - lead_mps, 0.0) ** 2 / np.maximum(2 * (gap_m + GIVE_M), 0.5),
            )
            loss_mps = TICK_S * np.minimum(np.maximum(needed_mps2, BRAKING_MPS2), vehicle.max_braking_mps2)
            wanted = np.where(needed_mps2 > BRAKING_MPS2, 0.0, wanted)
            later = np.maximum(
                np.minimum(np.maximum(wanted, speeds - loss_mps), speeds + gain_mps),
                0.0,
            )
            here_m = here_m + (speeds + later) * (TICK_S / 2)
            driven_m[:, tick], speeds_mps[:, tick], speeds = here_m, later, later
        return driven_m, speeds_mps
