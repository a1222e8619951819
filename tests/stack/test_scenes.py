"""What the stack does with a scene, and without one, around a scripted perceiver."""

import math
from dataclasses import replace

import numpy as np
import pytest

from builders import (
    NANO,
    braking,
    car_at,
    ego_at,
    frame_of,
    frame_with,
    full_frame,
    observation_at,
    plan_of,
    rated,
    scene_of,
    straight,
    thing_at,
)
from tridrive.agents.advice import advice_of
from tridrive.control.supervisor import Supervisor
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Unrated
from tridrive.core.bicycle import advance
from tridrive.core.errors import InputError
from tridrive.core.faults import Fault
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, PathAction, Percept, Source, SpeedAction, View
from tridrive.core.weights import SIMULATOR_DOMAIN, weight_files, weight_settings
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.boxes import build_fast
from tridrive.stack.host import LocalHost

BLIND = "fast.planner=constant_velocity"


class Sees:
    """Things that stand in the odometry frame, on a road along its x axis."""

    def __init__(self, *things):
        self._things = things

    def see(self, frame):
        assert frame.views[View.WINDOWS]
        seen = [one.box_base.centre.seen_from(frame.ego.pose_odom) for one in self._things]
        return scene_of(frame.ego, *(thing_at(pose.x_m, pose.y_m) for pose in seen))


def drive(perceiver, *overrides, seconds=7.0):
    profile = load_profile("cpu", ["routing.agent=fast", *overrides])
    agents = {Source.FAST: build_fast(profile)}
    host, ego = LocalHost(profile, Coordinator(profile.routing, Unrated()), agents, perceiver), ego_at()
    steps = []
    for tick in range(round(10 * seconds)):
        step, control = host.step(replace(observation_at(tick / 10), ego=ego))
        steps.append(step)
        ego = advance(ego, control, profile.vehicle, 0.1)
    return steps


def test_the_default_fast_agent_plans_from_the_scene(profile):
    last = drive(Sees(thing_at(35.0)), seconds=12)[-1]
    (plan,), gap_m = last.answers, 35.0 - 0.75 - profile.vehicle.front_m - last.ego.pose_odom.x_m
    assert (last.source, last.ego.speed_mps < 0.2, 4 < gap_m < 10) == ("fast", True, True)
    assert ("unknown thing" in plan.reasoning, len(plan.road_m) > 2) == (True, True)


@pytest.mark.parametrize(
    ("setting", "replaying", "speed_mps"), [("null", False, 8), ("null", True, 5), (3, True, 3), (0, False, 0)]
)
def test_the_cruising_speed_is_set_or_usual_or_the_recorded_cars(setting, replaying, speed_mps):
    agent = build_fast(load_profile("cpu", [f"fast.cruise_mps={setting}"]), replaying=replaying)
    frame = replace(full_frame(observation_at(0.0, speed_mps=5.0)), scene=scene_of(ego_at()))
    assert agent.plan(frame).trajectory.speeds_mps[-1] == pytest.approx(speed_mps, abs=1.0)


def test_a_planner_that_sees_nothing_does_not_touch_what_the_scene_holds(profile):
    steps = drive(Sees(thing_at(30.0)), BLIND)
    assert any("fast_collision" in step.reason for step in steps)
    assert steps[-1].ego.pose_odom.x_m + profile.vehicle.front_m < 30.0 - 0.75 + profile.supervisor.box_tolerance_m


@pytest.mark.parametrize(
    ("own", "seen", "source"),
    [([car_at(12.0)], [], "stop"), ([], [thing_at(12.0)], "stop"), ([], [thing_at(12.0, score=0.3)], "fast")],
)
def test_the_fast_agents_objects_join_the_scenes(profile, own, seen, source):
    ego = ego_at()
    plan, percept = plan_of("fast", ego, straight(), objects=own), Percept(frame_of(ego), ego, scene_of(ego, *seen))
    assert Supervisor(profile).decide(rated(ego), ego, [plan], (), percept).source == source


@pytest.mark.parametrize("planner", ["built_in", "constant_velocity"])
def test_it_stops_while_perception_is_dead(planner):
    steps = drive(Sees(), f"fast.planner={planner}", "faults=[perception:dead@1-4]", seconds=4.5)
    assert [step.source for step in steps[9:41]] == ["fast", *["stop"] * 30, "fast"]
    assert ("perception_failed" in steps[10].reason, steps[39].ego.speed_mps, steps[40].faults) == (True, 0.0, ())


