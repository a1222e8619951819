"""The coordinator box: rates a frame, selects an agent, and says which agents must answer it."""

from __future__ import annotations

import math
import time
from dataclasses import replace

from tridrive.coordinator.hazards import HazardWatch
from tridrive.coordinator.pacing import Budget, Dwell
from tridrive.coordinator.rating import Rater, Rating
from tridrive.coordinator.routing import Choice, algorithm_1, hardness, require_signal
from tridrive.core.clock import period_passed, to_ns, to_s
from tridrive.core.errors import cause_of
from tridrive.core.faults import COORDINATOR, DEAD, STARTING, die_if_injected, node_of
from tridrive.core.records import SLOW_AGENTS, Complexity, Frame, FrameId, Level, Plan, Source, Step, View
from tridrive.core.settings import RoutingSettings

UNRATED = "unrated"


def unrated(frame: FrameId, failure: str) -> Complexity:
    """In place of a coordinator that says nothing."""
    return Complexity(frame, Level.LOW, 0.0, Source.FAST, UNRATED, failure=failure)


def _passed(period_s: float, since: FrameId, now: FrameId) -> bool:
    return period_passed(period_s, now.stamp_ns - since.stamp_ns, now.number - since.number)


class Coordinator:
    def __init__(self, routing: RoutingSettings, rater: Rater, interval_s: float = 0.0) -> None:
        """A rating holds for `interval_s`."""
        require_signal(rater.gates, routing)
        self._routing, self._rater, self._interval_s = routing, rater, interval_s
        self._begin(None)

    def _begin(self, episode: str | None) -> None:
        routing, self._episode = self._routing, episode
        self._rated: tuple[FrameId, Rating] | None = None
        self._last_request: Complexity | None = None
        self._unanswered: FrameId | None = None
        self._failure = ""
        self._hazards = HazardWatch(self._rater.gates, routing)
        self._dwell = Dwell(routing.dwell_s)
        self._budget = None if routing.budget is None else Budget(routing.budget, routing.burst)

    def needs_full_pictures(self, frame: FrameId) -> bool:
        return self._rater.view == View.FULL and self._rates(frame)

    def rate(self, frame: Frame) -> Complexity:
        started = time.perf_counter()
        if frame.id.episode != self._episode:
            self._begin(frame.id.episode)
        complexity = self._blocking(frame) if self._routing.schedule == "blocking" else self._realtime(frame)
        return replace(complexity, compute_s=time.perf_counter() - started)

    def observe(self, step: Step) -> None:
        """The slow agents take one request at a time; this is how the coordinator learns that they are free."""
        for plan in step.answers:
            self.hear(plan)
        # A supervisor that has only just started never heard the request, and so cannot give up on it.
        away = {fault.part for fault in step.faults if fault.kind in (STARTING, DEAD)}
        asked = self._last_request
        if asked and node_of(asked.selected) in away and step.complexity.frame.stamp_ns >= asked.frame.stamp_ns:
            self._unanswered = None

    def hear(self, plan: Plan) -> None:
        if plan.frame.episode == self._episode:
            self._hazards.hear(plan)
        if plan.agent in SLOW_AGENTS and plan.frame == self._unanswered:
            self._unanswered = None

    def _rates(self, frame: FrameId) -> bool:
        if self._rated is None or frame.episode != self._episode:
            return True
        return _passed(self._interval_s, self._rated[0], frame)

    def _rating(self, frame: Frame) -> Rating:
        """If the network fails, the fast agent drives."""
        try:
            die_if_injected(COORDINATOR, frame.injected)
            if self._rated is None or self._rates(frame.id):
                self._rated = (frame.id, self._rater.rate(frame))
        except Exception as error:  # noqa: BLE001
            self._failure = cause_of(error)
            return Rating((1.0, 0.0, 0.0))
        self._failure = ""
        return self._rated[1]

    def _published(self, frame: Frame, rating: Rating, choice: Choice) -> Complexity:
        if self._routing.agent != "auto":
            choice = Source(self._routing.agent), "forced"
        elif self._failure:
            choice = Source.FAST, UNRATED
        rated = Complexity(frame.id, rating.level, rating.entropy, *choice, risk=rating.risk, novelty=rating.novelty)
        if not math.isfinite(rating.entropy + (rating.risk or 0.0)):  # it was routed as uncertain
            risk = rating.risk if math.isfinite(rating.risk or 0.0) else None
            return replace(rated, entropy=0.0, risk=risk, failure="its rating is not a number")
        return replace(rated, failure=self._failure)

    def _may_ask(self, frame: Frame, reason: str) -> bool:
        if any(fault.stops for fault in frame.faults):
            return False
        # An answer can be lost, as when a node restarts.
        latency_s = 0.0 if self._routing.latency_s == "measured" else self._routing.latency_s
        waits_s = self._routing.watchdog_s + latency_s if self._unanswered else 0.0
        interval_s = self._hazards.interval_s(reason, frame.ego)
        return interval_s < math.inf and self._due(frame, max(interval_s, waits_s))

    def _due(self, frame: Frame, interval_s: float) -> bool:
        return self._last_request is None or frame.id.stamp_ns - self._last_request.frame.stamp_ns >= to_ns(interval_s)

    def _blocking(self, frame: Frame) -> Complexity:
        last = self._last_request
        if last is not None and not _passed(1 / self._routing.blocking_rate_hz, last.frame, frame.id):
            return replace(last, frame=frame.id, asked=())
        rating = self._rating(frame)
        rated = self._published(frame, rating, algorithm_1(rating, self._rater.gates, fallback=self._routing.fallback))
        self._last_request = replace(rated, asked=(rated.selected,))
        return self._last_request

    def _realtime(self, frame: Frame) -> Complexity:
        rating, now_s = self._rating(frame), to_s(frame.id.stamp_ns)
        steady = self._hazards.steadied(rating, now_s)
        choice = self._hazards.choose(steady, frame.ego)
        if self._budget:
            self._budget.see(hardness(steady, choice), now_s)
        rated = self._published(frame, rating, self._dwell.held(choice, now_s))
        rated = replace(rated, asked=(Source.FAST,), hazard_base_m=self._hazards.place_m(frame.ego))
        if rated.selected == Source.FAST or not self._may_ask(frame, rated.reason):
            return rated
        if self._budget and self._routing.agent == "auto" and not self._budget.spend():
            return replace(rated, selected=Source.FAST, reason="over_budget")
        self._last_request, self._unanswered = replace(rated, asked=(Source.FAST, rated.selected)), frame.id
        return self._last_request
