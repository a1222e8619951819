from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from builders import TIMES_S, braking, car_at, ego_at, plan_of, pulling_away, rated, straight
from tridrive.control.checks import collision, malformed
from tridrive.control.controller import Controller
from tridrive.control.remit import Remit
from tridrive.control.supervisor import Supervisor
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, PathAction, SpeedAction, Trajectory

KEEP = Decision(SpeedAction.KEEP, PathAction.STRAIGHT)
STOP = Decision(SpeedAction.STOP, PathAction.STRAIGHT)
CHANGE_LEFT = Decision(SpeedAction.KEEP, PathAction.LEFT_CHANGE)
PROFILE = load_profile("cpu", ["supervisor.box_tolerance_m=0", "supervisor.passing_mps=0"])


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
    assert (step.source, step.reason) == ("fast", "rated smart_pending")


def test_a_fresh_slow_plan_is_published_from_where_the_car_is_now():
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
    step = cruise(straight(left_m=3.5), CHANGE_LEFT, 0.9, objects=[car_at(13.0, 1.9)])
    assert step.reason == "rated smart_lane_taken"
    assert (step.source, step.trajectory.speeds_mps[-1], step.trajectory.waypoints_m[-1, 1]) == ("fast", 0, 0)
    step = cruise(straight(left_m=3.5), CHANGE_LEFT, 0.9, objects=[car_at(10.5, 1.6)])
    assert step.reason == "rated smart_collision guided_collision"
    assert (step.source, step.trajectory.speeds_mps[-1]) == ("fast", 0)


def test_a_newer_reason_to_brake_wins():
    step = cruise(straight(), KEEP, 0.7, fast=braking())
    assert (step.source, step.reason) == ("fast", "rated smart_newer_braking")


def test_a_stale_lane_change_lives_on_as_an_offset_and_then_expires():
    step = cruise(straight(left_m=3.5), CHANGE_LEFT, 1.2)
    assert (step.source, step.guided_by, step.reason) == ("fast", "smart", "rated smart_stale")
    assert step.trajectory.waypoints_m[-1] == pytest.approx([17.4, 3.5], abs=0.15)
    assert cruise(straight(left_m=3.5), CHANGE_LEFT, 6.5).guided_by == "smart"
    assert cruise(straight(left_m=3.5), CHANGE_LEFT, 7.2).guided_by is None  # halfway at 9 m, then 22 m and 11 m back


def test_guidance_does_not_add_to_a_lane_change_that_the_fast_plan_makes():
    step = cruise(straight(left_m=3.5), CHANGE_LEFT, 1.2, fast=straight(left_m=3.5))
    assert step.trajectory.waypoints_m[:, 1].max() == pytest.approx(3.5, abs=0.15)


@pytest.mark.parametrize("decision", [STOP, None])
def test_a_stop_lives_on_as_a_speed_cap(decision):
    step = cruise(braking(), decision, 1.5)
    assert step.guided_by == "smart"
    assert step.trajectory.speeds_mps[-1] == 0


def test_an_offset_is_derived_from_waypoints_without_a_decision():
    assert cruise(straight(left_m=-3.0), None, 1.2).trajectory.waypoints_m[-1, 1] == pytest.approx(-3.0, abs=0.15)


def test_a_speed_cap_expires_once_the_next_answer_is_overdue():
    assert [cruise(braking(), STOP, time_s).guided_by for time_s in (4.9, 5.1)] == ["smart", None]


def stands(slow_trajectory, decision, reason, ticks, agent="smart", situation=""):
    """The last step, after a slow answer on the second frame."""
    supervisor = Supervisor(PROFILE)
    for tick in range(ticks):
        ego = ego_at(tick / 10, speed_mps=0.0)
        slow = [plan_of(agent, ego, slow_trajectory, decision=decision, situation=situation)] * (tick == 1)
        step = supervisor.decide(replace(rated(ego), reason=reason), ego, [plan_of("fast", ego, pulling_away()), *slow])
    return step


@pytest.mark.parametrize(("reason", "moves"), [("over_budget", False), ("no_hazard", True)])
def test_a_stop_outlasts_a_spent_budget(reason, moves):
    assert stands(straight(0.0), STOP, reason, 80).trajectory.waypoints_m.any() == moves


@pytest.mark.parametrize(
    ("reason", "steers"), [("possible_hazard", False), ("hazard", True), ("medium_complexity", True)]
)
def test_the_smart_agent_changes_no_lanes_for_a_hazard_that_is_in_doubt(reason, steers):
    step = stands(pulling_away(left_m=3.0), CHANGE_LEFT, reason, 2, situation="obstacle")
    assert (step.trajectory.waypoints_m[-1, 1] > 1) == steers


@pytest.mark.parametrize(
    ("reason", "speed_mps", "heeded"),
    [("hazard", 5.0, True), ("dwell", 5.0, False), ("dwell", 0.0, True), ("unfamiliar", 5.0, False)],
)
def test_a_moving_car_changes_no_lanes_without_an_alarm(reason, speed_mps, heeded):
    remit, ego = Remit(), ego_at(0.0, speed_mps=speed_mps)
    for seen in ("hazard", reason):
        remit.see(replace(rated(ego), reason=seen))
    assert (
        remit.covers(plan_of("deep", ego, straight(left_m=3.0), decision=CHANGE_LEFT, situation="obstacle")) == heeded
    )


