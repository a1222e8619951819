"""A lane change under guidance, driven to its end on a straight road along x."""

from dataclasses import replace

import numpy as np
import pytest

from builders import TIMES_S, braking, car_at, ego_at, plan_of, pulling_away, rated, straight
from tridrive.control.controller import Controller
from tridrive.control.supervisor import Supervisor
from tridrive.core.bicycle import advance
from tridrive.core.faults import Fault
from tridrive.core.geometry import Box, Pose, smoothstep
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, PathAction, SpeedAction, Trajectory

LEFT, RIGHT = (Decision(SpeedAction.KEEP, path) for path in (PathAction.LEFT_CHANGE, PathAction.RIGHT_CHANGE))
STOP = Decision(SpeedAction.STOP, PathAction.STRAIGHT)
AHEAD_M = np.arange(2.0, 41.0, 2.0)
VEHICLE = load_profile().vehicle


def towards(ego, lane_y_m, ahead_m):
    x_m, y_m = ego.pose_odom.xy
    return ego.pose_odom.to_child(np.column_stack([x_m + ahead_m, y_m + (lane_y_m - y_m) * smoothstep(ahead_m / 12)]))


def keeps_lane(ego):
    return {"trajectory": Trajectory(towards(ego, 0.0, 6 * TIMES_S)), "road_m": towards(ego, 0.0, AHEAD_M)}


def drive(fast, slow, seconds, *overrides, speed_mps=6.0, faults=(), reason=None, situation="", hazard_m=None):
    """`slow` maps the tick of a request to the ticks that its answer takes, and to a function of the ego."""
    profile = load_profile("cpu", overrides)
    supervisor, ego, due, steps = Supervisor(profile), ego_at(speed_mps=speed_mps), {}, []
    for tick in range(10 * seconds):
        if tick in slow:
            trajectory, decision = slow[tick][1](ego)
            due[tick + slow[tick][0]] = plan_of("deep", ego, trajectory, decision=decision, situation=situation)
        answers = [plan_of("fast", ego, **fast(ego)), *([due[tick]] if tick in due else [])]
        rating = rated(ego, asked=["deep"] * (tick in slow))
        if hazard_m and not (seen_m := ego.pose_odom.to_child(hazard_m))[0] <= 4:
            rating = replace(rating, hazard_base_m=tuple(seen_m))
        steps.append(supervisor.decide(replace(rating, reason=reason(ego)) if reason else rating, ego, answers, faults))
        ego = advance(ego, Controller(profile.vehicle).control(steps[-1]), profile.vehicle, 0.1)
    return steps


def out(ego):
    return Trajectory(towards(ego, 3.5, 6 * TIMES_S)), LEFT


def lefts_m(steps):
    return np.array([step.ego.pose_odom.y_m for step in steps])


def test_it_keeps_to_the_next_lane_though_the_fast_planner_loses_the_road_while_askew():
    def follows_its_nose(ego):
        askew = abs(ego.pose_odom.yaw_rad) > 0.1
        return (
            {"trajectory": straight(), "road_m": np.column_stack([AHEAD_M, 0 * AHEAD_M])} if askew else keeps_lane(ego)
        )

    found_m = lefts_m(drive(follows_its_nose, {0: (5, out), 8: (5, out)}, 9))
    assert found_m.max() == pytest.approx(3.5, abs=0.35)
    assert found_m[-1] == pytest.approx(0.0, abs=0.3)


def test_a_late_plan_for_the_way_back_is_no_move_to_the_other_side():
    def back(ego):
        return Trajectory(towards(ego, 0.0, 6 * TIMES_S)), RIGHT

    def adopts_the_next_lane_for_a_while(ego):
        lane_y_m = 3.5 * (15 < ego.pose_odom.x_m < 34) + 1.2 * (34 <= ego.pose_odom.x_m < 48)
        return {"trajectory": keeps_lane(ego)["trajectory"], "road_m": towards(ego, lane_y_m, AHEAD_M)}

    found_m = lefts_m(drive(adopts_the_next_lane_for_a_while, {0: (5, out), 35: (15, back)}, 12))
    assert found_m.max() > 3.0
    assert found_m.min() > -0.4


