"""What a selected slow agent is asked about, and when. None of this changes a rating or a selection."""

from __future__ import annotations

import math

from tridrive.coordinator.pacing import Budget
from tridrive.core.clock import to_ns, to_s
from tridrive.core.records import Action, Frame, FrameId, Plan, Source
from tridrive.core.scene import UNKNOWN, SceneObject
from tridrive.core.settings import RoutingSettings
from tridrive.planning.advice_book import AdviceBook
from tridrive.planning.oddities import oddities

PENDING = "pending"
SETTLING = (Action.GO_ROUND, Action.DRIVE_OVER)
"""After any other advice the thing is asked about again, since it may change or be seen better."""
PLAIN_M = 20.0  # an unknown thing further off is a few pixels, and the planner stops for it anyway


class Requests:
    """One for each episode. The slow agents take one request at a time."""

    def __init__(self, routing: RoutingSettings, *, lockstep: bool) -> None:
        self._routing, self._lockstep = routing, lockstep
        self._budget = None if routing.budget is None else Budget(routing.budget, routing.burst)
        self._book, self._asked_about = AdviceBook(), dict[int, int]()
        self._last: FrameId | None = None
        self.unanswered: Source | None = None
        self._answer: Plan | None = None
        self.thing: SceneObject | None = None
        """What the next request is about."""
        self._is_settled = self._is_new = False

    def retune(self, routing: RoutingSettings) -> None:
        if routing.budget is not None and (routing.budget, routing.burst) != (
            self._routing.budget,
            self._routing.burst,
        ):
            self._budget = Budget(routing.budget, routing.burst)
        self._routing = routing

    @property
    def waiting_for(self) -> Source | None:
        """The agent that holds the car. Its next answer may be all that can tell that the reason has gone."""
        return next((one.agent for one in self._book.in_force if one.action == Action.WAIT), None)

    def hear(self, plan: Plan) -> None:
        if (plan.agent, plan.frame) == (self.unanswered, self._last):
            self._answer = plan

    def is_overdue(self, now: FrameId) -> bool:
        """Whether, in lockstep, the answer must be heard before this frame is rated."""
        return self.unanswered is not None and self._answer is None and self._has_passed(self._routing.delay_s(0), now)

    def _has_passed(self, seconds: float, now: FrameId) -> bool:
        return self._last is None or now.stamp_ns - self._last.stamp_ns > to_ns(seconds)

    def see(self, frame: Frame, expected_level: float) -> None:
        """Call on every frame."""
        routing, answer = self._routing, self._answer
        if answer and (not self._lockstep or self._has_passed(routing.delay_s(answer.compute_s), frame.id)):
            self._book.hear(answer, frame.id.stamp_ns)
            self.unanswered = self._answer = None
        elif not answer and self._has_passed(routing.watchdog_s + routing.delay_s(0), frame.id):
            self.unanswered = None  # an answer can be lost, as when a node restarts
        self._book.update(frame.scene, frame.ego, is_asking=True)
        things, about = oddities(frame.scene) if frame.scene else [], self._book.about
        waited_for = {number for number, its in about.items() if its.action == Action.WAIT} - {one.id for one in things}
        things += [one for one in (frame.scene.objects if frame.scene else ()) if one.id in waited_for]
        unsettled = [one for one in things if one.id not in about or about[one.id].action not in SETTLING]
        # Of several, each has its turn, and those that have no advice go first.
        unsettled.sort(key=lambda one: (one.id in about, self._asked_about.get(one.id, -1)))
        self.thing = next(iter(unsettled or things), None)
        self._is_settled = not unsettled and any(one.thing is not None for one in self._book.in_force)
        self._is_new = any(one.id not in about and one.id not in self._asked_about for one in unsettled[:1])
        self._asked_about = {one.id: self._asked_about[one.id] for one in things if one.id in self._asked_about}
        if self._budget:
            self._budget.see(expected_level + self._is_new, to_s(frame.id.stamp_ns))

    def hindrance(self, frame: Frame, *, is_easy: bool) -> str:
        """Why nobody is asked on this frame, in real time. Where that is empty, the budget has paid."""
        thing, is_routed = self.thing, self._routing.agent == "auto"
        if self.unanswered:
            return PENDING
        if any(fault.stops for fault in frame.faults):
            return "no_input"
        if is_routed and self._is_settled and not self.waiting_for:
            return "advised"
        if is_easy and not thing and not self.waiting_for:
            return "nothing_to_ask"
        if is_routed and thing and thing.kind == UNKNOWN and math.hypot(*thing.box_base.centre.xy) > PLAIN_M:
            return "too_far"
        if not self._is_new and not self._has_passed(self._routing.request_interval_s - 1e-6, frame.id):
            return "too_soon"
        return "over_budget" if is_routed and self._budget and not self._budget.spend() else ""

    def ask(self, agent: Source, frame: FrameId) -> None:
        self._last, self.unanswered, self._answer = frame, agent, None
        self._asked_about |= {self.thing.id: frame.stamp_ns} if self.thing else {}
