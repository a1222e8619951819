"""Bench2Drive's comfort: the share of 20-tick chunks in which the motion stays within its bounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.errors import InputError, cause_of
from tridrive.core.files import read_json
from tridrive.core.geometry import Array, left_of, unit
from tridrive.core.records import EgoState

TICK_S, CHUNK_TICKS = 0.05, 20
WINDOW, ORDER = 7, 2
ASSUMED_TICK_S = 0.1
"""The official script differentiates with this, though its ticks are half as long."""
FORWARD_MPS2, SIDEWAYS_MPS2 = (-4.05, 2.40), 4.89
JERK_MPS3, FORWARD_JERK_MPS3 = 8.37, 4.13
YAW_RATE = 0.95
"""Meant as rad/s, but applied to CARLA's degrees a second. The bound on yaw acceleration adds nothing."""


@dataclass(frozen=True, eq=False)
class Motion:
    """The ego at each of the evaluator's ticks."""

    forward_mps2: Array
    sideways_mps2: Array
    yaw_rate_dps: Array

    @classmethod
    def of(cls, states: Sequence[EgoState], centre_ahead_m: float) -> Motion:
        """At the car's centre, where CARLA measures."""
        times_s = np.array([to_s(state.stamp_ns) for state in states])
        if len(states) < 3:
            return cls(*np.zeros((3, 0)))
        yaws = np.unwrap([state.pose_odom.yaw_rad for state in states])
        rates = np.gradient(yaws, times_s)
        velocities = np.array([[state.speed_mps] for state in states]) * unit(yaws) + centre_ahead_m * rates[
            :, None
        ] * left_of(yaws)
        accelerations = np.gradient(velocities, times_s, axis=0)
        series = (
            (accelerations * unit(yaws)).sum(axis=1),
            (accelerations * left_of(yaws)).sum(axis=1),
            np.degrees(rates),
        )
        return cls(*(np.interp(np.arange(0.0, times_s[-1], TICK_S), times_s, values) for values in series))

    @classmethod
    def read(cls, path: Path) -> Motion:
        """The `metric_info.json` that Bench2Drive's agents write."""
        try:
            ticks = list(read_json(path).values())
            acceleration, forward, right, turning = (
                np.array([tick[key] for tick in ticks], dtype=float).reshape(-1, 3)
                for key in ("acceleration", "forward_vector", "right_vector", "angular_velocity")
            )
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: not a metric_info.json ({cause_of(error)})") from error
        along, across = ((acceleration * axis)[:, :2].sum(axis=1) for axis in (forward, right))
        return cls(along, across, turning[:, 2])

    def comfort_percent(self) -> float | None:
        size = min(CHUNK_TICKS, len(self.forward_mps2))
        if size < WINDOW:
            return None
        from scipy.signal import savgol_filter  # it takes a second, which every command would pay

        forward, sideways, turning = (
            values[: len(values) // size * size].reshape(-1, size)
            for values in (self.forward_mps2, self.sideways_mps2, self.yaw_rate_dps)
        )
        whole = savgol_filter(np.hypot(forward, sideways), WINDOW, ORDER)
        forward, sideways, turning = (
            savgol_filter(values, WINDOW, ORDER) for values in (forward, sideways, np.unwrap(turning))
        )
        jerk, forward_jerk = (
            savgol_filter(values, WINDOW, ORDER, deriv=1, delta=ASSUMED_TICK_S) for values in (whole, forward)
        )
        within = (forward > FORWARD_MPS2[0]) & (forward < FORWARD_MPS2[1])
        for values, bound in (
            (sideways, SIDEWAYS_MPS2),
            (jerk, JERK_MPS3),
            (forward_jerk, FORWARD_JERK_MPS3),
            (turning, YAW_RATE),
        ):
            within &= np.abs(values) < bound
        return float(100 * within.all(axis=1).mean())