@pytest.mark.parametrize(("passing_mps", "top_mps"), [(8, 8.0), (0, 6.0)])
def test_it_hurries_only_in_the_next_lane(passing_mps, top_mps):
    speeds_mps = [
        step.ego.speed_mps for step in drive(keeps_lane, {0: (5, out)}, 10, f"supervisor.passing_mps={passing_mps}")
    ]
    assert (max(speeds_mps), speeds_mps[-1]) == pytest.approx((top_mps, 6.0), abs=0.3)


def test_the_fast_planner_s_braking_wins_over_the_hurry():
    def brakes_beside_it(ego):
        return keeps_lane(ego) | ({"trajectory": braking(ego.speed_mps)} if ego.pose_odom.x_m > 15 else {})

    assert drive(brakes_beside_it, {0: (5, out)}, 4)[-1].ego.speed_mps < 4.5


def test_a_halted_fast_planner_is_pushed_past_the_obstacle_and_no_further():
    def halted(ego):
        return keeps_lane(ego) | {"trajectory": braking(ego.speed_mps, 6.0)}

    steps = drive(halted, {0: (15, lambda _: (pulling_away(3.0), LEFT))}, 14, "supervisor.passing_mps=0", speed_mps=0.0)
    assert lefts_m(steps).max() > 2.7
    assert steps[-1].ego.speed_mps == 0
    assert abs(lefts_m(steps)[-1]) < 0.8


@pytest.mark.parametrize(("asked_at", "goes"), [(20, True), (11, False)])
def test_a_stop_that_waited_for_a_gap_lapses_when_the_gap_comes(asked_at, goes):
    def sees_a_car_pass(ego):
        oncoming = car_at(36 - 8 * ego.stamp_ns / 1e9 - ego.pose_odom.x_m, 3.5, (-8.0, 0.0))
        return keeps_lane(ego) | {"trajectory": straight(0.0), "objects": (oncoming,)}

    slow = {0: (12, lambda _: (pulling_away(3.0), LEFT)), asked_at: (32 - asked_at, lambda _: (straight(0.0), STOP))}
    steps = drive(sees_a_car_pass, slow, 6, speed_mps=0.0)
    assert (steps[-1].ego.speed_mps > 1.0) == goes


def test_no_lane_change_begins_while_a_camera_is_out():
    steps = drive(keeps_lane, {0: (5, out)}, 4, faults=[Fault("CAM_BACK", "dead")])
    assert (lefts_m(steps).max() < 0.3, "deep_lane_taken" in steps[6].reason) == (True, True)


def on(ego):
    return straight(), Decision(SpeedAction.KEEP, PathAction.STRAIGHT)


def to_the_right(ego):
    return straight(left_m=-3.5), RIGHT


def halts(ego):
    return braking(ego.speed_mps, 6.0), STOP


@pytest.mark.parametrize("second", [on, to_the_right, halts])
def test_one_contrary_answer_does_not_undo_a_lane_change(second):
    steps = drive(keeps_lane, {0: (5, out), 6: (1, second)}, 4)
    assert lefts_m(steps).max() == pytest.approx(3.5, abs=0.35)
    assert min(step.ego.speed_mps for step in steps) > 5.5
    assert "deep_committed" in steps[7].reason


def test_two_answers_that_drive_on_call_it_off():
    assert lefts_m(drive(keeps_lane, {0: (1, out), 2: (0, on), 3: (0, on)}, 4)).max() < 0.7


@pytest.mark.parametrize(("later", "changes"), [("hazard", True), ("dwell", False), ("no_hazard", False)])
def test_once_the_alarm_is_over_one_answer_calls_it_off(later, changes):
    def reason(ego):
        return "hazard" if ego.stamp_ns < 0.25e9 else later

    assert (lefts_m(drive(keeps_lane, {0: (1, out), 2: (0, on)}, 4, reason=reason)).max() > 0.7) == changes


