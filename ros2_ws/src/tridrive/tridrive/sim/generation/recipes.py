"""For each scenario type: the site that it needs, and the ranges of its parameters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tridrive.core.records import Action, Command
from tridrive.sim.generation import sites
from tridrive.sim.generation.sites import Parameters, Rng, Site, junction, merge, road
from tridrive.sim.scenarios.catalogue import LONG_TAIL
from tridrive.sim.scenarios.long_tail import LONGEST_WAIT_S

Draw = Sequence[Any]
"""The range of a number; the ranges of an interval's two ends; or a list of words."""


@dataclass(frozen=True)
class Recipe:
    site: Site
    draws: dict[str, Draw] = field(default_factory=dict)

    def parameters(self, rng: Rng) -> Parameters:
        def number(lowest: float, highest: float) -> str:
            return f"{rng.uniform(lowest, highest):.{0 if highest > 1 else 2}f}"

        drawn = {}
        for name, draw in self.draws.items():
            first, second = draw[0], draw[-1]
            if isinstance(draw, list):
                drawn[name] = {"value": str(rng.choice(draw))}
            elif isinstance(first, tuple):
                drawn[name] = {"from": number(*first), "to": number(*second)}
            else:
                drawn[name] = {"value": number(first, second)}
        return drawn


_LEFT, _RIGHT, _TURNS = (Command.LEFT,), (Command.RIGHT,), (Command.LEFT, Command.RIGHT)
_ANY_WAY = (*_TURNS, Command.STRAIGHT)
_LIGHT, _NO_LIGHT, _ANY_SIGNAL = ("light",), (None, "stop", "yield"), (None, "stop", "yield", "light")
_CLOSE = (10, 26)

_AHEAD: dict[str, Draw] = {"distance": (36, 48)}
_ONE_WAY = Recipe(road(sites.second_lane, either_side=True, clear_m=90), {**_AHEAD, "speed": (35, 60)})
_TWO_WAYS = Recipe(road(sites.two_ways, clear_m=90), {**_AHEAD, "frequency": ((30, 70), (110, 200))})
_RIDERS: dict[str, Draw] = {**_AHEAD, "bicycle_speed": (6, 12), "bicycle_drive_distance": (40, 115)}
_WALKER: dict[str, Draw] = {**_AHEAD, "crossing_angle": (0, 12)}
_TOWN_FLOW: dict[str, Draw] = {"flow_speed": (8, 12), "source_dist_interval": ((15, 24), (25, 36))}
_SLOW_FLOW: dict[str, Draw] = {"flow_speed": (8, 11), "source_dist_interval": ((11, 17), (30, 42))}
_FAST_FLOW: dict[str, Draw] = {"flow_speed": (10, 17), "source_dist_interval": ((15, 28), (30, 45))}
_RURAL_FLOW: dict[str, Draw] = {"flow_speed": (14, 18), "source_dist_interval": ((36, 54), (75, 100))}
_VARIED: dict[str, Draw] = {"distance": (26, 56)}
_LONG_TAIL = {
    Action.GO_ROUND: Recipe(
        road(sites.way_round, either_side=True, clear_m=90),
        {**_VARIED, "speed": (25, 45), "frequency": ((70, 110), (180, 260))},
    ),
    Action.WAIT: Recipe(road(sites.kerbside_with_way_round, clear_m=80), {**_VARIED, "duration": (5, LONGEST_WAIT_S)}),
    Action.DRIVE_OVER: Recipe(road(sites.any_road, clear_m=80), _VARIED),
}

