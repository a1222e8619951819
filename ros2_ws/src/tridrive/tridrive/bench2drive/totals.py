"""Bench2Drive's figures over many routes: score, success, efficiency, comfort and the five abilities."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from tridrive.bench2drive.scoring import SPEED_REPORTS, Record, route_id_of, succeeded

MAX_EFFICIENCY_PERCENT = 1000.0
SIGNS = "Traffic_Signs"
_MERGES_AT_JUNCTIONS = (
    "CrossingBicycleFlow",
    "EnterActorFlow",
    *(
        f"{signals}Junction{turn}"
        for signals in ("Signalized", "NonSignalized")
        for turn in ("LeftTurn", "RightTurn", "LeftTurnEnterFlow")
    ),
)
_BRAKES_AT_JUNCTIONS = (
    "BlockedIntersection",
    "OppositeVehicleRunningRedLight",
    "OppositeVehicleTakingPriority",
    "PedestrianCrossing",
    "VehicleTurningRoute",
    "VehicleTurningRoutePedestrian",
)
ABILITIES = {
    "Merging": (
        *_MERGES_AT_JUNCTIONS,
        "HighwayCutIn",
        "HighwayExit",
        "InterurbanActorFlow",
        "InterurbanAdvancedActorFlow",
        "MergerIntoSlowTraffic",
        "MergerIntoSlowTrafficV2",
        "ParkingExit",
        "SequentialLaneChange",
    ),
    "Overtaking": (
        *(
            f"{hazard}{ways}"
            for hazard in ("Accident", "ConstructionObstacle", "HazardAtSideLane", "ParkedObstacle")
            for ways in ("", "TwoWays")
        ),
        "VehicleOpensDoorTwoWays",
    ),
    "Emergency_Brake": (
        *_BRAKES_AT_JUNCTIONS,
        "ControlLoss",
        "DynamicObjectCrossing",
        "HardBreakRoute",
        "ParkingCrossingPedestrian",
        "ParkingCutIn",
        "StaticCutIn",
    ),
    "Give_Way": ("InvadingTurn", "YieldToEmergencyVehicle"),
    SIGNS: (
        *_MERGES_AT_JUNCTIONS,
        *_BRAKES_AT_JUNCTIONS,
        "T_Junction",
        "VanillaNonSignalizedTurn",
        "VanillaNonSignalizedTurnEncounterStopsign",
        "VanillaSignalizedTurnEncounterGreenLight",
        "VanillaSignalizedTurnEncounterRedLight",
    ),
}


def scenario_type(record: Record) -> str:
    return str(record["meta"].get("scenario_type") or re.sub(r"_\d+$", "", record.get("scenario_name") or ""))


def totals(records: Sequence[Record], routes: int | None = None) -> dict[str, Any]:
    """In percent; None where the records do not say. Of `routes` routes, those with no record count as zero."""
    repetitions = Counter(map(route_id_of, records))

    def over_all_routes(values: Iterable[float]) -> float:
        weighted = (value / repetitions[route_id_of(record)] for value, record in zip(values, records, strict=True))
        return sum(weighted) / (routes or len(repetitions))

    return {
        "driving_score": over_all_routes(record["scores"]["score_composed"] for record in records),
        "success_rate": over_all_routes(100.0 * succeeded(record) for record in records),
        "route_completion": over_all_routes(record["scores"]["score_route"] for record in records),
        "efficiency": _mean(map(_efficiency_percent, records)),
        "comfort": _mean(record["meta"].get("comfort") for record in records),
        "abilities": _abilities(records),
    }


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _efficiency_percent(record: Record) -> float | None:
    reports = (re.search(r"(\d+\.?\d*)%", message) for message in record["infractions"].get(SPEED_REPORTS, ()))
    return _mean(value for report in reports if report and (value := float(report[1])) <= MAX_EFFICIENCY_PERCENT)


def needs_junction(record: Record) -> bool:
    """Whether its credit for Traffic_Signs depends on where its first junction is."""
    ran_signal = any(record["infractions"].get(kind) for kind in ("red_light", "stop_infraction"))
    moved = record["scores"]["score_route"] > 0
    return scenario_type(record) in ABILITIES[SIGNS] and moved and not succeeded(record) and not ran_signal


def _abilities(records: Sequence[Record]) -> dict[str, float | None]:
    """Success among the recorded routes of each group."""
    groups = {
        name: [record for record in records if scenario_type(record) in types] for name, types in ABILITIES.items()
    }
    rates = {name: _mean(100.0 * succeeded(record) for record in group) for name, group in groups.items()}
    open_cases = [record for record in groups[SIGNS] if needs_junction(record)]
    if any("junction_percent" not in record["meta"] for record in open_cases):
        rates[SIGNS] = None
    elif open_cases:
        passed = sum(
            bool(one["scores"]["score_route"] > (one["meta"]["junction_percent"] or 100.0)) for one in open_cases
        )
        rates[SIGNS] = 100.0 * (sum(map(succeeded, groups[SIGNS])) + passed) / len(groups[SIGNS])
    return {**rates, "mean": None if None in rates.values() else _mean(rates.values())}
