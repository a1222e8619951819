"""Carries advice out: the planner drives under it, until none is left and the car is back in its lane."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tridrive.control.anchoring import age_s
from tridrive.core.records import SLOW_AGENTS, Action, Advice, Complexity, EgoState, Percept, Plan, RouteHint, Source
from tridrive.core.scene import Scene
from tridrive.core.settings import Profile
from tridrive.planning.advice_book import AdviceBook
from tridrive.planning.cruise import USUAL_MPS
from tridrive.planning.oddities import AHEAD_M, may_drive_over
from tridrive.planning.orders import NO_ORDERS, Orders
from tridrive.planning.passing import State
from tridrive.planning.planner import Planner

WAIT_GAP_M = 7.0  # from the bumper to the thing, which leaves room to steer round it later
OVERRUN_M = 2.0  # a wait whose thing or place is further behind `base_link` came too late
OVER_MPS = 4.0  # over a thing, in case the advice is wrong
SLOWEST_PACE_MPS = 3.0  # however long the deep agent thinks


class Guide:
    """One for each episode."""

    def __init__(self, profile: Profile) -> None:
        self._vehicle, self.settings = profile.vehicle, profile.supervisor
        self._book, self._planner = AdviceBook(), Planner(profile.vehicle)
        self.cruise_mps = USUAL_MPS if profile.fast.cruise_mps is None else profile.fast.cruise_mps
        self.agent: Source | None = None
        """Whose advice it carries out."""
        self.orders = NO_ORDERS
        self.plan: Plan | None = None
        self._seen: Percept | None = None
        self._asked_at: EgoState | None = None
        self._asked_about: int | None = None
        self._latency_s = 0.0

    @property
    def advice(self) -> tuple[Advice, ...]:
        return self._book.in_force

    def hear(self, plan: Plan, ego: EgoState) -> str:
        """Returns the check that refuses its advice, if one does."""
        self._asked_at, self._latency_s = None, 0.0 if plan.has_failed else age_s(plan.anchor, ego)
        if plan.advice and plan.advice.action == Action.WAIT and self._planner.state == State.PASSING:
            return "committed"  # a stop would leave the car in the next lane
        self._book.hear(plan, ego.stamp_ns)
        return plan.advice.refused if plan.advice else ""

    def update(self, complexity: Complexity, ego: EgoState, route: RouteHint, percept: Percept | None) -> None:
        """Call on every frame. It plans once for each scene, from where the car was then."""
        if Source.DEEP in complexity.asked:
            self._asked_at, self._asked_about = ego, complexity.about
        scene, then = (percept.scene, percept.ego) if percept and percept.scene else (None, ego)
        if scene and percept is self._seen:
            return
        self._book.update(scene, then, is_asking=complexity.selected in SLOW_AGENTS)
        pace_mps = self._pace_mps(complexity, ego)
        self._seen, self.orders, self.plan = percept, self._orders(scene, then, pace_mps), None
        if self.advice or self.orders.wait_for or pace_mps < self.cruise_mps:
            self.agent = self.advice[-1].agent if self.advice else Source.DEEP
        elif self._planner.state not in (State.PASSING, State.RETURNING):
            self.agent = None
        if scene and self.agent:
            planned = self._planner.plan(scene, then, route, self.cruise_mps, self.orders)
            self.plan = Plan(Source.FAST, complexity.frame, then, planned.trajectory, reasoning=planned.reason)
        elif scene:
            self._planner.watch(scene, then, route, self.cruise_mps)

    def _pace_mps(self, complexity: Complexity, ego: EgoState) -> float:
        """The speed at which the answer comes before the car has left what the picture showed."""
        if not self.settings.keep_pace or complexity.selected != Source.DEEP or self._asked_at is None:
            return math.inf
        return max(AHEAD_M / max(self._latency_s, age_s(self._asked_at, ego), 1e-3), SLOWEST_PACE_MPS)

    def _orders(self, scene: Scene | None, ego: EgoState, pace_mps: float) -> Orders:
        about = self._book.about
        advised = [(one, about[one.id]) for one in (scene.objects if scene else ()) if one.id in about]
        over = frozenset(one.id for one, its in advised if its.action == Action.DRIVE_OVER and may_drive_over(one))
        limits_mps = [one.speed_mps for one in self.advice if one.action == Action.SLOW_DOWN]
        return Orders(
            frozenset(one.id for one, its in advised if its.action == Action.WAIT) | self._in_question(scene),
            {one.id: its.side for one, its in advised if its.action == Action.GO_ROUND},
            over,
            self._halt_m([one for one in self.advice if one.action == Action.WAIT], scene, ego),
            min(pace_mps, *limits_mps, OVER_MPS if over else math.inf),
        )

    def _in_question(self, scene: Scene | None) -> set[int]:
        """A barrier may close the road, so no pass of one begins while the deep agent thinks about it."""
        if scene is None or self._asked_at is None or self._planner.state == State.PASSING:
            return set()
        asked = {one.id for one in scene.objects if (one.id, one.kind) == (self._asked_about, "barrier")}
        return asked - self._book.about.keys()

    def _halt_m(self, waits: Sequence[Advice], scene: Scene | None, ego: EgoState) -> float:
        """A late answer does not make the car brake harder than a minimum-risk stop does."""
        halts_m = [math.inf]
        for wait in waits:
            corners_m = wait.box_odom.seen_from(ego.pose_odom).corners()
            along_m = float((scene.road.line.project(corners_m)[0] if scene else corners_m[:, 0]).min())
            if along_m > -OVERRUN_M:
                halts_m.append(along_m - (self._vehicle.front_m + WAIT_GAP_M) * (wait.thing is not None))
        return max(min(halts_m), ego.speed_mps**2 / (2 * self.settings.stop_braking_mps2))
