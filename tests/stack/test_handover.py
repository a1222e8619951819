"""The whole stack in the simulator, on the true scene, with scripted slow agents."""

from dataclasses import replace
from pathlib import Path

import pytest
from long_tail import Rule, without_pictures

from builders import straight
from driving import examples, outcome
from tridrive.bench2drive.routes import read_routes
from tridrive.core.profiles import load_profile
from tridrive.core.records import SLOW_AGENTS, Decision, PathAction, Plan, Source, SpeedAction, View
from tridrive.sim.true_scene import TrueScenes
from tridrive.sim.world import World
from tridrive.stack.boxes import build_fast

ROCKS, OFFICER = read_routes(Path(__file__).parents[1] / "hazards.xml")


def lasting(route, seconds):
    (scenario,) = route.scenarios
    parameters = {**scenario.parameters, "duration": {"value": str(seconds)}}
    return replace(route, scenarios=(replace(scenario, parameters=parameters),))


def drive(route, slow, *overrides):
    """Its infractions, or why it failed; and the world afterwards."""
    profile = load_profile("cpu", ["sim.traffic=0", "sim.rate_hz=5", *overrides])
    world = World(route, profile, 0)
    agent = Rule(slow, world) if isinstance(slow, str) else slow
    agents = {Source.FAST: build_fast(profile), **dict.fromkeys(SLOW_AGENTS, agent)}
    stack = without_pictures(world, profile, agents, TrueScenes(world))
    result = outcome(world, lambda _: stack()[1], until=lambda referee: referee.events)
    return list(result.faults) or result.failure or "clean", world


class SeesThePersonOnce:
    """As a model that wavers: one stop for a person, and then a clear road."""

    view, asked = View.FAST, 0

    def plan(self, frame):
        self.asked += 1
        speed, situation = (SpeedAction.STOP, "person") if self.asked == 1 else (SpeedAction.ACCELERATE, "clear")
        decision = Decision(speed, PathAction.STRAIGHT)
        return Plan(Source.DEEP, frame.id, frame.ego, straight(frame.ego.speed_mps), decision, situation=situation)


@pytest.mark.parametrize("latency_s", [0.5, 5.4])
def test_advice_takes_the_car_round_what_it_would_stand_before_alone(latency_s):
    assert drive(ROCKS, "truth", f"routing.latency_s={latency_s}")[0] == "clean"


def test_without_advice_it_neither_touches_nor_passes_an_unknown_thing():
    result, world = drive(ROCKS, "truth", "routing.agent=fast", "sim.time_limit_s=25")
    assert (result, abs(world.ego_left_m) < 0.5) == ("TickRuntime", True)


def test_clear_answers_and_long_waiting_do_not_take_the_car_past_an_officer():
    result, world = drive(lasting(OFFICER, 70), slow := SeesThePersonOnce())
    assert (result, world.time_s > 70, slow.asked > 5) == ("clean", True, True)


def test_a_lowered_boom_is_waited_for_however_long_it_stays():
    assert drive(lasting(examples()["ClosedRoad"], 40), "truth")[0] == "clean"


@pytest.mark.parametrize(
    ("kind", "rule", "result"),
    [
        ("LockedGate", "go_round", ["stop_infraction"]),
        ("FlaggerStop", "go_round", ["stop_infraction"]),
        ("FallenTree", "wait", "TickRuntime"),
    ],
)
def test_no_fixed_rule_masters_the_long_tail(kind, rule, result):
    assert drive(lasting(examples()[kind], 60), rule, "sim.time_limit_s=30")[0] == result
