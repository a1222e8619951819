"""A run as plain lines, which read the same in a terminal, a log and under a launcher."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tridrive.core.clock import to_s
from tridrive.core.faults import Fault
from tridrive.core.records import FrameId, Source, Step

LINE_EVERY_S, CHANGE_EVERY_S = 3.0, 1.0
FORECAST_AFTER_S = 4.0
"""Of the recording: long enough to hold a slow rating and a VLM's answer."""


def say(text: str) -> None:
    print(text, flush=True)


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
            if step.source == Source.EXPERT or complexity.failure
            else f"{complexity.level!s:<7} {complexity.entropy:7.2f}  {complexity.selected!s:<5}"
        )
        time_s = to_s(step.ego.stamp_ns - self._first_ns)
        driving = f"{step.source}, guided by {step.guided_by}" if step.guided_by else str(step.source)
        say(f"{done:>6} {time_s:5.1f} s {3.6 * step.ego.speed_mps:5.0f}  {rating}  {driving}")


class Forecast:
    """Says once how long the rest will take, when it has seen enough to tell."""

    def __init__(self, frames_at: Callable[[float], int]) -> None:
        """`frames_at` gives the number of all frames from the time between two."""
        self._frames_at, self._done, self._said = frames_at, 0, False
        self._first: tuple[FrameId, float] | None = None

    def show(self, step: Step) -> None:
        frame, self._done = step.complexity.frame, self._done + 1
        if self._first is None or not frame.number:  # the first frame's time is mostly warming up
            self._first = frame, time.monotonic()
        elif not self._said:
            (first, started_s), timed = self._first, frame.number - self._first[0].number
            recorded_s, spent_s = to_s(frame.stamp_ns - first.stamp_ns), time.monotonic() - started_s
            frames = self._frames_at(recorded_s / timed)
            self._said = recorded_s >= FORECAST_AFTER_S or 2 * self._done >= frames
            if self._said:
                left_s = spent_s / timed * max(frames - self._done, 0)
                left = f"{left_s / 60:.0f} min" if left_s > 100 else f"{left_s:.0f} s"
                say(f"At this pace, the rest of the {frames} frames will take about {left}.")


def printable(text: str) -> str:
    """Text from a file, without anything that a terminal would act on."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def score_lines(totals: Mapping[str, Any]) -> list[str]:
    def known(figures: Mapping[str, Any]) -> str:
        return ", ".join(f"{name} {value:.2f}%" for name, value in figures.items() if value is not None)

    lines = [
        f"Driving score {totals['driving_score']:.2f}, success {totals['success_rate']:.2f}%, "
        + known(
            {"route completion": totals["route_completion"], **{key: totals[key] for key in ("efficiency", "comfort")}}
        )
        + "."
    ]
    return [*lines, f"Abilities: {known(totals['abilities'])}."] if known(totals["abilities"]) else lines


def headline(summary: Mapping[str, Any]) -> list[str]:
    def shares(key: str) -> str:
        return ", ".join(f"{name} {share:.0%}" for name, share in summary[key].items() if share)

    lines = [f"Selected: {shares('selected')}. Driven by: {shares('share')}."] if shares("selected") else []
    latency, calls = summary["slow_latency_s"], summary["calls"]
    if latency["measured_p50"] is not None:
        simulated = "as long" if latency["simulated"] == "measured" else f"{latency['simulated']:g} s"
        lines.append(
            f"VLM calls: {calls['smart']} smart, {calls['deep']} deep. "
            f"The median took {latency['measured_p50']:.1f} s here, and {simulated} in simulated time."
        )
    if "driving_score" in summary:
        lines += score_lines(summary)
    if summary.get("l2_frames"):
        for label, key in (("tridrive", "l2_m"), ("constant velocity", "constant_velocity_l2_m")):
            errors = summary[key]["averaged"]
            lines.append(
                f"L2, {label}: {errors['1s']:.2f} / {errors['2s']:.2f} / {errors['3s']:.2f} m "
                f"up to 1 / 2 / 3 s, mean {errors['mean']:.2f} m."
            )
        lines.append(
            f"L2 is over the {summary['l2_frames']} of {summary['steps']} frames with 3 s of future, "
            "in the averaged convention."
        )
    return lines


def show_result(summary: Mapping[str, Any], folder: Path) -> None:
    say(
        "\n".join(
            [
                "",
                *headline(summary),
                *(f"Warning: {warning}" for warning in summary["warnings"]),
                f"Report: {folder / 'report.html'}",
            ]
        )
    )
