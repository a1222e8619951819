"""Open-loop error against where the car really went."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.core.clock import NS_PER_S
from tridrive.core.geometry import Array
from tridrive.core.records import STEP_S, STEPS, EgoState

TIMES_S = np.arange(1, STEPS + 1) * STEP_S
JITTER_S = 0.15
"""A recording may end this much short of the horizon: nuScenes' key frames are not evenly spaced."""


def true_future_m(ego: EgoState, track: Sequence[EgoState]) -> Array | None:
    """The waypoints that the car drove, or None where the track ends too soon."""
    times_s = np.array([state.stamp_ns - ego.stamp_ns for state in track]) / NS_PER_S
    if times_s[-1] < TIMES_S[-1] - JITTER_S:
        return None
    points_m = np.array([(state.pose_odom.x_m, state.pose_odom.y_m) for state in track])
    onward_m = points_m[-1] + (points_m[-1] - points_m[-2]) * JITTER_S / (times_s[-1] - times_s[-2])
    times_s, points_m = np.append(times_s, times_s[-1] + JITTER_S), np.vstack([points_m, onward_m])
    return ego.pose_odom.to_child(np.column_stack([np.interp(TIMES_S, times_s, axis) for axis in points_m.T]))


def constant_velocity_m(ego: EgoState) -> Array:
    return np.column_stack([ego.speed_mps * TIMES_S, np.zeros(STEPS)])


def l2_table(planned_m: Array, true_m: Array) -> dict[str, dict[str, float]]:
    """From frames x steps x 2. `averaged` is VAD's convention, the mean up to each second; `at_time` is UniAD's."""
    errors_m = np.linalg.norm(planned_m - true_m, axis=-1).mean(axis=0)
    table = {}
    for convention, per_step in (("averaged", np.cumsum(errors_m) / np.arange(1, STEPS + 1)), ("at_time", errors_m)):
        by_second = {f"{second}s": float(per_step[round(second / STEP_S) - 1]) for second in (1, 2, 3)}
        table[convention] = {
            key: round(value, 4) for key, value in {**by_second, "mean": sum(by_second.values()) / 3}.items()
        }
    return table
