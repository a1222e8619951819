import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from builders import TIMES_S, braking, car_at, ego_at, plan_of, pulling_away, rated, straight
from tridrive.control.checks import collision, malformed
from tridrive.control.controller import Controller
from tridrive.control.supervisor import Supervisor
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, PathAction, SpeedAction, Trajectory

KEEP = Decision(SpeedAction.KEEP, PathAction.STRAIGHT)
PROFILE = load_profile("cpu", ["supervisor.box_tolerance_m=0", "routing.agent=smart"])


def decide(supervisor, ego, fast, slow=None, objects=()):
    answers = [plan_of("fast", ego, fast, objects=tuple(objects)), *([slow] if slow else [])]
    return supervisor.decide(rated(ego, "smart"), ego, answers)


def cruise(slow_trajectory, decision, until_s, fast=None, objects=()):
    """At 6 m/s. The slow plan is of time 0 and arrives at 0.5 s; the last frame gets `fast` and `objects`."""
    supervisor, slow = Supervisor(PROFILE), plan_of("smart", ego_at(), slow_trajectory, decision=decision)
    last = round(10 * until_s)
    for tick in range(last):
        decide(supervisor, ego_at(tick / 10, 0.6 * tick), straight(), slow if tick == 5 else None)
    return decide(supervisor, ego_at(until_s, 6 * until_s), fast or straight(), slow if last == 5 else None, objects)


def test_the_fast_agent_drives_while_the_vlm_thinks():
    step = cruise(straight(), KEEP, 0.3)
    assert (step.source, step.reason) == ("fast", "rated")


def test_a_forced_slow_agents_fresh_plan_is_published_from_where_the_car_is_now():
    step = cruise(straight(5.0), KEEP, 0.5)
    assert (step.source, step.plan_age_s) == ("smart", 0.5)
    assert step.trajectory.waypoints_m == pytest.approx(straight(5.0).waypoints_m)


@pytest.mark.parametrize(
    ("trajectory", "reason"),
    [
        (None, "smart_failed"),
        (Trajectory(np.full((6, 2), np.nan)), "smart_not_finite"),
        (Trajectory(np.full((6, 2), np.inf)), "smart_not_finite"),
        (straight(15.0), "smart_infeasible"),
        (straight(-3.0), "smart_infeasible"),
        (Trajectory(np.column_stack([6 * TIMES_S, [2, -2, 2, -2, 2, -2]])), "smart_infeasible"),
        (straight(left_m=3.0), "smart_off_path"),
    ],
)
def test_a_bad_slow_plan_gives_way_to_the_fast_one(trajectory, reason):
    step = cruise(trajectory, KEEP, 0.5)
    assert (step.source, step.guided_by, step.reason) == ("fast", None, f"rated {reason}")


def test_a_slow_plan_is_checked_again_against_newer_detections():
    step = cruise(straight(), KEEP, 0.9, fast=straight(left_m=0.6), objects=[car_at(16.0, -1.6)])
    assert (step.source, step.reason) == ("fast", "rated smart_collision")


@pytest.mark.parametrize(("fast", "source"), [(straight(), "fast"), (None, "smart")])
def test_unless_it_is_forced_a_slow_plan_drives_only_for_want_of_a_fast_one(profile, fast, source):
    ego = ego_at()
    assert decide(Supervisor(profile), ego, fast, plan_of("smart", ego, straight(5.0), decision=KEEP)).source == source


def test_a_newer_reason_to_brake_wins():
    step = cruise(straight(), KEEP, 0.7, fast=braking())
    assert (step.source, step.reason) == ("fast", "rated smart_newer_braking")


def test_a_slow_agent_cannot_drive_straight_on_where_the_fast_one_waits():
    ego = ego_at(speed_mps=0.0)
    step = decide(Supervisor(PROFILE), ego, straight(0.0), plan_of("smart", ego, pulling_away(), decision=KEEP))
    assert not step.trajectory.waypoints_m.any()


def test_without_good_plans_it_keeps_the_last_one_and_then_stops():
    supervisor = Supervisor(PROFILE)
    steps = [decide(supervisor, ego_at(tick / 10, 0.6 * tick), None if tick else straight()) for tick in range(12)]
    assert [step.source for step in steps] == ["fast", *["previous"] * 10, "stop"]
    assert steps[-1].reason.endswith("fast_failed previous_stale")
    assert steps[-1].trajectory.speeds_mps[-1] == 0


