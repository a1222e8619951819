"""Open-loop error against where the car really went."""

from __future__ import annotations

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.records import STEP_S, STEPS, EgoState
from tridrive.data.examples import TIMES_S


def constant_velocity_m(ego: EgoState) -> Array:
    return np.column_stack([ego.speed_mps * TIMES_S, np.zeros(STEPS)])


def l2_table(planned_m: Array, true_m: Array) -> dict[str, dict[str, float]]:
    """From frames x steps x 2."""
    return by_second(np.linalg.norm(planned_m - true_m, axis=-1))


def by_second(values: Array) -> dict[str, dict[str, float]]:
    """From frames x steps. `averaged` is VAD's convention, the mean up to each second; `at_time` is UniAD's."""
    means, table = values.mean(axis=0), {}
    for convention, per_step in (("averaged", np.cumsum(means) / np.arange(1, STEPS + 1)), ("at_time", means)):
        seconds = {f"{second}s": float(per_step[round(second / STEP_S) - 1]) for second in (1, 2, 3)}
        table[convention] = {
            key: round(value, 4) for key, value in {**seconds, "mean": sum(seconds.values()) / 3}.items()
        }
    return table
