"""The coordinator box: rates a frame, selects an agent, and says which agents must answer it."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from typing import Protocol

import numpy as np

from tridrive.coordinator.routing import entropy_nats, select_agent
from tridrive.core.clock import to_ns
from tridrive.core.records import SLOW_AGENTS, Complexity, Frame, FrameId, Level, Source, Step
from tridrive.core.settings import RoutingSettings

JITTER = 0.9
"""A recording's frames come a little early or late; this share of a period counts as the whole."""


class Rater(Protocol):
    entropy_threshold: float

    def probabilities(self, frame: Frame) -> list[float]:
        """Of low, medium and high complexity."""


class Unrated:
    """For a drive with a forced agent whose levels nobody reads."""

    entropy_threshold = math.inf

    def probabilities(self, frame: Frame) -> list[float]:
        return [1.0, 0.0, 0.0]


class Coordinator:
    def __init__(self, routing: RoutingSettings, rater: Rater) -> None:
        self._routing, self._rater = routing, rater
        self._last_request: Complexity | None = None
        self._unanswered: FrameId | None = None

    def rate(self, frame: Frame) -> Complexity:
        started = time.perf_counter()
        if self._last_request is not None and self._last_request.frame.episode != frame.id.episode:
            self._last_request = self._unanswered = None
        complexity = self._blocking(frame) if self._routing.schedule == "blocking" else self._realtime(frame)
        return replace(complexity, compute_s=time.perf_counter() - started)

    def observe(self, step: Step) -> None:
        """The slow agents take one request at a time; this is how the coordinator learns that they are free."""
        if any(plan.agent in SLOW_AGENTS and plan.frame == self._unanswered for plan in step.answers):
            self._unanswered = None

    def _selected(self, frame: Frame) -> Complexity:
        probabilities = self._rater.probabilities(frame)
        level, entropy = list(Level)[int(np.argmax(probabilities))], entropy_nats(probabilities)
        if self._routing.agent != "auto":
            return Complexity(frame.id, level, entropy, Source(self._routing.agent), "forced")
        return Complexity(frame.id, level, entropy, *select_agent(level, entropy, self._rater.entropy_threshold))

    def _due(self, frame: Frame, interval_s: float) -> bool:
        return self._last_request is None or frame.id.stamp_ns - self._last_request.frame.stamp_ns >= to_ns(interval_s)

    def _blocking(self, frame: Frame) -> Complexity:
        if self._last_request is not None and not self._due(frame, JITTER / self._routing.blocking_rate_hz):
            return replace(self._last_request, frame=frame.id, asked=())
        rated = self._selected(frame)
        self._last_request = replace(rated, asked=(rated.selected,))
        return self._last_request

    def _realtime(self, frame: Frame) -> Complexity:
        rated = self._selected(frame)
        if rated.selected == Source.FAST or self._unanswered or not self._due(frame, self._routing.request_interval_s):
            return replace(rated, asked=(Source.FAST,))
        self._last_request, self._unanswered = replace(rated, asked=(Source.FAST, rated.selected)), frame.id
        return self._last_request
