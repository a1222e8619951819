"""The study's outcomes as tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from arms import COMPARISONS, LONG_TAIL
from trial import Row
from tridrive.bench2drive.scoring import faults_of, succeeded
from tridrive.bench2drive.totals import scenario_type
from tridrive.core.records import SLOW_AGENTS
from tridrive.report.comparison import MEASURES, paired

Results = Mapping[str, Mapping[str, Sequence[Row]]]
"""By set of routes, and by arm."""
SCORE, SUCCESS, _ = MEASURES


def _driven_s(outcomes: Sequence[Row]) -> float:
    return float(sum(one["record"]["meta"]["duration_game"] for one in outcomes))


def calls_per_s(outcomes: Sequence[Row]) -> list[float]:
    """Smart and deep."""
    return [sum(one["calls"][agent] for one in outcomes) / _driven_s(outcomes) for agent in SLOW_AGENTS]


def _table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (head, ["---"] * len(head), *rows)) + "\n"


def _arm_row(name: str, outcomes: Sequence[Row]) -> list[object]:
    def each_s(agent: str) -> str:
        calls, seconds = (sum(one[key][agent] for one in outcomes) for key in ("calls", "seconds"))
        return f"{seconds / calls:.2f}" if calls else "-"

    records = [one["record"] for one in outcomes]
    return [
        name,
        len(outcomes),
        *(f"{fmean(map(measure, records)):.1f}" for measure in MEASURES.values()),
        sum(any("collided" in fault for fault in faults_of(record)) for record in records),
        sum("collisions_layout" in record["infractions"] for record in records),
        " / ".join(f"{60 * rate:.1f}" for rate in calls_per_s(outcomes)),
        " / ".join(map(each_s, SLOW_AGENTS)),
        f"{1000 * sum(sum(one['seconds'].values()) for one in outcomes) / _driven_s(outcomes):.0f}",
    ]


def _by_hazard(arms: Mapping[str, Sequence[Row]]) -> str:
    def successes(outcomes: Sequence[Row], hazard: str) -> str:
        its = [one["record"] for one in outcomes if scenario_type(one["record"]) == hazard]
        return f"{sum(map(succeeded, its))} of {len(its)}"

    hazards = sorted({scenario_type(one["record"]) for outcomes in arms.values() for one in outcomes})
    return _table(["Hazard", *arms], [[one, *(successes(its, one) for its in arms.values())] for one in hazards])


def markdown(results: Results) -> Iterator[str]:
    head = ["Arm", "Routes", *MEASURES, "Routes with a collision", "Of those, with a thing"]
    head += ["Smart / deep calls a minute", "Seconds a call", "Their ms for each second driven"]
    for name, arms in results.items():
        yield f"## {name[0].upper()}{name[1:]}\n\n" + _table(head, [_arm_row(*one) for one in arms.items()])
    if LONG_TAIL in results:
        yield "## Successes on the long tail\n\n" + _by_hazard(results[LONG_TAIL])
    rows = []
    for name, arm, other in COMPARISONS:
        own, others = ([one["record"] for one in results.get(name, {}).get(its, ())] for its in (arm, other))
        if differences := paired(others, own):
            rows.append(
                [name, min(len(own), len(others)), arm, other, differences[SCORE].signed, differences[SUCCESS].signed]
            )
    yield "## Differences\n\nThey are paired by route, with 95% bootstrap intervals.\n"
    yield _table(["Set", "Routes", "Arm", "Less", SCORE, SUCCESS], rows)
