"""Many routes' records as rows, by route, scenario and ability. Failures come first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from tridrive.bench2drive.scoring import Record, faults_of, route_id_of, succeeded
from tridrive.bench2drive.totals import ABILITIES, scenario_type

MOST_ROWS, MOST_MESSAGES, LONGEST_MESSAGE = 500, 3, 160


def score_of(record: Record) -> float:
    return float(record["scores"]["score_composed"])


def abilities_of(record: Record) -> list[str]:
    return [ability for ability, types in ABILITIES.items() if scenario_type(record) in types]


def route_rows(records: Sequence[Record]) -> list[dict[str, Any]]:
    return [
        {
            "id": route_id_of(record),
            "scenario": scenario_type(record),
            "abilities": ", ".join(abilities_of(record)),
            "status": record["status"],
            "succeeded": succeeded(record),
            "score": score_of(record),
            "completion": record["scores"]["score_route"],
            "infractions": len(faults_of(record)),
            "messages": [message[:LONGEST_MESSAGE] for message in faults_of(record)[:MOST_MESSAGES]],
        }
        for record in sorted(records, key=lambda record: (succeeded(record), score_of(record)))[:MOST_ROWS]
    ]


def group_rows(records: Sequence[Record]) -> dict[str, list[dict[str, Any]]]:
    groups: dict[str, dict[str, list[Record]]] = {"Ability": defaultdict(list), "Scenario": defaultdict(list)}
    for record in records:
        groups["Scenario"][scenario_type(record) or "none"].append(record)
        for ability in abilities_of(record):
            groups["Ability"][ability].append(record)
    return {
        heading: sorted((_group_row(*one) for one in members.items()), key=lambda row: row["success"])[:MOST_ROWS]
        for heading, members in groups.items()
        if members
    }


def _group_row(name: str, records: Sequence[Record]) -> dict[str, Any]:
    success = 100 * fmean(map(succeeded, records))
    return {"name": name, "routes": len(records), "success": success, "score": fmean(map(score_of, records))}
