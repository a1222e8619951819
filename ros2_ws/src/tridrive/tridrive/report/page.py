"""`report.html`: one file with no script and no outside resource."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tridrive.bench2drive.scoring import faults_of
from tridrive.core.records import Plan
from tridrive.report.terminal import headline

Line = Mapping[str, Any]


@dataclass(frozen=True)
class SlowAnswer:
    plan: Plan
    jpeg: bytes
    line: Line
    """The step on which it reached the supervisor."""

    @property
    def picture(self) -> str:
        return base64.b64encode(self.jpeg).decode()


def _bands(lines: Sequence[Line], key: str) -> list[tuple[int, int, str]]:
    """The first step, the length and the value of each stretch over which a value holds."""
    runs = ((list(run), value) for value, run in groupby(range(len(lines)), key=lambda index: lines[index][key]))
    return [(run[0], len(run), value) for run, value in runs if value]


def _curve(lines: Sequence[Line], key: str) -> tuple[str, float]:
    """Points in a box one high, and the value at its top."""
    values = [line[key] or 0.0 for line in lines]
    top = max([*values, 0.01])
    return " ".join(f"{index + 0.5},{1 - value / top:.3f}" for index, value in enumerate(values)), top


def render_page(
    title: str,
    summary: Mapping[str, Any],
    lines: Sequence[Line],
    answers: Sequence[SlowAnswer],
    records: Sequence[Mapping[str, Any]],
) -> str:
    environment = Environment(loader=PackageLoader("tridrive", "report"), autoescape=True, undefined=StrictUndefined)
    return environment.get_template("page.html").render(
        title=title,
        summary=summary,
        headline=headline(summary),
        steps=len(lines),
        bands={
            label: _bands(lines, key)
            for label, key in (
                ("Level", "level"),
                ("Selected", "selected"),
                ("Driving", "source"),
                ("Guided by", "guided_by"),
            )
        },
        curves={
            label: _curve(lines, key) for label, key in (("Entropy, nats", "entropy"), ("Speed, m/s", "speed_mps"))
        },
        reasons=Counter(code for line in lines for code in line["reason"].split()).most_common(),
        answers=answers,
        records=records,
        faults_of=faults_of,
    )
