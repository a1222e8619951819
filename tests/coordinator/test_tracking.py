"""A hazard from the map of counts to the requests about it, on a straight road along x."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import RIG, car_at, ego_at, frame_of, plan_of, straight
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.scpvit import CELL_PX, COUNTED
from tridrive.coordinator.sightings import SIGHTED, Sighting, sightings_in
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, Frame, PathAction, RouteHint, SpeedAction, View
from tridrive.core.views import FAST_CAMERAS
from tridrive.data.clips.labels import LabelledObject
from tridrive.training.coordinator.frames import counts_of

ROWS = FAST_CAMERAS[0].height // CELL_PX
ROUTING = load_profile("cpu", ["routing.budget=null"]).routing
STOPS, DRIVES_ON = (Decision(speed, PathAction.STRAIGHT) for speed in (SpeedAction.STOP, SpeedAction.KEEP))
OBSTACLE, CLEAR, TRAFFIC = ("obstacle", STOPS), ("clear", DRIVES_ON), ("vehicle", STOPS)


class Eye:
    """It sees one thing, from 24 m, and raises its alarm on every side of it."""

    view, gates = View.FAST, Gates(hazard=(0.5, 0.8))

    def __init__(self, place_m=(30.0, 0.0), situation="obstacle", hazard=0.9, until_s=np.inf, count=0.9):
        self.count = count
        self.place_m, self.situation, self.hazard, self.until_s = place_m, situation, hazard, until_s

    def rate(self, frame):
        x_m, y_m = frame.ego.pose_odom.to_child(self.place_m)
        there = abs(x_m) < 24 and frame.ego.stamp_ns / 1e9 < self.until_s
        seen = (Sighting(self.situation, (x_m, y_m), self.count),) * bool(there and self.situation and x_m > 5)
        return Rating((1, 0, 0), hazard=self.hazard * there, sightings=seen)


def approach(eye, answers, seconds, halts_at_m=np.inf, hearings=1, objects=(), **settings):
    """At 6 m/s. The last of `answers` is repeated."""
    coordinator, found, asked = Coordinator(ROUTING.model_copy(update=settings), eye), [], 0
    for tick in range(10 * seconds):
        ego = ego_at(tick / 10, min(0.6 * tick, halts_at_m), 6.0 * (0.6 * tick < halts_at_m))
        found.append(rated := coordinator.rate(Frame(frame_of(ego), ego, RIG, RouteHint(), (), {})))
        coordinator.hear(plan_of("fast", ego, straight(), objects=objects))
        for agent in rated.asked[1:]:
            (situation, decision), asked = answers[min(asked, len(answers) - 1)], asked + 1
            for _ in range(hearings):
                coordinator.hear(plan_of(agent, ego, straight(), decision=decision, situation=situation))
    return found


def asked_at_s(rated):
    return [one.frame.number / 10 for one in rated if one.asked[1:]]


@given(st.sampled_from(list(SIGHTED)), st.floats(8, 25), st.floats(-2.5, 2.5))
def test_a_thing_is_sighted_where_training_would_count_it(situation, x_m, y_m):
    kind, height_m = SIGHTED[situation]
    counts = counts_of(
        [LabelledObject(kind=kind, centre_m=(x_m, y_m), size_m=(1, 1, 2 * height_m), yaw_rad=0, speed_mps=0)]
    )
    (seen,) = sightings_in(counts[[COUNTED.index(kind) for kind, _ in SIGHTED.values()], :ROWS].astype(np.float32))
    assert seen.situation == situation
    assert (*seen.place_base_m, seen.count) == pytest.approx((x_m, y_m, 1.0), abs=0.05)


@pytest.mark.parametrize("value", [0.0, np.nan, np.inf])
def test_an_empty_or_broken_map_shows_nothing(value):
    assert sightings_in(np.full((2, ROWS, 20), value)) == ()


def test_a_confirmed_hazard_is_placed_and_asked_about_less_and_less():
    rated = approach(Eye(), [OBSTACLE], 20, halts_at_m=18)
    assert (rated[5].hazard_base_m, rated[-1].hazard_base_m) == (None, pytest.approx((12.0, 0.0)))
    assert [later - earlier for earlier, later in pairwise(asked_at_s(rated))][-3:] == pytest.approx([5.0] * 3)


def test_nothing_is_asked_while_the_car_passes_it():
    rated = approach(Eye(), [OBSTACLE], 9)
    assert max(asked_at_s(rated)) < 22 / 6
    assert (rated[70].selected, rated[70].reason, rated[70].hazard_base_m) == ("fast", "passing_hazard", None)


@pytest.mark.parametrize("hearings", [1, 2])
@pytest.mark.parametrize(("later", "holds"), [([CLEAR], False), ([CLEAR, CLEAR, OBSTACLE], True), ([TRAFFIC], True)])
def test_it_takes_three_answers_that_drive_on_to_clear_what_is_in_sight(later, holds, hearings):
    rated = approach(Eye(place_m=(20.0, 0.0)), [OBSTACLE, OBSTACLE, *later], 30, halts_at_m=8, hearings=hearings)
    assert all(one.hazard_base_m for one in rated[20:120])
    assert all(one.hazard_base_m for one in rated[20:]) == holds


def test_one_answer_clears_what_has_gone():
    rated = approach(Eye(until_s=6.0), [OBSTACLE] * 3 + [CLEAR], 15, halts_at_m=18)
    cleared = round(10 * asked_at_s(rated)[3])
    assert (len(asked_at_s(rated)), bool(rated[cleared].hazard_base_m)) == (4, True)
    assert (rated[cleared + 1].hazard_base_m, rated[-1].reason) == (None, "no_hazard")


def test_a_likely_hazard_is_placed_before_any_answer_unless_none_can_come():
    assert approach(Eye(), [TRAFFIC], 3)[-1].hazard_base_m == pytest.approx((12.6, 0.0))
    assert approach(Eye(), [TRAFFIC], 3, agent="fast")[-1].hazard_base_m is None


@pytest.mark.parametrize(("left_m", "reason"), [(-2.0, "sighted_hazard"), (-4.5, "no_hazard")])
def test_somebody_at_the_lane_s_edge_is_asked_about_but_halts_no_car_unconfirmed(left_m, reason):
    rated = approach(Eye((30.0, left_m), "person", hazard=0.0), [CLEAR], 2)
    assert rated[-1].reason == reason
    assert not any(one.hazard_base_m for one in rated)


@pytest.mark.parametrize(("answers", "count"), [([CLEAR], 1), ([OBSTACLE, OBSTACLE, CLEAR], 3)])
def test_an_alarm_that_is_over_is_followed_up_only_after_a_stop(answers, count):
    assert len(asked_at_s(approach(Eye((10.0, 0.0), "", until_s=0.1), answers, 12, halts_at_m=0))) == count


def test_routing_by_level_places_only_what_a_vlm_has_named():
    eye = Eye()
    eye.rate = lambda frame, rate=eye.rate: replace(rate(frame), probabilities=(0, 0, 1))
    for answer, placed in ((OBSTACLE, True), (TRAFFIC, False)):
        assert bool(approach(eye, [answer], 4, halts_at_m=18, signal="level")[-1].hazard_base_m) == placed


@pytest.mark.parametrize(("speed_mps", "reason"), [(4.0, "no_hazard"), (0.5, "sighted_hazard")])
def test_a_cyclist_who_rides_ahead_is_left_to_the_fast_agent(speed_mps, reason):
    cyclist = replace(car_at(18.0, -1.5, (speed_mps, 0.0)), kind="bicycle")
    assert approach(Eye((30.0, -1.5), "person", hazard=0.0), [CLEAR], 2, objects=(cyclist,))[-1].reason == reason


def test_an_answer_about_an_obstacle_confirms_no_bystander():
    assert not any(one.hazard_base_m for one in approach(Eye((30.0, -2.0), "person", hazard=0.0), [OBSTACLE], 4))


@pytest.mark.parametrize(("answer", "placed"), [(OBSTACLE, True), (TRAFFIC, False)])
def test_a_faint_sighting_counts_once_an_obstacle_is_named(answer, placed):
    assert bool(approach(Eye(count=0.2), [answer], 3)[-1].hazard_base_m) == placed


@pytest.mark.parametrize(("first_count", "place_m"), [(0.2, 38.0), (0.9, 20.0)])
def test_a_named_obstacle_that_was_only_glimpsed_moves_to_where_one_is_plainly_seen(first_count, place_m):
    def rate(frame):
        early = frame.ego.stamp_ns < 1e9
        seen = Sighting("obstacle", (20.0, 0.0), first_count) if early else Sighting("obstacle", (38.0, 0.0), 0.9)
        return Rating((1, 0, 0), hazard=0.9, sightings=(seen,))

    (eye := Eye()).rate = rate
    assert approach(eye, [OBSTACLE], 8, halts_at_m=0)[-1].hazard_base_m == pytest.approx((place_m, 0.0))
