"""The coordinator box: rates a frame, selects an agent, and says which agents must answer it."""

from __future__ import annotations

import math
import time
from dataclasses import replace

from tridrive.coordinator.pacing import Dwell
from tridrive.coordinator.rating import Rater, Rating
from tridrive.coordinator.requests import PENDING, Requests
from tridrive.coordinator.routing import algorithm_1
from tridrive.core.clock import period_passed, to_s
from tridrive.core.errors import cause_of
from tridrive.core.faults import COORDINATOR, die_if_injected
from tridrive.core.records import SLOW_AGENTS, Complexity, Frame, FrameId, Level, Plan, Source
from tridrive.core.settings import RoutingSettings

UNRATED = "unrated"


def unrated(frame: FrameId, failure: str) -> Complexity:
    """In place of a rating that could not be made. The fast agent drives."""
    return Complexity(frame, Level.LOW, 0.0, Source.FAST, UNRATED, failure=failure)


class Coordinator:
    def __init__(self, routing: RoutingSettings, rater: Rater, *, lockstep: bool = True) -> None:
        """Without lockstep, as on a vehicle, an answer counts as soon as it is heard."""
        self._routing, self._rater, self._lockstep = routing, rater, lockstep
        self._begin(None)

    def _begin(self, episode: str | None) -> None:
        self._episode, self._dwell = episode, Dwell(self._routing.dwell_s)
        self._requests = Requests(self._routing, lockstep=self._lockstep)
        self._last: Complexity | None = None

    def retune(self, routing: RoutingSettings) -> None:
        self._routing, self._dwell.dwell_s = routing, routing.dwell_s
        self._requests.retune(routing)

    @property
    def thinking(self) -> Source | None:
        return self._requests.unanswered

    def hear(self, plan: Plan) -> None:
        self._requests.hear(plan)

    def give_up(self) -> None:
        """On the agent that is `thinking`."""
        self._requests.unanswered = None

    def awaits(self, frame: FrameId) -> bool:
        """Whether `rate` must wait for an answer."""
        return self._lockstep and frame.episode == self._episode and self._requests.is_overdue(frame)

    def rate(self, frame: Frame) -> Complexity:
        started, last, blocks = time.perf_counter(), self._last, self._routing.schedule == "blocking"
        if frame.id.episode != self._episode:
            self._begin(frame.id.episode)
        elif blocks and last and not self._is_due(last.frame, frame.id):
            return replace(last, frame=frame.id, asked=(), compute_s=0.0)
        rated, rating = self._rated(frame)
        self._requests.see(frame, rating.expected_level)
        is_easy = self._routing.agent == "auto" and rated.selected == Source.FAST
        if self._routing.agent != "auto":
            rated = replace(rated, selected=Source(self._routing.agent), reason="forced")
        elif not blocks:
            rated = self._held(rated)
        self._last = self._with_requests(rated, frame, is_easy=is_easy)
        return replace(self._last, compute_s=time.perf_counter() - started)

    def _is_due(self, since: FrameId, now: FrameId) -> bool:
        period_s = 1 / self._routing.blocking_rate_hz
        return period_passed(period_s, now.stamp_ns - since.stamp_ns, now.number - since.number)

    def _rated(self, frame: Frame) -> tuple[Complexity, Rating]:
        try:
            die_if_injected(COORDINATOR, frame.injected)
            rating = self._rater.rate(frame)
        except Exception as error:  # noqa: BLE001
            return unrated(frame.id, cause_of(error)), Rating((1.0, 0.0, 0.0))
        choice = algorithm_1(rating, self._rater.gates, fallback=self._routing.fallback)
        if not math.isfinite(rating.entropy):  # it is routed as uncertain
            return Complexity(frame.id, Level.LOW, 0.0, *choice, failure="its rating is not a number"), Rating(
                (0, 0, 1)
            )
        rated = Complexity(frame.id, rating.level, rating.entropy, *choice, novelty=rating.novelty)
        return replace(rated, probabilities=rating.probabilities, factors=rating.factors), rating

    def _held(self, rated: Complexity) -> Complexity:
        """These two only ever raise the choice."""
        selected, reason = self._dwell.held((rated.selected, rated.reason), to_s(rated.frame.stamp_ns))
        if selected == Source.FAST and (waiting_for := self._requests.waiting_for):
            selected, reason = waiting_for, "waiting"
        return replace(rated, selected=selected, reason=reason)

    def _with_requests(self, rated: Complexity, frame: Frame, *, is_easy: bool) -> Complexity:
        if rated.selected not in SLOW_AGENTS:
            return replace(rated, asked=(Source.FAST,))
        rated = replace(rated, about=self._requests.thing.id if self._requests.thing else None)
        blocks = self._routing.schedule == "blocking"
        if not blocks and (hindrance := self._requests.hindrance(frame, is_easy=is_easy)):
            return replace(rated, asked=(Source.FAST,), request=hindrance)
        self._requests.ask(rated.selected, frame.id)
        if blocks:
            return replace(rated, asked=(rated.selected,))
        return replace(rated, asked=(Source.FAST, rated.selected), request=PENDING)
