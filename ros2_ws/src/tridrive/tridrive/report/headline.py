"""A result in a few sentences."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tridrive.core.errors import printable
from tridrive.report.moments import FILE_NAME, clock_text, read_moments
from tridrive.report.terminal import say

SHOWN_MOMENTS = 3


def score_lines(totals: Mapping[str, Any]) -> list[str]:
    def known(figures: Mapping[str, Any]) -> str:
        return ", ".join(f"{name} {value:.2f}%" for name, value in figures.items() if value is not None)

    lines = [
        f"Driving score {totals['driving_score']:.2f}, success {totals['success_rate']:.2f}%, "
        + known(
            {"route completion": totals["route_completion"], **{key: totals[key] for key in ("efficiency", "comfort")}}
        )
        + (f", on routes of {totals['benchmark']}." if totals.get("benchmark") else ".")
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


def moment_lines(folder: Path) -> list[str]:
    moments = read_moments(folder / FILE_NAME)[:SHOWN_MOMENTS]
    lines = [f"  {one.folder.partition('/')[2]} {clock_text(one.time_s):>7}  {one.sentence}" for one in moments]
    return ["The hardest moments:", *map(printable, lines)] if lines else []


def show_result(summary: Mapping[str, Any], folder: Path) -> None:
    say(
        "\n".join(
            [
                "",
                *headline(summary),
                *moment_lines(folder),
                *(f"Warning: {warning}" for warning in summary["warnings"]),
                f"Report: {folder / 'report.html'}",
            ]
        )
    )


def validation_line(figures: Mapping[str, object]) -> str:
    return "On validation frames: " + ", ".join(
        f"{name} {value}" for name, value in figures.items() if value is not None
    )