def test_a_stop_in_the_next_lane_is_obeyed():
    assert drive(keeps_lane, {0: (5, out), 30: (1, halts)}, 5)[-1].ego.speed_mps == 0


def test_a_lane_change_that_its_plan_puts_off_begins_at_once():
    def late(ego):
        return Trajectory(np.column_stack([6 * TIMES_S, [0, 0, 0, 0.1, 1.0, 2.2]])), LEFT

    steps = drive(keeps_lane, {0: (1, late)}, 4)
    assert next(step.ego.pose_odom.x_m for step in steps if step.ego.pose_odom.y_m > 2.2) < 16  # the plan: 18


def returns_at_m(steps):
    """Where it is halfway back."""
    return max(step.ego.pose_odom.x_m for step in steps if step.ego.pose_odom.y_m > 1.75)


def test_the_way_back_begins_sooner_when_asked_for_but_not_beside_the_obstacle():
    def back(ego):
        return Trajectory(towards(ego, 0.0, 6 * TIMES_S)), RIGHT

    asked, unasked = (returns_at_m(drive(keeps_lane, {0: (5, out), **more}, 8)) for more in ({22: (1, back)}, {}))
    assert 24 < asked < unasked - 4


def test_a_pass_is_cut_short_when_somebody_comes():
    def sees_a_car_come(ego):
        oncoming = car_at(68 - 6 * ego.stamp_ns / 1e9 - ego.pose_odom.x_m, 3.5 - ego.pose_odom.y_m, (-6.0, 0.0))
        return keeps_lane(ego) | {"objects": (oncoming,) * (ego.pose_odom.x_m > 17)}

    hurried, free = (returns_at_m(drive(fast, {0: (5, out)}, 8)) for fast in (sees_a_car_come, keeps_lane))
    assert 24 < hurried < free - 5


def test_the_way_back_waits_while_the_coordinator_still_sees_the_hazard():
    def until(x_m):
        return lambda ego: "hazard" if ego.pose_odom.x_m < x_m else "no_hazard"

    near, far = (returns_at_m(drive(keeps_lane, {0: (5, out)}, 10, reason=until(x_m))) for x_m in (10, 44))
    assert near < 48 < 53 < far


def from_its_speed(ego, lane_y_m):
    return Trajectory(towards(ego, lane_y_m, np.cumsum(np.minimum(ego.speed_mps + 1.5 * TIMES_S, 6.0)) / 2))


def pulls_away_in_lane(ego):
    return keeps_lane(ego) | {"trajectory": from_its_speed(ego, 0.0)}


def test_nose_to_nose_it_goes_back_whatever_the_vlm_says():
    def meets_a_standing_car(ego):
        x_m, y_m = ego.pose_odom.to_child(np.array([27.0, 3.5]))
        return pulls_away_in_lane(ego) | {"objects": (car_at(x_m, y_m),) * (ego.pose_odom.x_m > 9)}

    steps = drive(meets_a_standing_car, {0: (5, out), **dict.fromkeys(range(30, 130, 10), (1, halts))}, 10)
    assert min(step.ego.speed_mps for step in steps) == 0
    assert lefts_m(steps)[-1] < 1.75 < 2.5 < lefts_m(steps).max()


@pytest.mark.parametrize("confirmed", [False, True])
def test_an_obstacle_in_doubt_slows_the_car_and_a_second_answer_takes_it_round(confirmed):
    slow = dict.fromkeys((0, 10)[: 1 + confirmed], (5, lambda ego: (from_its_speed(ego, 3.5), LEFT)))
    steps = drive(pulls_away_in_lane, slow, 5, reason=lambda _: "no_hazard", situation="obstacle")
    assert steps[14].ego.speed_mps < 4
    assert (lefts_m(steps).max() > 3) == confirmed


