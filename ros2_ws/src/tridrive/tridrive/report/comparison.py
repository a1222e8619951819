"""Two runs side by side: their totals, the settings that differ, and the routes that both drove."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

from tridrive.bench2drive.scoring import Record, route_id_of, succeeded
from tridrive.bench2drive.totals import scenario_type
from tridrive.core.files import flattened
from tridrive.report.intervals import Interval, interval
from tridrive.report.page import render
from tridrive.report.recorded import Run
from tridrive.report.routes_table import MOST_ROWS, score_of
from tridrive.report.timeline import MOST_STEPS, spread, timeline

MEASURES: dict[str, Callable[[Record], float]] = {
    "Driving score": score_of,
    "Success, %": lambda record: 100.0 * succeeded(record),
    "Route completion, %": lambda record: record["scores"]["score_route"],
}
_TOTALS = {
    "driving_score": "Driving score",
    "success_rate": "Success, %",
    "route_completion": "Route completion, %",
    "l2_m.averaged.mean": "L2, m",
    "steps": "Frames",
    **{f"share.{source}": f"Share driven by {source}" for source in ("fast", "smart", "deep", "stop")},
    **{f"calls.{agent}": f"Calls of {agent}" for agent in ("smart", "deep")},
    "compute_s.total": "Compute, s",
}


def _by_route(records: Sequence[Record], measure: Callable[[Record], float]) -> dict[str, float]:
    values = defaultdict(list)
    for record in records:
        values[route_id_of(record)].append(measure(record))
    return {route: fmean(repetitions) for route, repetitions in values.items()}


def paired(first: Sequence[Record], second: Sequence[Record]) -> dict[str, Interval]:
    """The second less the first, over the routes that both have. One route gives no interval."""
    differences = {}
    for name, measure in MEASURES.items():
        a, b = _by_route(first, measure), _by_route(second, measure)
        differences[name] = [b[route] - a[route] for route in a if route in b]
    return {name: interval(values) for name, values in differences.items() if len(values) > 1}


def render_comparison(first: Run, second: Run) -> str:
    totals, settings = (
        [dict(flattened(getattr(run, part))) for run in (first, second)] for part in ("summary", "config")
    )
    a, b = _by_route(first.records, score_of), _by_route(second.records, score_of)
    scenarios = {route_id_of(record): scenario_type(record) for record in first.records}
    routes = sorted(
        ((route, scenarios[route], a[route], b[route]) for route in a if route in b),
        key=lambda row: -abs(row[3] - row[2]),
    )
    return render(
        "comparison.html",
        title=f"{first.folder.resolve().name} against {second.folder.resolve().name}",
        runs=dict(zip("AB", (first, second), strict=True)),
        totals=[
            (label, *(one.get(key) for one in totals))
            for key, label in _TOTALS.items()
            if any(key in one for one in totals)
        ],
        settings=[
            (key, *(one.get(key) for one in settings))
            for key in {**settings[0], **settings[1]}
            if settings[0].get(key) != settings[1].get(key)
        ],
        differences=paired(first.records, second.records),
        routes=routes[:MOST_ROWS],
        shared=len(routes),
        unshared=len(a.keys() ^ b.keys()),
        timelines={
            name: timeline(run, spread(range(len(run.steps)), MOST_STEPS))
            for name, run in zip("AB", (first, second), strict=True)
            if run.steps
        },
    )
