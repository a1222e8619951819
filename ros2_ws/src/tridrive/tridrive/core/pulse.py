"""Tells when something that should keep coming has stopped."""

from __future__ import annotations

from collections import deque
from statistics import median

from tridrive.core.clock import to_s

PERIODS = 2.5
UNKNOWN_S, LONGEST_S = 1.0, 2.0
"""The time-out before the rate is known, and the most that a slow rate can stretch it to."""


class Pulse:
    def __init__(self, least_s: float) -> None:
        """The time-out grows from `least_s` with the period, so that 2 Hz data is not taken for dead."""
        self._least_s = least_s
        self._periods_s: deque[float] = deque(maxlen=9)
        self._last_ns: int | None = None

    def hear(self, now_ns: int) -> None:
        if self._last_ns is not None and now_ns > self._last_ns:
            self._periods_s.append(to_s(now_ns - self._last_ns))
        self._last_ns = now_ns

    @property
    def timeout_s(self) -> float:
        scaled_s = min(PERIODS * median(self._periods_s), LONGEST_S) if self._periods_s else UNKNOWN_S
        return max(self._least_s, scaled_s) - 1e-6

    def has_stopped(self, now_ns: int) -> bool:
        """False before it has begun. A clock that goes back must not hide the silence."""
        return self._last_ns is not None and abs(to_s(now_ns - self._last_ns)) > self.timeout_s
