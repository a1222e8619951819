"""The study's rows as tables, its targets with their intervals, and score against compute."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from arms import ARMS, BLOCKING_FAST, COMPARISONS, FAST, LONG_TAIL
from processors import Row, Scale
from tridrive.bench2drive.scoring import succeeded
from tridrive.bench2drive.totals import scenario_type
from tridrive.report.comparison import MEASURES, paired
from tridrive.report.intervals import interval

Results = Mapping[str, Mapping[str, Sequence[Row]]]
"""By set of routes, and by arm."""
SCORE, SUCCESS, _ = MEASURES


def values_of(rows: Sequence[Row], measure: str) -> list[float]:
    return [MEASURES[measure](row["record"]) for row in rows]


def compute_per_km(rows: Sequence[Row], scale: Scale) -> float:
    return sum(map(scale.seconds, rows)) / max(float(sum(row["driven_m"] for row in rows)) / 1000, 1e-3)


def calls_per_s(rows: Sequence[Row]) -> list[float]:
    """Smart and deep."""
    seconds = sum(row["record"]["meta"]["duration_game"] for row in rows)
    return [sum(row["calls"].get(agent, 0) for row in rows) / seconds for agent in ("smart", "deep")]


def _gains(rows: Sequence[Row], others: Sequence[Row]) -> list[str]:
    differences = paired([row["record"] for row in others], [row["record"] for row in rows])
    return [differences[measure].signed if differences and rows is not others else "" for measure in (SCORE, SUCCESS)]


def _compute_share(rows: Sequence[Row], others: Sequence[Row], scale: Scale) -> list[object]:
    """The number of routes that both drove, and the share over those."""
    shared = {row["route"] for row in rows} & {row["route"] for row in others}
    own, other = (compute_per_km([row for row in arm if row["route"] in shared], scale) for arm in (rows, others))
    return [len(shared), f"{own / other:.0%}" if other else ""]


def _by_hazard(arms: Mapping[str, Sequence[Row]]) -> str:
    def successes(rows: Sequence[Row], hazard: str) -> str:
        its = [row["record"] for row in rows if scenario_type(row["record"]) == hazard]
        return f"{sum(map(succeeded, its))} of {len(its)}"

    hazards = sorted({scenario_type(row["record"]) for rows in arms.values() for row in rows})
    return _table(["Arm", *hazards], [[arm, *(successes(rows, one) for one in hazards)] for arm, rows in arms.items()])


def _table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *rows)) + "\n"


def _arm_row(name: str, rows: Sequence[Row], baseline: Sequence[Row], scale: Scale) -> list[object]:
    sources = sum((Counter(row["sources"]) for row in rows), Counter[str]())
    return [
        name,
        len(rows),
        *(f"{fmean(values_of(rows, measure)):.1f}" for measure in MEASURES),
        *_gains(rows, baseline),
        " / ".join(f"{100 * sources[agent] / sources.total():.0f}" for agent in ("fast", "smart", "deep")),
        " / ".join(f"{60 * rate:.1f}" for rate in calls_per_s(rows)),
        f"{compute_per_km(rows, scale):.0f}",
        max(row["peak_mb"] for row in rows),
        ", ".join(sorted({row["processor"] for row in rows})),
    ]


def markdown(results: Results, scale: Scale) -> Iterator[str]:
    yield "Scores are the embedded simulator's. Differences are paired by route, with 95% bootstrap intervals.\n"
    yield from scale.describe()
    head = ["Arm", "Routes", *MEASURES, "Score less fast's", "Success less fast's", "Driven by fast / smart / deep, %"]
    head += ["Smart / deep calls a minute", "Core-seconds a km", "Peak MB", "Processor"]
    for name, arms in results.items():
        baseline = arms.get(FAST) or arms.get(BLOCKING_FAST) or []
        yield f"## {name}\n\n" + _table(head, [_arm_row(arm, rows, baseline, scale) for arm, rows in arms.items()])
    if LONG_TAIL in results:
        yield "## Successes on the long tail\n\n" + _by_hazard(results[LONG_TAIL])
    head = ["Set", "Arm", "Against", "Score", "Success", "Routes", "Its share of that compute"]
    for title, pairs in COMPARISONS.items():
        driven = [
            [name, arm, other, *_gains(rows, others), *_compute_share(rows, others, scale)]
            for name, arm, other in pairs
            if (rows := results.get(name, {}).get(arm)) and (others := results[name].get(other))
        ]
        if driven:
            yield f"## {title}\n\n" + _table(head, driven)


def plot(results: Results, scale: Scale, path: Path) -> None:
    figure = Figure((9, 3.5 * len(results)), layout="constrained")
    colours = {arm.name: f"C{index}" for index, arm in enumerate(ARMS)}
    for (axes,), (name, arms) in zip(figure.subplots(len(results), squeeze=False), results.items(), strict=True):
        for arm, rows in arms.items():
            mean, low, high = interval(values_of(rows, SCORE))
            spread = [[max(mean - low, 0)], [max(high - mean, 0)]]
            axes.errorbar(compute_per_km(rows, scale), mean, spread, fmt="o", color=colours[arm], label=arm)
        axes.set(title=name, xscale="log", xlabel="Core-seconds a km", ylabel=SCORE, ylim=(0, 102))
        axes.xaxis.set(major_locator=LogLocator(subs=(1, 2, 3, 5, 7)), minor_formatter=NullFormatter())
        axes.xaxis.set_major_formatter("{x:g}")
        axes.legend(fontsize="small", loc="upper left", bbox_to_anchor=(1, 1))  # beside the points, never on them
    figure.savefig(path)