@pytest.mark.parametrize(
    ("reason", "agent", "situation", "obeyed"),
    [
        ("hazard", "deep", "person", True),
        ("hazard", "deep", "light", False),
        ("hazard", "deep", "", True),
        ("possible_hazard", "smart", "obstacle", True),
        ("possible_hazard", "smart", "person", False),
        ("unfamiliar", "deep", "person", True),
        ("unfamiliar", "deep", "light", False),
        ("unfamiliar", "deep", "", True),
        ("high_complexity", "deep", "light", True),
    ],
)
def test_on_an_alarm_or_in_a_strange_scene_a_vlm_stops_the_car_only_for_a_hazard(reason, agent, situation, obeyed):
    first, later = (stands(straight(0.0), STOP, reason, ticks, agent, situation) for ticks in (2, 20))
    assert later.trajectory.waypoints_m.any() == (f"{agent}_ordinary" in first.reason) == (not obeyed)


@pytest.mark.parametrize(
    ("reason", "situation", "source"),
    [
        ("possible_hazard", "clear", "fast"),
        ("hazard", "vehicle", "fast"),
        ("hazard", "", "smart"),
        ("unfamiliar", "clear", "smart"),
        ("medium_complexity", "clear", "smart"),
    ],
)
def test_an_all_clear_leaves_the_wheel_with_the_fast_agent(reason, situation, source):
    step = stands(pulling_away(), KEEP, reason, 2, situation=situation)
    assert (step.source, step.guided_by) == (source, None)
    assert ("smart_all_clear" in step.reason) == (source == "fast")


def test_an_all_clear_is_driven_when_the_fast_agent_has_failed():
    ego = ego_at()
    answers = [plan_of("fast", ego, None), plan_of("deep", ego, straight(), decision=KEEP, situation="clear")]
    assert Supervisor(PROFILE).decide(replace(rated(ego), reason="hazard"), ego, answers).source == "deep"


def test_an_all_clear_ends_an_earlier_stop():
    supervisor, answers = Supervisor(PROFILE), [(straight(0.0), STOP, "person"), (pulling_away(), KEEP, "clear")]
    moves = []
    for tick, (trajectory, decision, situation) in enumerate(answers):
        ego = ego_at(tick / 10, speed_mps=0.0)
        slow = plan_of("deep", ego, trajectory, decision=decision, situation=situation)
        step = supervisor.decide(
            replace(rated(ego), reason="hazard"), ego, [plan_of("fast", ego, pulling_away()), slow]
        )
        moves.append(step.trajectory.waypoints_m.any())
    assert moves == [False, True]


@pytest.mark.parametrize(("objects", "source"), [([], "smart"), ([car_at(7.0, 1.0)], "fast")])
def test_a_slow_agent_moves_a_stopped_car_only_where_the_way_is_clear(objects, source):
    ego = ego_at(speed_mps=0.0)
    slow = plan_of("smart", ego, pulling_away(left_m=3.0), decision=CHANGE_LEFT)
    assert decide(Supervisor(PROFILE), ego, straight(0.0), slow, objects).source == source


def test_a_slow_agent_cannot_drive_straight_on_where_the_fast_one_waits():
    ego = ego_at(speed_mps=0.0)
    step = decide(Supervisor(PROFILE), ego, straight(0.0), plan_of("smart", ego, pulling_away(), decision=KEEP))
    assert not step.trajectory.waypoints_m.any()


DRAWING_UP = Trajectory(np.column_stack([np.cumsum([0.6, 1.5, 2.3, 2.6, 0.7, 0.0]) / 2, np.zeros(6)]))


@pytest.mark.parametrize("fast", [pulling_away(), DRAWING_UP])
@pytest.mark.parametrize(("patience", "moves"), [("3", True), ("null", False)])
def test_a_slow_agent_alone_holds_the_car_only_for_so_long(patience, moves, fast):
    supervisor = Supervisor(load_profile("cpu", [f"supervisor.patience_s={patience}"]))
    steps = []
    for tick in range(40):
        ego = ego_at(tick / 10, speed_mps=0.0)
        steps.append(decide(supervisor, ego, fast, plan_of("smart", ego, straight(0.0), decision=STOP)))
    assert not steps[29].trajectory.waypoints_m.any()
    assert steps[-1].trajectory.waypoints_m.any() == moves == ("smart_overruled" in steps[-1].reason)


CREEPING = Trajectory(np.column_stack([np.cumsum([0.6, 1.2, 0.9, 0.3, 0.0, 0.0]) / 2, np.zeros(6)]))


@pytest.mark.parametrize("waits", [straight(0.0), None])
def test_patience_counts_the_time_in_which_the_fast_agent_would_move_however_it_wavers(waits):
    supervisor, overruled_s = Supervisor(load_profile("cpu", ["supervisor.patience_s=3"])), []
    for tick in range(80):
        ego, fast = ego_at(tick / 10, speed_mps=0.0), CREEPING if tick // 10 % 2 else waits
        step = decide(supervisor, ego, fast, plan_of("smart", ego, straight(0.0), decision=STOP))
        overruled_s += [tick / 10] * ("smart_overruled" in step.reason)
    assert overruled_s[0] == pytest.approx(7.0)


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
    assert (step.source, step.reason) == (source, "rated smart_pending fast_infeasible")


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