def test_a_scene_that_is_not_finite_is_no_empty_road():
    (step,) = drive(Sees(thing_at(math.nan)), BLIND, seconds=0.1)
    assert (step.source, step.scene, "not finite" in step.faults[0].detail) == ("stop", None, True)


def live(profile, seen_ticks, ticks, period_s=0.1):
    """With a fast plan on every frame, and a scene on some."""
    arbiter, steps = Arbiter(profile, lockstep=False, perceives=True), []
    for tick in range(ticks):
        ego = ego_at(tick * period_s, 6 * tick * period_s)
        if tick in seen_ticks:
            arbiter.see(Percept(replace(frame_of(ego), number=tick), ego, scene_of(ego), compute_s=0.25))
        arbiter.hear(plan_of("fast", ego, straight()))
        steps.append(arbiter.step(rated(ego), ego))
    return [(step.source, *(fault.code for fault in step.faults)) for step in steps]


def test_live_the_car_stops_before_the_first_scene_and_after_the_last(profile):
    expected = [("stop", "perception_missing")] * 2 + [("fast",)] * 12 + [("stop", "perception_stale")]
    assert live(profile, {2, 3}, 15) == expected


def test_live_a_slow_machine_skips_frames_and_says_so_until_it_keeps_up(profile):
    expected = [("fast",)] * 3 + [("fast", "perception_slow")] * 24 + [("fast",)] * 3
    assert live(profile, {0, 3, *range(6, 30)}, 30) == expected


def test_a_scene_of_slow_input_stays_fresh_for_longer(profile):
    assert [one[0] for one in live(profile, {0, 1, 2}, 6, period_s=1.0)] == ["fast"] * 5 + ["stop"]


def test_only_the_want_of_a_scene_stops_the_car_and_not_an_idle_nodes_death():
    assert [Fault("perception", kind).stops for kind in ("stale", "slow", "dead")] == [True, False, False]


@pytest.mark.parametrize(
    ("origin", "settings", "obeyed"),
    [
        (SIMULATOR_DOMAIN, [], True),
        (SIMULATOR_DOMAIN, ["supervisor.obey_slow_agents=false"], False),
        ("", [], False),
        ("CARLA", [], False),
        ("", ["supervisor.obey_slow_agents=true"], True),
        ("", ["routing.agent=smart"], True),
        ("", ["smart.planner=constant_velocity", "deep.planner=constant_velocity"], True),
    ],
)
def test_vlms_of_the_simulator_do_not_drive_on_other_cameras_unless_the_user_chooses(origin, settings, obeyed):
    arbiter, ego = Arbiter(load_profile("cpu", settings), lockstep=False), ego_at()
    slow = plan_of("smart", ego, braking(), decision=Decision(SpeedAction.STOP, PathAction.STRAIGHT))
    slow, rating = replace(slow, advice=advice_of(slow, frame_with(ego))), rated(ego, "smart", ["smart", "fast"])
    arbiter.expect(rating)
    for plan in (plan_of("fast", ego, straight()), slow):
        arbiter.hear(plan)
    step = arbiter.step(rating, ego, origin=origin)
    assert ("smart_not_obeyed" not in step.reason, step.complexity, step.answers[0]) == (obeyed, rating, slow)
    assert np.array_equal(step.trajectory.waypoints_m, straight().waypoints_m) != obeyed


@pytest.mark.parametrize(
    ("overrides", "boxes"),
    [
        ([], {"perception"}),
        (["supervisor.enabled=false"], {"perception"}),
        ([f"fast.weights={NANO}"], {"perception", "fast"}),
        ([f"fast.weights={NANO}", "supervisor.enabled=false", "routing.agent=fast"], {"fast"}),
        ([f"fast.weights={NANO}", "perception.weights=null"], {"fast"}),
        ([BLIND, "supervisor.enabled=false"], {"perception"}),
    ],
)
def test_perception_runs_where_something_reads_its_scene(overrides, boxes):
    assert weight_settings(load_profile("cpu", overrides)).keys() & {"perception", "fast"} == boxes


def test_the_scene_planner_is_refused_without_perception():
    with pytest.raises(InputError, match="the scene planner and the factors need a scene"):
        weight_files(load_profile("cpu", ["perception.weights=null"]))


@pytest.mark.parametrize(
    ("overrides", "uses_scpvit"),
    [
        ([], False),
        (["coordinator.kind=scpvit"], True),
        (["coordinator.weights=mine.safetensors"], True),
        ([f"fast.weights={NANO}", "perception.weights=null"], True),
    ],
)
def test_scpvit_rates_where_it_is_named_or_there_is_no_scene(overrides, uses_scpvit):
    assert load_profile("cpu", overrides).uses_scpvit == uses_scpvit
