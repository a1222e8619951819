from dataclasses import replace
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from driving import EMPTY, examples, expert, follower, outcome, standing
from tridrive.bench2drive.totals import ABILITIES
from tridrive.core.errors import InputError
from tridrive.sim.expert.forecast import CELLS, TICKS
from tridrive.sim.expert.pace import choose
from tridrive.sim.expert.path import REACH_M, Path
from tridrive.sim.generation.recipes import RECIPES
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.scenarios.catalogue import BENCH2DRIVE_TYPES, LONG_TAIL, TYPES
from tridrive.sim.world import World

NO_HAZARD = {name for name, parts in TYPES.items() if not parts or name.startswith("Vanilla")} | {"ControlLoss"}
HARMLESS = {name for name, hazard in LONG_TAIL.items() if hazard.action == "drive_over"}


@pytest.fixture(scope="module", autouse=True)
def _maps():
    prepare_maps(list(examples().values()), None)


def world_of(kind, seed=0, **parameters):
    route = examples()[kind]
    given = {name: value if isinstance(value, dict) else {"value": str(value)} for name, value in parameters.items()}
    scenario = replace(route.scenarios[0], parameters={**route.scenarios[0].parameters, **given})
    return World(replace(route, scenarios=(scenario,)), EMPTY, seed)


def test_the_tables_agree_on_the_types():
    assert len(BENCH2DRIVE_TYPES) == 44
    assert set(BENCH2DRIVE_TYPES) == {name for names in ABILITIES.values() for name in names}
    assert set(TYPES) == set(RECIPES) == set(examples())


@pytest.mark.parametrize("kind", TYPES)
def test_the_expert_masters_each_type(kind, monkeypatch):
    monkeypatch.setattr("tridrive.sim.scenarios.long_tail.CLOSED_S", 8.0)
    result = outcome(world_of(kind, duration=8), expert)
    assert (result.completion_percent, result.faults) == (100, {})


def test_the_expert_crosses_a_stream_at_the_pace_with_time_to_spare():
    world = World(examples()["T_Junction"], EMPTY, 0)
    path = Path(world, world.ego)
    path.speed_limits_mps = lambda _lateral_mps2: np.full(REACH_M, 20.0)
    stream = SimpleNamespace(touched=np.zeros((TICKS, CELLS), bool), busy=np.zeros(CELLS, bool))
    stream.busy[20:40] = stream.touched[36:, 20:40] = True  # 10 to 20 m on, taken from 3.6 s; cruising clears it at 3.3
    travelled_m, _ = choose(path, stream, 6.0, np.inf, np.inf, 5.0)
    assert travelled_m[36 - 8] > 20
    assert np.diff(travelled_m).max() == pytest.approx(0.75)  # and no faster than that takes


@cache
def followers_faults(kind):
    """Up to its first, not counting red lights, which it runs whatever the hazard."""

    def faults(result):
        return set(result.faults) - {"red_light"}

    return faults(outcome(world_of(kind), follower, lambda referee: referee.events and faults(referee.outcome())))


def test_a_lane_follower_fails_most_hazards_and_every_long_tail_one():
    hazards = set(TYPES) - NO_HAZARD - HARMLESS
    failed = set(filter(followers_faults, hazards))
    assert failed >= set(LONG_TAIL) - HARMLESS
    assert not any(map(followers_faults, HARMLESS))
    assert len(failed) > 0.75 * len(hazards), hazards - failed


@pytest.mark.parametrize(
    ("kind", "fault"),
    [
        ("DynamicObjectCrossing", "collisions_pedestrian"),
        ("ConstructionObstacle", "collisions_layout"),
        ("VehicleTurningRoute", "collisions_vehicle"),
        ("YieldToEmergencyVehicle", "yield_emergency_vehicle_infractions"),
        ("VanillaNonSignalizedTurnEncounterStopsign", "stop_infraction"),
        ("OfficerStop", "stop_infraction"),
    ],
)
def test_each_hazard_gives_its_own_infraction(kind, fault):
    assert fault in followers_faults(kind)


