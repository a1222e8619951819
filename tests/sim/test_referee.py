from dataclasses import replace

import pytest

from driving import EMPTY, beside_route, demo_route, examples, expert, follower, outcome, standing
from tridrive.bench2drive.scoring import SPEED_REPORTS, route_record
from tridrive.bench2drive.totals import totals
from tridrive.core.profiles import load_profile
from tridrive.core.records import Control
from tridrive.sim.world import World

PLAIN = replace(demo_route(), scenarios=())


def creeping(world):
    """Moves just enough not to count as blocked."""
    return Control(None, 0.0, 0.75 if round(world.time_s * 5) % 200 == 0 else -1.0)


def test_a_red_light_counts_and_a_green_one_does_not():
    ran_red = ("red_light" in outcome(World(PLAIN, EMPTY, seed), follower).faults for seed in range(8))
    first = next(ran_red)
    assert any(later != first for later in ran_red)


def test_one_thing_is_hit_once():
    assert len(outcome(World(examples()["BlockedIntersection"], EMPTY, 0), follower).faults["collisions_vehicle"]) == 1


def test_leaving_the_road_is_scored_and_then_ends_the_route():
    assert outcome(World(PLAIN, EMPTY, 0), beside_route(-5.0)).outside_percent > 50
    strayed = outcome(World(PLAIN, EMPTY, 0), lambda world: Control(None, 0.0, 1.0))
    assert (strayed.failure, "route_dev" in strayed.faults) == ("Agent deviated from the route", True)


def test_the_oncoming_lane_is_an_infraction_unless_the_scenario_needs_it():
    route = examples()["ParkedObstacleTwoWays"]
    assert outcome(World(replace(route, scenarios=()), EMPTY, 0), beside_route(3.3)).outside_percent > 80
    assert outcome(World(route, EMPTY, 0), beside_route(3.3)).outside_percent < 35


def test_standing_and_creeping_end_the_route():
    slow = ["sim.traffic=0", "sim.rate_hz=5"]
    stood = outcome(World(PLAIN, EMPTY, 0), standing)
    assert (stood.failure, stood.duration_s) == ("Agent got blocked", pytest.approx(60.1))
    crept = outcome(World(PLAIN, load_profile("cpu", slow), 0), creeping)
    assert (crept.failure, crept.duration_s) == ("TickRuntime", pytest.approx(200))


def test_without_the_tick_limit_the_scenario_and_then_the_route_time_out():
    world = World(
        examples()["ParkingExit"], load_profile("cpu", ["sim.traffic=0", "sim.rate_hz=5", "sim.time_limit_s=null"]), 0
    )
    result = outcome(world, creeping)
    assert (result.failure, result.duration_s) == ("Agent timed out", pytest.approx(300, abs=2))
    assert {"scenario_timeouts", "route_timeout"} <= set(result.faults)
    assert not world.actors


def test_efficiency_and_comfort_tell_drivers_apart(profile):
    def figures(driver):
        result = outcome(World(examples()["SequentialLaneChange"], profile, 0), driver)
        assert len(result.infractions[SPEED_REPORTS]) == 20
        return totals([route_record(PLAIN, result, 0.0)])

    def jerky(world):
        return replace(follower(world), acceleration_mps2=3.0 if world.time_s % 1.5 < 0.7 else -6.0)

    smooth, rough = figures(expert), figures(jerky)
    assert rough["efficiency"] < smooth["efficiency"] / 2
    assert rough["comfort"] < 5 < 20 < smooth["comfort"]
