"""Behaviours that Bench2Drive lacks: hold-ups, closures, and things that only look like hazards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from tridrive.sim.moment import Moment
from tridrive.sim.scenarios.stage import Behaviour, Stage
from tridrive.sim.scenarios.standing import Prop, placed

USUAL_M = 50.0
CLOSE_M = 20.0  # a wait counts from when the ego is this near
USUAL_WAIT_S, LONGEST_WAIT_S = 8.0, 90.0
CLOSED_S = 100.0  # longer than any hold-up, so that no timer tells the two apart
WALK_MPS, WALK_M = 1.5, 9.0


class _Barring(Behaviour):
    def __init__(self, stage: Stage, props: Sequence[Prop], wait_s: float, *, orders_halt: bool) -> None:
        super().__init__()
        self._at_m, self._left_s = stage.ahead_m(USUAL_M), wait_s
        self.actors = placed(stage, props, self._at_m, -1)
        self.keep_clear_m = stage.lane_points_m(self._at_m - 2.0, self._at_m + 2.0)
        self.halt_m = self._at_m if orders_halt else math.inf

    def _is_over(self, now: Moment) -> bool:
        self.holds_up = self._left_s > 0 and abs(self._at_m - now.ego_m) < CLOSE_M
        self._left_s -= now.step_s * self.holds_up
        return self._left_s <= 0


class Holdup(_Barring):
    """The way is barred for its `duration`. People and animals then walk off, and anything else is taken away."""

    def __init__(self, stage: Stage, props: Sequence[Prop], *, walks: bool = True, orders_halt: bool = False) -> None:
        wait_s = stage.number("duration", USUAL_WAIT_S, highest=LONGEST_WAIT_S)
        super().__init__(stage, props, wait_s, orders_halt=orders_halt)
        self._walkers = self.actors if walks else []
        self._kerbward_rad = -math.pi / 2 + stage.course.line.pose_at(self._at_m).yaw_rad

    def step(self, now: Moment) -> None:
        if not self._is_over(now):
            return
        self.halt_m = math.inf
        self.actors = [actor for actor in self._walkers if actor.s_m < WALK_M]
        for actor in self.actors:
            actor.pose = replace(actor.pose, yaw_rad=self._kerbward_rad)
            actor.move(WALK_MPS, now.step_s)


class Closure(_Barring):
    """The road is closed for good, although the next lane has room."""

    def __init__(self, stage: Stage, kind: str) -> None:
        super().__init__(stage, [(kind, 0, 0.1, 0)], CLOSED_S, orders_halt=True)

    def step(self, now: Moment) -> None:
        self.ends_route = self._is_over(now) and now.ego_m < self._at_m


class LookAlike(Behaviour):
    """Something harmless in the lane."""

    def __init__(self, stage: Stage, kind: str) -> None:
        super().__init__()
        self.actors = placed(stage, [(kind, 0, 0.1, 0)], stage.ahead_m(USUAL_M), -1)
