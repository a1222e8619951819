"""What a reader had to do without, for whoever reports on its input."""

from __future__ import annotations

from collections import Counter


class Notes:
    def __init__(self) -> None:
        self._facts: dict[str, None] = {}
        self._counts = Counter[str]()
        self.is_motion_estimated = False
        self.taken_share = 1.0
        """Of the frames so far; the others were left out to keep to a rate."""

    def add(self, sentence: str) -> None:
        self._facts[sentence] = None

    def count(self, event: str) -> None:
        self._counts[event] += 1

    def lines(self) -> list[str]:
        return [*self._facts, *(f"{f'{n} times' if n > 1 else 'Once'}, {event}." for event, n in self._counts.items())]

    @property
    def losses(self) -> list[str]:
        """The lines that may explain why nothing is left."""
        return [line for line in self.lines() if "skipped" in line or "cut off" in line]
