"""What real-time routing remembers from frame to frame: the dwell time, and the budget for slow answers."""

from __future__ import annotations

from collections import deque

from tridrive.coordinator.routing import Choice
from tridrive.core.records import AGENTS, Source

MEMORY_S = 60.0
STRICTEST = 0.9
"""With its last token, the budget pays only for a frame that is harder than this share of the recent ones."""


class Dwell:
    """Escalates at once, and steps down only when the higher agent has not been chosen for a while."""

    def __init__(self, dwell_s: float) -> None:
        self.dwell_s = dwell_s
        self._chosen_s: dict[Source, float] = {}

    def held(self, choice: Choice, now_s: float) -> Choice:
        self._chosen_s[choice[0]] = now_s
        recent = (agent for agent, then_s in self._chosen_s.items() if now_s - then_s < self.dwell_s - 1e-6)
        highest = max([choice[0], *recent], key=AGENTS.index)
        return choice if highest == choice[0] else (highest, "dwell")


class Budget:
    """A token bucket that grows choosier as it empties, so that a token is left when a hard frame comes."""

    def __init__(self, calls_per_minute: float, burst: int) -> None:
        self._per_s, self._burst = calls_per_minute / 60, burst
        self._tokens = float(burst) if calls_per_minute else 0.0
        self._recent: deque[tuple[float, float]] = deque()

    def see(self, hardness: float, now_s: float) -> None:
        """Call on every frame."""
        if self._recent:
            self._tokens = min(self._tokens + self._per_s * (now_s - self._recent[-1][0]), self._burst)
        self._recent.append((now_s, hardness))
        while now_s - self._recent[0][0] > MEMORY_S:
            self._recent.popleft()

    def spend(self) -> bool:
        """On the frame that it saw last, if that is hard enough."""
        newest = self._recent[-1][1]
        rank = sum(0.5 * (hardness <= newest) + 0.5 * (hardness < newest) for _, hardness in self._recent)
        emptiness = (self._burst - self._tokens) / max(self._burst - 1, 1)
        granted = self._tokens >= 1 and rank >= STRICTEST * emptiness * len(self._recent)
        self._tokens -= granted
        return granted
