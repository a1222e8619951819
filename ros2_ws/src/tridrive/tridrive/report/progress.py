"""A run as it goes, in plain lines."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Sequence

from tqdm import tqdm

from tridrive.core.clock import to_s
from tridrive.core.errors import printable
from tridrive.core.faults import Fault
from tridrive.core.records import Step
from tridrive.report.terminal import say

LINE_EVERY_S, CHANGE_EVERY_S = 3.0, 1.0
REDRAWN_S, LOGGED_S, SETTLED_S = 0.2, 15.0, 1.0


def fault_news(before: Sequence[Fault], now: Sequence[Fault]) -> list[str]:
    healed = {fault.part for fault in before} - {fault.part for fault in now}
    return [
        *(f"{fault.part}: {printable(fault.text)}" for fault in now if fault not in before),
        *(f"{part}: well again" for part in sorted(healed)),
    ]


class Progress:
    """Prints every few seconds of the drive, and sooner when another agent is selected."""

    def __init__(self) -> None:
        self._first_ns = 0
        self._last: Step | None = None
        self._faults: tuple[Fault, ...] = ()

    def show(self, step: Step, done: str) -> None:
        complexity, last = step.complexity, self._last
        for line in fault_news(self._faults, step.faults):
            say(line)
        self._faults = step.faults
        if last is None or last.complexity.frame.episode != complexity.frame.episode:
            self._first_ns = step.ego.stamp_ns
            say(f"{complexity.frame.episode}\n{'done':>6} {'time':>7} {'km/h':>5}  level   entropy  agent  driving")
        elif to_s(step.ego.stamp_ns - last.ego.stamp_ns) < (
            LINE_EVERY_S if complexity.selected == last.complexity.selected else CHANGE_EVERY_S
        ):
            return
        self._last = step
        rating = (
            " " * 22
            if not step.is_rated
            else f"{complexity.level!s:<7} {complexity.entropy:7.2f}  {complexity.selected!s:<5}"
        )
        time_s = to_s(step.ego.stamp_ns - self._first_ns)
        driving = f"{step.source}, guided by {step.guided_by}" if step.guided_by else str(step.source)
        say(f"{done:>6} {time_s:5.1f} s {3.6 * step.ego.speed_mps:5.0f}  {rating}  {driving}")


class Bar:
    """With the time left. A terminal gets one that moves, and a log gets a line now and then."""

    def __init__(self, unit: str) -> None:
        self._unit, self._in_place, self._faults = unit, sys.stdout.isatty(), tuple[Fault, ...]()
        self._started_s, self._shown_s = time.monotonic(), -math.inf

    def tell(self, faults: Sequence[Fault]) -> None:
        for line in fault_news(self._faults, faults):
            say("\r\x1b[K" * self._in_place + line)
        self._faults = tuple(faults)

    def show(self, done: int, total: int) -> None:
        spent_s, pause_s = time.monotonic() - self._started_s, REDRAWN_S if self._in_place else LOGGED_S
        if done == total or spent_s >= max(self._shown_s + pause_s, SETTLED_S):
            self._shown_s, form = spent_s, "{percentage:3.0f}% |{bar:30}| {n} of {total} {unit}, {remaining} left"
            line = tqdm.format_meter(done, max(total, done), spent_s, ascii=True, unit=self._unit, bar_format=form)
            print(f"\r{line}\x1b[K" if self._in_place else line, end="" if self._in_place else "\n", flush=True)
