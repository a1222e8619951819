"""The baseline planner, and the example of how to plug one in: straight on, at the present speed."""

from __future__ import annotations

import numpy as np

from tridrive.core.records import STEP_S, STEPS, Frame, Plan, Source, Trajectory, View
from tridrive.core.settings import Profile


class ConstantVelocity:
    view = View.FAST

    def __init__(self, tier: Source, profile: Profile) -> None:
        self._tier = tier

    def plan(self, frame: Frame) -> Plan:
        ahead_m = frame.ego.speed_mps * STEP_S * np.arange(1, STEPS + 1)
        return Plan(self._tier, frame.id, frame.ego, Trajectory(np.column_stack([ahead_m, np.zeros(STEPS)])))
