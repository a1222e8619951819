"""The paths that the search tries: from the car's own pose to an offset from the lane, and perhaps back."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.vehicle import Vehicle
from tridrive.planning.lane import Lane

SETTLE_M = 2.5  # a path covers 90% of a sideways move in three times this distance...
SETTLE_S = 0.7  # ...or in three times this time, in the lane...
SWERVE_S = 0.45  # ...and this, round something
SWERVE_MPS2 = 3.5  # the sideways acceleration at the start of a move
STEERING_SHARE = 0.85  # of full lock; the rest is the controller's
STEEPEST_RAD = 1.0  # against the lane; beyond it, offsets no longer describe a path
DAMPING = 0.8  # overshoots a move by under 2%
_SWING = math.sqrt(1 - DAMPING**2)
BEND_M = 3  # a bend is measured over twice this, which evens out the lane's roughness


@dataclass(frozen=True)
class Shift:
    """An offset from the middle of the lane, which `base_link` makes for at `from_m` and leaves at `to_m`."""

    left_m: float
    from_m: float = 0.0
    to_m: float = math.inf
    passes: bool = False


def settle_m(
    move_m: float, speed_mps: float, vehicle: Vehicle, settle_s: float = SWERVE_S, slope: float = 0.0
) -> float:
    """The shortest that the car can steer. A move that it already heads into takes less."""
    curvature = min(STEERING_SHARE * vehicle.max_curvature, SWERVE_MPS2 / max(speed_mps, 1.0) ** 2)
    towards = DAMPING * slope * math.copysign(1.0, move_m)
    steerable_m = (math.sqrt(towards**2 + curvature * abs(move_m)) - towards) / curvature
    return max(SETTLE_M, settle_s * speed_mps, min(steerable_m, 2 * math.sqrt(abs(move_m) / curvature)))


class Paths:
    """Each array is path by metre driven.

    A path is a damped response to its offset, so the one planned from a later pose on it is nearly the rest of it.
    """

    def __init__(
        self, shifts: Sequence[Shift], lane: Lane, speed_mps: float, reach_m: int, vehicle: Vehicle, *, swerves: bool
    ) -> None:
        self.shifts, self.metres = shifts, np.arange(float(reach_m))
        slope = math.tan(min(max(lane.ego_turn_rad, -STEEPEST_RAD), STEEPEST_RAD))
        left_m, from_m, to_m = np.array([(one.left_m, one.from_m, one.to_m) for one in shifts]).T[..., None]
        settle_s = SWERVE_S if swerves else SETTLE_S
        moves_m = [one.left_m * (one.from_m <= 0 < one.to_m) - lane.ego_left_m for one in shifts]
        first_m = np.array([[settle_m(move_m, speed_mps, vehicle, settle_s, slope)] for move_m in moves_m])
        later_m = np.array([[settle_m(one.left_m, speed_mps, vehicle, settle_s)] for one in shifts])
        along_m = self.metres
        self.left_m = (
            lane.ego_left_m * _left_over(along_m / first_m)
            + slope * first_m * np.exp(-DAMPING * along_m / first_m) * np.sin(_SWING * along_m / first_m) / _SWING
            - left_m * _left_over((along_m - np.maximum(from_m, 0.0)) / np.where(from_m > 0, later_m, first_m))
            + left_m * _left_over((along_m - np.maximum(to_m, 0.0)) / np.where(to_m > 0, later_m, first_m))
        )
        x, y = lane.at(along_m, self.left_m)
        x, y = x - x[:, :1], y - y[:, :1]
        driven_m = np.cumsum(np.hypot(np.diff(x, prepend=0.0), np.diff(y, prepend=0.0)), axis=1)
        for row, driven in enumerate(driven_m):
            even_m = np.minimum(self.metres, driven[-1])
            x[row], y[row] = np.interp(even_m, driven, x[row]), np.interp(even_m, driven, y[row])
        self.x_m, self.y_m = x, y
        steps_x, steps_y = np.gradient(x, axis=1), np.gradient(y, axis=1)
        yaws_rad = np.arctan2(steps_y, steps_x)
        yaws_rad[:, 0] = 0.0
        yaws_rad[:, -8:] = yaws_rad[:, -9:-8]  # a path on the inside of a bend ends early
        self.yaws_rad = np.unwrap(yaws_rad, axis=1)
        ahead, behind = np.minimum(self.metres + BEND_M, reach_m - 1), np.maximum(self.metres - BEND_M, 0)
        self.curvatures = np.abs(self.yaws_rad[:, ahead.astype(int)] - self.yaws_rad[:, behind.astype(int)]) / (
            ahead - behind
        )
        self.centres_x_m = x + vehicle.centre_ahead_m * np.cos(self.yaws_rad)
        self.centres_y_m = y + vehicle.centre_ahead_m * np.sin(self.yaws_rad)

    def sample(self, values: Array, rows: Array, driven_m: Array) -> Array:
        """One of the arrays, for each of these paths at each of its distances."""
        cells = np.minimum(driven_m.astype(int), len(self.metres) - 2)
        near = values[rows[:, None], cells]
        return np.asarray(near + (values[rows[:, None], cells + 1] - near) * (driven_m - cells))


def _left_over(settled: Array) -> Array:
    """The share of a step that is still to be made."""
    settled = np.maximum(settled, 0.0)
    return np.asarray(
        np.exp(-DAMPING * settled) * (np.cos(_SWING * settled) + DAMPING / _SWING * np.sin(_SWING * settled))
    )
