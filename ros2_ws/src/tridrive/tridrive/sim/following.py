"""How a simulated vehicle keeps its distance: the intelligent driver model."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from tridrive.core.geometry import Box
from tridrive.sim.actors import Actor, first_in_corridor, rows_of

ACCELERATION_MPS2, BRAKING_MPS2, HEADWAY_S, MIN_GAP_M = 1.8, 3.0, 1.0, 2.0
HARD_BRAKING_MPS2 = 7.0
SIDE_ROOM_M = 0.25


def can_stop(distance_m: float, speed_mps: float, braking_mps2: float) -> bool:
    return speed_mps**2 <= 2 * braking_mps2 * distance_m


class Surroundings:
    """What a vehicle may have to brake for, at one moment."""

    def __init__(self, ego: Box, ego_speed_mps: float, actors: Sequence[Actor]) -> None:
        solid = [actor for actor in actors if actor.category]
        self._rows = rows_of([ego, *(actor.box for actor in solid)])
        self._speeds_mps = np.array([ego_speed_mps, *(actor.speed_mps for actor in solid)])
        self._index = {actor: index for index, actor in enumerate(solid, start=1)}

    def follow(self, actor: Actor, cruise_mps: float, step_s: float) -> None:
        """Moves it along its path, braking for what is ahead and for its `halt_m`."""
        speed, front_m = actor.speed_mps, actor.s_m + actor.length_m / 2
        crowding = _crowding(speed, actor.halt_m - actor.s_m + MIN_GAP_M, 0.0)
        reach_m = 12.0 + 2.5 * speed
        near = np.hypot(self._rows[:, 0] - actor.pose.x_m, self._rows[:, 1] - actor.pose.y_m) < reach_m + 8.0
        if actor in self._index:
            near[self._index[actor]] = False
        if actor.path is not None:
            rows = self._rows[near]
            gap_m, index = first_in_corridor(actor.path, front_m, reach_m, actor.width_m / 2 + SIDE_ROOM_M, rows)
            if index >= 0:
                along = max(0.0, math.cos(rows[index, 2] - actor.path.pose_at(front_m + gap_m).yaw_rad))
                crowding = max(crowding, _crowding(speed, gap_m, along * self._speeds_mps[near][index]))
        haste = min((speed / max(cruise_mps, 0.1)) ** 4, 1 + BRAKING_MPS2 / ACCELERATION_MPS2)
        acceleration = max(ACCELERATION_MPS2 * (1 - max(haste, crowding)), -HARD_BRAKING_MPS2)
        actor.move(max(0.0, speed + acceleration * step_s), step_s)


def _crowding(speed_mps: float, gap_m: float, leader_mps: float) -> float:
    closing_m = speed_mps * (speed_mps - leader_mps) / (2 * math.sqrt(ACCELERATION_MPS2 * BRAKING_MPS2))
    return ((MIN_GAP_M + max(0.0, speed_mps * HEADWAY_S + closing_m)) / max(gap_m, 0.1)) ** 2
