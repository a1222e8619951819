"""Bench2Drive's penalties, and the record of one route."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tridrive.bench2drive.comfort import Motion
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
SPEED_REPORTS = "min_speed_infractions"
"""Listed among the infractions, though they cost nothing."""
INFRACTIONS = (*PENALTIES, "outside_route_lanes", SPEED_REPORTS, "route_dev", "vehicle_blocked", "route_timeout")
NOT_CARLA = "Scores come from the embedded simulator. They are not CARLA scores."
INTO_JUNCTION_M = 9.0

Record = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    completion_percent: float
    infractions: Mapping[str, Sequence[str]]
    outside_percent: float
    failure: str
    route_length_m: float
    duration_s: float
    junction_percent: float | None = None
    motion: Motion | None = None

    @property
    def faults(self) -> dict[str, Sequence[str]]:
        return {kind: found for kind, found in self.infractions.items() if kind != SPEED_REPORTS}


def junction_percent(entry_m: float, route_length_m: float) -> float:
    """The completion from which a failed route still counts for the Traffic_Signs ability."""
    return round(float(100 * (entry_m + INTO_JUNCTION_M) / route_length_m), 2)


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
            # Ours: the official tools get these from the map and from the agent's own log.
            "scenario_type": route.scenarios[0].type if route.scenarios else "",
            "junction_percent": outcome.junction_percent,
            "comfort": outcome.motion.comfort_percent() if outcome.motion else None,
        },
    }


def crash_record(route: RouteSpec, cause: str) -> Record:
    record = route_record(route, Outcome(0.0, {}, 0.0, "Simulation crashed", 0.0, 0.0), 0.0)
    record["meta"]["crash"] = cause
    return record


def faults_of(record: Record) -> list[str]:
    return [message for kind, found in record["infractions"].items() if kind != SPEED_REPORTS for message in found]


def was_driven(record: Record) -> bool:
    return not any(word in record["status"] for word in ("crashed", "couldn't be set up", "Started", "were invalid"))


def succeeded(record: Record) -> bool:
    return record["status"] in ("Perfect", "Completed") and not faults_of(record)


def route_id_of(record: Record) -> str:
    return str(record["route_id"]).removeprefix("RouteScenario_").rpartition("_rep")[0] or str(record["route_id"])