def test_it_stops_short_of_an_object_that_every_plan_runs_through():
    step = cruise(straight(), KEEP, 0.6, objects=[car_at(9.5)])
    assert (step.source, step.reason) == ("stop", "rated smart_collision fast_collision previous_collision")
    assert step.trajectory.waypoints_m[-1, 0] + PROFILE.vehicle.front_m < 9.5 - 2.25


@pytest.mark.parametrize(
    ("found", "fault"),
    [
        (car_at(12.0), "collision"),
        (car_at(12.0, velocity=(6.0, 0.0)), None),
        (car_at(12.0, 3.5), None),
        (car_at(12.0, 8.0, velocity=(0.0, -5.0)), "collision"),
        (car_at(-5.0, velocity=(12.0, 0.0)), None),
    ],
)
def test_the_collision_check_follows_moving_objects(found, fault):
    assert collision(straight(), [found], PROFILE.vehicle, 2.0) == fault


@pytest.mark.parametrize(("left_m", "source"), [(1.7, "fast"), (1.5, "stop")])
def test_a_plan_may_graze_a_box_by_the_tolerance(profile, left_m, source):
    assert decide(Supervisor(profile), ego_at(), straight(), objects=[car_at(12.0, left_m)]).source == source


@pytest.mark.parametrize(("radius_m", "source"), [(3.3, "fast"), (1.5, "stop")])
def test_a_turn_that_is_a_little_too_tight_is_rounded_off(radius_m, source):
    turns = np.minimum(TIMES_S**2 / radius_m, 1.2)
    straight_m = TIMES_S**2 - turns * radius_m
    turn = radius_m * np.column_stack([np.sin(turns), 1 - np.cos(turns)]) + np.outer(
        straight_m, [np.cos(1.2), np.sin(1.2)]
    )
    step = decide(Supervisor(PROFILE), ego_at(speed_mps=0.0), Trajectory(turn))
    assert (step.source, step.reason) == (source, "rated fast_infeasible")


def test_slow_input_is_not_stale():
    supervisor = Supervisor(PROFILE)
    for second in range(3):
        decide(supervisor, ego_at(second, 6 * second), straight())
    slow = plan_of("smart", ego_at(1, 6), straight(), decision=KEEP)
    assert decide(supervisor, ego_at(3, 18), straight(), slow).source == "smart"


any_trajectory = st.one_of(
    st.none(),
    st.builds(straight, st.floats(0, 9), st.floats(-5, 5)),
    st.builds(braking, st.floats(0, 9), st.floats(1, 9)),
    arrays(float, (6, 2), elements=st.floats()).map(Trajectory),
    arrays(float, (6, 2), elements=st.floats(-1, 1)).map(Trajectory),
)
any_objects = st.lists(st.builds(car_at, st.floats(-10, 30), st.floats(-5, 5)), max_size=2)
any_decision = st.none() | st.builds(Decision, st.sampled_from(SpeedAction), st.sampled_from(PathAction))


@given(
    st.floats(0, 9),
    st.lists(st.tuples(any_trajectory, st.booleans(), any_trajectory, any_decision, any_objects), max_size=5),
)
def test_whatever_the_agents_say_the_output_is_drivable(speed_mps, frames):
    supervisor = Supervisor(PROFILE)
    for tick, (fast, answers, slow, decision, objects) in enumerate(frames):
        ego = ego_at(0.4 * tick, 0.4 * tick * speed_mps, speed_mps)
        step = decide(
            supervisor, ego, fast, plan_of("smart", ego, slow, decision=decision) if answers else None, objects
        )
        assert np.isfinite(step.trajectory.waypoints_m).all()
        assert np.isfinite(Controller(PROFILE.vehicle).follow(step.trajectory, speed_mps)).all()
        if step.source != "stop":
            assert collision(step.trajectory, objects, PROFILE.vehicle, 2.0) is None
        if step.source == "fast":
            assert malformed(step.trajectory, speed_mps, PROFILE.vehicle) is None
        if step.source in ("previous", "stop"):
            assert "fast_" in step.reason