RECIPES = {
    "Accident": _ONE_WAY,
    "AccidentTwoWays": _TWO_WAYS,
    "BlockedIntersection": Recipe(junction(_ANY_SIGNAL, _TURNS)),
    "ConstructionObstacle": _ONE_WAY,
    "ConstructionObstacleTwoWays": _TWO_WAYS,
    "ControlLoss": Recipe(road(sites.any_road, clear_m=90)),
    "CrossingBicycleFlow": Recipe(
        sites.cycle_lane, {"flow_speed": (8, 12), "source_dist_interval": ((5, 15), (25, 30))}
    ),
    "DynamicObjectCrossing": Recipe(
        road(sites.kerbside, either_side=True, clear_m=70),
        {
            **_WALKER,
            "blocker_model": [f"static.prop.{name}" for name in ("advertisement", "container", "vendingmachine")],
        },
    ),
    "EnterActorFlow": Recipe(sites.joining(junction(_LIGHT, _ANY_WAY)), _FAST_FLOW),
    "HardBreakRoute": Recipe(road(sites.any_road, clear_m=70, trigger_m=(10, 35))),
    "HazardAtSideLane": Recipe(road(sites.second_lane), {**_RIDERS, "speed": (30, 60)}),
    "HazardAtSideLaneTwoWays": Recipe(road(sites.two_ways), {**_RIDERS, "frequency": (75, 100)}),
    "HighwayCutIn": Recipe(merge(on_ramp=False, as_flow=False)),
    "HighwayExit": Recipe(sites.exit_ramp, _FAST_FLOW),
    "InterurbanActorFlow": Recipe(sites.exit_ramp, _RURAL_FLOW),
    "InterurbanAdvancedActorFlow": Recipe(merge(on_ramp=True), _RURAL_FLOW),
    "InvadingTurn": Recipe(road(sites.two_ways, clear_m=90), {"distance": (50, 60), "offset": (0.15, 0.45)}),
    "MergerIntoSlowTraffic": Recipe(merge(on_ramp=True), _SLOW_FLOW),
    "MergerIntoSlowTrafficV2": Recipe(merge(on_ramp=False), _SLOW_FLOW),
    "NonSignalizedJunctionLeftTurn": Recipe(junction(_NO_LIGHT, _LEFT), _TOWN_FLOW),
    "NonSignalizedJunctionLeftTurnEnterFlow": Recipe(junction(_NO_LIGHT, _LEFT), _TOWN_FLOW),
    "NonSignalizedJunctionRightTurn": Recipe(junction(_NO_LIGHT, _RIGHT), _TOWN_FLOW),
    "OppositeVehicleRunningRedLight": Recipe(junction(_LIGHT, _ANY_WAY), {"direction": ["left", "right", "opposite"]}),
    "OppositeVehicleTakingPriority": Recipe(junction(_NO_LIGHT, _ANY_WAY), {"direction": ["left", "right"]}),
    "ParkedObstacle": _ONE_WAY,
    "ParkedObstacleTwoWays": _TWO_WAYS,
    "ParkingCrossingPedestrian": Recipe(road(sites.parking, either_side=True, clear_m=70), _WALKER),
    "ParkingCutIn": Recipe(road(sites.parking, either_side=True, clear_m=70)),
    "ParkingExit": Recipe(
        road(sites.parking, clear_m=60, trigger_m=(0, 0)),
        {"front_vehicle_distance": (9, 14), "behind_vehicle_distance": (8, 12)},
    ),
    "PedestrianCrossing": Recipe(junction(_ANY_SIGNAL, _ANY_WAY)),
    "SequentialLaneChange": Recipe(sites.two_lane_changes),
    "SignalizedJunctionLeftTurn": Recipe(junction(_LIGHT, _LEFT), _TOWN_FLOW),
    "SignalizedJunctionLeftTurnEnterFlow": Recipe(junction(_LIGHT, _LEFT), _TOWN_FLOW),
    "SignalizedJunctionRightTurn": Recipe(junction(_LIGHT, _RIGHT), _TOWN_FLOW),
    "StaticCutIn": Recipe(road(sites.standing_lane, either_side=True, clear_m=110), _AHEAD),
    "T_Junction": Recipe(junction(_ANY_SIGNAL, _ANY_WAY, (25, 60))),
    "VanillaNonSignalizedTurn": Recipe(junction((None, "yield"), _TURNS, _CLOSE)),
    "VanillaNonSignalizedTurnEncounterStopsign": Recipe(junction(("stop",), _TURNS, _CLOSE)),
    "VanillaSignalizedTurnEncounterGreenLight": Recipe(junction(_LIGHT, _TURNS, _CLOSE)),
    "VanillaSignalizedTurnEncounterRedLight": Recipe(junction(_LIGHT, _TURNS, _CLOSE)),
    "VehicleOpensDoorTwoWays": Recipe(
        road(sites.parking_and_two_ways, clear_m=75), {**_AHEAD, "frequency": ((30, 40), (85, 100))}
    ),
    "VehicleTurningRoute": Recipe(junction(_ANY_SIGNAL, _TURNS)),
    "VehicleTurningRoutePedestrian": Recipe(junction(_ANY_SIGNAL, _TURNS)),
    "YieldToEmergencyVehicle": Recipe(road(sites.standing_lane, either_side=True, clear_m=90), {"distance": (25, 32)}),
    **{name: _LONG_TAIL[hazard.action] for name, hazard in LONG_TAIL.items()},
}