def test_a_doubt_does_not_slow_a_car_that_hurries():
    def hurries(ego):
        return keeps_lane(ego) | {"trajectory": straight(9.0)}

    steps = drive(hurries, {0: (5, out)}, 2, speed_mps=9.0, reason=lambda _: "no_hazard", situation="obstacle")
    assert "deep_ordinary" in steps[5].reason
    assert steps[-1].ego.speed_mps > 8.5


def gap_m(steps, hazard_x_m):
    return hazard_x_m - steps[-1].ego.pose_odom.x_m - VEHICLE.front_m


def test_the_car_halts_before_a_placed_hazard_though_the_vlm_drives_on():
    steps = drive(pulls_away_in_lane, dict.fromkeys(range(0, 80, 10), (5, on)), 8, hazard_m=(30.0, 0.0))
    assert (steps[-1].ego.speed_mps, gap_m(steps, 30)) == pytest.approx((0, 7.5), abs=0.6)
    assert {"deep_too_near", "hazard_ahead"} <= set(steps[15].reason.split())


def test_a_placed_hazard_holds_the_car_no_longer_than_the_patience():
    steps = drive(pulls_away_in_lane, {}, 6, "supervisor.patience_s=3", speed_mps=0.0, hazard_m=(11.0, 0.0))
    assert steps[29].ego.pose_odom.x_m < 0.1 < 3 < steps[-1].ego.pose_odom.x_m
    assert "deep_overruled" in steps[35].reason


def test_a_place_that_is_no_number_is_ignored():
    steps = drive(keeps_lane, {}, 2, hazard_m=(30.0, np.nan))
    assert steps[-1].ego.speed_mps == pytest.approx(6.0, abs=0.1)


def pulls_out(ego):
    return from_its_speed(ego, 3.5), LEFT


def undecided(ego):
    """It says that it changes lanes, and its waypoints do not."""
    return from_its_speed(ego, 0.0), LEFT


@pytest.mark.parametrize("answer", [pulls_out, undecided])
@pytest.mark.parametrize(("hazard_x_m", "speed_mps"), [(11.3, 0.0), (22.0, 6.0), (45.0, 6.0)])
def test_a_lane_change_is_laid_round_a_placed_hazard_wherever_it_is_asked_for(hazard_x_m, speed_mps, answer):
    steps = drive(pulls_away_in_lane, {1: (5, answer)}, 12, speed_mps=speed_mps, hazard_m=(hazard_x_m, 0.0))
    load = Box(Pose(hazard_x_m, 0.0), 5.0, 2.4)
    assert not any(VEHICLE.footprint(step.ego.pose_odom).overlaps(load) for step in steps)
    aside_m = [step.ego.pose_odom.x_m - hazard_x_m for step in steps if step.ego.pose_odom.y_m > 1.75]
    assert -14 < min(aside_m) < max(aside_m) < 12
    assert abs(lefts_m(steps)[-1]) < 0.4


def test_it_waits_for_a_gap_near_a_placed_hazard():
    def sees_a_queue(ego):
        queue = (car_at(*ego.pose_odom.to_child(np.array([x_m, 3.5]))) for x_m in (30.0, 38.0))
        return pulls_away_in_lane(ego) | {"objects": tuple(queue)}

    steps = drive(sees_a_queue, {1: (5, out)}, 8, hazard_m=(35.0, 0.0))
    assert (steps[-1].ego.speed_mps, gap_m(steps, 35), lefts_m(steps).max()) == pytest.approx((0, 7.5, 0), abs=0.7)


def test_where_the_road_turns_off_beyond_the_hazard_the_fast_planner_takes_over():
    def turns_left(ego):
        if ego.pose_odom.x_m < 18:
            return keeps_lane(ego)
        bend_m = np.column_stack([12 * np.sin(AHEAD_M[:9] / 12), 12 * (1 - np.cos(AHEAD_M[:9] / 12))])
        return {"trajectory": straight(), "road_m": bend_m}

    steps = drive(turns_left, {1: (5, out)}, 6, hazard_m=(22.0, 0.0))
    assert (steps[-1].ego.pose_odom.x_m > 36, steps[-1].guided_by) == (True, None)
    assert lefts_m(steps)[-1] > 3
