"""Bench2Drive's penalties, totals and results format."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tridrive.bench2drive.routes import RouteSpec

PENALTIES = {
    "collisions_layout": 0.65,
    "collisions_pedestrian": 0.5,
    "collisions_vehicle": 0.6,
    "red_light": 0.7,
    "stop_infraction": 0.8,
    "yield_emergency_vehicle_infractions": 0.7,
    "scenario_timeouts": 0.7,
}
INFRACTIONS = (
    *PENALTIES,
    "outside_route_lanes",
    "min_speed_infractions",
    "route_dev",
    "vehicle_blocked",
    "route_timeout",
)
NOT_CARLA = "Scores come from the embedded simulator. They are not CARLA scores."

Record = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    completion_percent: float
    infractions: Mapping[str, Sequence[str]]
    outside_percent: float
    failure: str
    route_length_m: float
    duration_s: float


def route_record(route: RouteSpec, outcome: Outcome, wall_s: float) -> Record:
    infractions = {key: list(outcome.infractions.get(key, ())) for key in INFRACTIONS}
    count = sum(map(len, infractions.values()))
    penalty = math.prod(factor ** len(infractions[key]) for key, factor in PENALTIES.items())
    penalty *= 1 - outcome.outside_percent / 100
    route_id = f"RouteScenario_{route.id}_rep0"
    return {
        "index": 0,
        "route_id": route_id,
        "scenario_name": route.scenarios[0].name if route.scenarios else "",
        "town_name": route.town,
        "weather_id": None,
        "save_name": f"{route_id}_{route.town}",
        "status": f"Failed - {outcome.failure}" if outcome.failure else "Completed" if count else "Perfect",
        "num_infractions": count,
        "infractions": infractions,
        "scores": {
            "score_route": round(outcome.completion_percent, 6),
            "score_penalty": round(penalty, 6),
            "score_composed": round(outcome.completion_percent * penalty, 6),
        },
        "meta": {
            "route_length": round(outcome.route_length_m, 3),
            "duration_game": round(outcome.duration_s, 3),
            "duration_system": round(wall_s, 3),
        },
    }


def succeeded(record: Record) -> bool:
    faults = any(found for key, found in record["infractions"].items() if key != "min_speed_infractions")
    return record["status"] in ("Perfect", "Completed") and not faults


def totals(records: Sequence[Record]) -> dict[str, float]:
    """Means over the routes, each in percent."""
    return {
        "driving_score": sum(record["scores"]["score_composed"] for record in records) / len(records),
        "success_rate": 100 * sum(map(succeeded, records)) / len(records),
        "route_completion": sum(record["scores"]["score_route"] for record in records) / len(records),
    }


def results_file(records: Sequence[Record]) -> dict[str, Any]:
    numbered = [{**record, "index": index} for index, record in enumerate(records)]
    return {
        "_checkpoint": {"global_record": {}, "progress": [len(records), len(records)], "records": numbered},
        "entry_status": "Finished",
        "eligible": False,
        "sensors": ["carla_camera"] * 6,
        "values": [],
        "labels": [],
        "simulator": "embedded",
    }