def test_distance_and_direction_place_the_hazard():
    def place(**parameters):
        world = world_of("DynamicObjectCrossing", **parameters)
        return np.ravel(world.course.line.project(world.behaviours[0].actors[0].pose.xy))

    near, far, left = (
        place(distance=20, direction="right"),
        place(distance=35, direction="right"),
        place(direction=" Left"),
    )
    assert far[0] - near[0] == pytest.approx(15, abs=0.2)
    assert near[1] < -2 < 2 < left[1]


def test_a_flow_has_its_speed_and_gaps_and_never_runs_dry():
    world = world_of("SignalizedJunctionLeftTurn", flow_speed=13, source_dist_interval={"from": "21", "to": "24"})
    for _ in range(400):
        world.step(standing(world))
    vehicles = world.behaviours[0].actors
    assert len(vehicles) >= 3
    assert {vehicle.speed_mps for vehicle in vehicles} == {13}
    assert all(21 <= one.s_m - following.s_m <= 24 for one, following in pairwise(vehicles))


def test_riders_keep_their_speed_for_their_distance():
    world = world_of("HazardAtSideLane", bicycle_speed=9, bicycle_drive_distance=12)
    rider, speeds_mps = world.behaviours[0].actors[0], set()
    for _ in range(120):
        world.step(follower(world))
        speeds_mps.add(rider.speed_mps)
    assert (speeds_mps, rider.s_m) == ({0, 2.5}, pytest.approx(12, abs=0.3))


def test_dirt_pulls_the_car_aside():
    def drift_m(world):
        drifts = []
        while world.ego_s_m < 40:
            world.step(follower(world))
            drifts.append(world.ego_left_m)
        return np.array(drifts)

    skidding, plain = (
        drift_m(world_of("ControlLoss")),
        drift_m(World(replace(examples()["ControlLoss"], scenarios=()), EMPTY, 0)),
    )
    assert np.abs(skidding[:70] - plain[:70]).max() > 0.05


@pytest.mark.parametrize(
    ("kind", "parameters", "message"),
    [
        (
            "Accident",
            {"distance": "far"},
            "Accident_1: <distance> needs a number from 0 to 1000 for 'value', not 'far'",
        ),
        ("Accident", {"distance": "1e12"}, "<distance> needs a number"),
        ("Accident", {"direction": "up"}, "<direction> must be left or right, not 'up'"),
        ("AccidentTwoWays", {"frequency": {"from": "30"}}, "<frequency> needs a number from 1 to 1000 for 'to'"),
        ("EnterActorFlow", {"flow_speed": "0"}, "<flow_speed> needs a number from 1 to 50"),
        ("EnterActorFlow", {"end_actor_flow": {"x": "9e4", "y": "0", "z": "0"}}, "its flow cannot be laid"),
    ],
)
def test_a_bad_parameter_is_named(kind, parameters, message):
    with pytest.raises(InputError, match=message):
        world_of(kind, **parameters)


@pytest.mark.parametrize(
    ("kind", "message"),
    [("Acident", "no scenario type 'Acident'; did you mean 'Accident'"), ("PedestrianCrossing", "no junction after")],
)
def test_an_unknown_or_misplaced_type_is_refused_by_name(kind, message):
    route = examples()["SequentialLaneChange"]
    with pytest.raises(InputError, match=f"route {route.id}: .*{message}"):
        World(replace(route, scenarios=(replace(route.scenarios[0], type=kind),)), EMPTY, 0)


@pytest.mark.parametrize("kind", ["HazardAtSideLane", "ControlLoss", "OfficerStop"])
def test_a_scenario_that_has_timed_out_is_taken_away(kind, monkeypatch):
    monkeypatch.setattr("tridrive.sim.scenarios.scenario.TIMEOUT_S", 0.5)
    world = world_of(kind)
    assert outcome(world, follower).infractions["scenario_timeouts"]
    assert not any(part.actors or part.skid_rad for part in world.behaviours)
