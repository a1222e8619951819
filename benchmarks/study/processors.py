"""A study may resume on another processor. Routes that each of them has driven put their times on one scale."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from tridrive.bench2drive.scoring import succeeded
from tridrive.report.routes_table import score_of

Row = dict[str, Any]
REPEATED_ROUTES = 20


@cache
def processor() -> str:
    text = Path("/proc/cpuinfo").read_text()
    name = re.search(r"model name\s*: (.*)", text)
    return f"{name[1] if name else 'unknown'}{' with AVX-512' * ('avx512f' in text)}"


def disagreements(drives: Sequence[Row]) -> Iterator[str]:
    """How often the processor alone decides a route, from all of one arm's drives."""
    outcomes: dict[str, list[bool]] = {}
    for row in drives:
        outcomes.setdefault(row["route"], []).append(succeeded(row["record"]))
    if repeated := [set(each) for each in outcomes.values() if len(each) > 1]:
        yield (
            f"Of {len(repeated)} routes that '{drives[0]['arm']}' drove on more than one processor, "
            f"{sum(len(each) > 1 for each in repeated)} succeed on one and fail on another.\n"
        )


def _seconds_a_call(rows: Sequence[Row]) -> dict[str, float]:
    seconds, calls = Counter[str](), Counter[str]()
    for row in rows:
        seconds.update(row["seconds"])
        # Boxes that are not agents run once a frame, as the fast agent does.
        calls.update({box: row["calls"].get(box, row["calls"]["fast"]) for box in row["seconds"]})
    return {box: spent / calls[box] for box, spent in seconds.items() if spent}


class Scale:
    """From any processor's seconds to those of the reference, box by box, as they differ more for the VLMs."""

    def __init__(self, reference: str, repeats: Sequence[Row]) -> None:
        self.reference = reference
        own = {(row["arm"], row["route"]): row for row in repeats if row["processor"] == reference}
        self._pairs: dict[str, list[tuple[Row, Row]]] = {}
        for row in repeats:
            if row["processor"] != reference and (same := own.get((row["arm"], row["route"]))):
                self._pairs.setdefault(row["processor"], []).append((same, row))
        self._factors = {}
        for name, pairs in self._pairs.items():
            here, there = (_seconds_a_call(rows) for rows in zip(*pairs, strict=True))
            self._factors[name] = {box: here[box] / there[box] for box in sorted(here.keys() & there.keys())}

    def seconds(self, row: Row) -> float:
        """NaN where no repeat tells how that processor compares."""
        if row["processor"] == self.reference:
            return float(sum(row["seconds"].values()))
        factors = self._factors.get(row["processor"], {})
        return float(sum(spent * factors.get(box, float("nan")) for box, spent in row["seconds"].items() if spent))

    def describe(self) -> Iterator[str]:
        yield f"Core-seconds are those of the {self.reference}.\n"
        for name, pairs in self._pairs.items():
            factors = ", ".join(f"{factor:.2f} for {box}" for box, factor in self._factors[name].items())
            records = [(own["record"], other["record"]) for own, other in pairs]
            alike = sum(succeeded(own) == succeeded(other) for own, other in records)
            own_score, other_score = (fmean(map(score_of, side)) for side in zip(*records, strict=True))
            yield (
                f"Those of the {name} are multiplied by {factors}. That is from {len(pairs)} drives that were "
                f"made on both, of which {alike} succeed or fail alike, and it scores {other_score:.1f} against the "
                f"reference's {own_score:.1f}.\n"
            )
