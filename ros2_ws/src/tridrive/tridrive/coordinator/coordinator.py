"""The coordinator box: rates a frame, selects an agent, and says which agents must answer it."""

from __future__ import annotations

import time
from dataclasses import replace

from tridrive.coordinator.pacing import Budget, Dwell
from tridrive.coordinator.rating import Rater, Rating
from tridrive.coordinator.routing import Choice, algorithm_1, choose, hardness, require_signal
from tridrive.core.clock import to_ns, to_s
from tridrive.core.records import SLOW_AGENTS, Complexity, Frame, FrameId, Source, Step, View
from tridrive.core.settings import RoutingSettings

JITTER = 0.9
"""A recording's frames come a little early or late; this share of a period counts as the whole."""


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
        if any(plan.agent in SLOW_AGENTS and plan.frame == self._unanswered for plan in step.answers):
            self._unanswered = None

    def _rates(self, frame: FrameId) -> bool:
        if self._rated is None or frame.episode != self._episode:
            return True
        return frame.stamp_ns - self._rated[0].stamp_ns >= to_ns(JITTER * self._interval_s)

    def _rating(self, frame: Frame) -> Rating:
        if self._rated is None or self._rates(frame.id):
            self._rated = (frame.id, self._rater.rate(frame))
        return self._rated[1]

    def _published(self, frame: Frame, rating: Rating, choice: Choice) -> Complexity:
        agent, reason = choice if self._routing.agent == "auto" else (Source(self._routing.agent), "forced")
        return Complexity(
            frame.id, rating.level, rating.entropy, agent, reason, risk=rating.risk, novelty=rating.novelty
        )

    def _due(self, frame: Frame, interval_s: float) -> bool:
        return self._last_request is None or frame.id.stamp_ns - self._last_request.frame.stamp_ns >= to_ns(interval_s)

    def _blocking(self, frame: Frame) -> Complexity:
        if self._last_request is not None and not self._due(frame, JITTER / self._routing.blocking_rate_hz):
            return replace(self._last_request, frame=frame.id, asked=())
        rating = self._rating(frame)
        rated = self._published(frame, rating, algorithm_1(rating, self._rater.gates, fallback=self._routing.fallback))
        self._last_request = replace(rated, asked=(rated.selected,))
        return self._last_request

    def _realtime(self, frame: Frame) -> Complexity:
        rating, now_s = self._rating(frame), to_s(frame.id.stamp_ns)
        choice = choose(rating, self._rater.gates, self._routing)
        if self._budget:
            self._budget.see(hardness(rating, choice), now_s)
        rated = replace(self._published(frame, rating, self._dwell.held(choice, now_s)), asked=(Source.FAST,))
        if rated.selected == Source.FAST or self._unanswered or not self._due(frame, self._routing.request_interval_s):
            return rated
        if self._budget and self._routing.agent == "auto" and not self._budget.spend():
            return replace(rated, selected=Source.FAST, reason="over_budget")
        self._last_request, self._unanswered = replace(rated, asked=(Source.FAST, rated.selected)), frame.id
        return self._last_request
