"""The default coordinator's ratings of scenes."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import ego_at, frame_with, thing_at
from tridrive.coordinator.factors import SceneRater, chances_of
from tridrive.coordinator.routing import algorithm_1
from tridrive.core.profiles import load_profile
from tridrive.core.scene import KINDS, Conditions

RATER = SceneRater(load_profile())
JAM = [thing_at(x_m, y_m, "car") for x_m in range(-20, 25, 8) for y_m in (0.0, 3.5)]


@pytest.mark.parametrize(
    ("things", "conditions", "reason"),
    [
        ([], Conditions(), "low_complexity"),
        (JAM, Conditions(precipitation=0.6), "low_complexity"),
        (JAM, Conditions(fog=0.8, darkness=1.0), "medium_complexity"),
        ([thing_at(25.0)], Conditions(), "high_complexity"),
        ([thing_at(25.0, score=0.3)], Conditions(), "high_complexity"),
        ([thing_at(25.0, -6.0), thing_at(-8.0)], Conditions(), "low_complexity"),
        ([thing_at(20.0, -1.8, "pedestrian")], Conditions(), "high_complexity"),
        ([thing_at(20.0, -1.8, "pedestrian", velocity=(0.0, 1.4))], Conditions(), "low_complexity"),
        ([thing_at(20.0, -4.0, "pedestrian")], Conditions(), "low_complexity"),
        ([thing_at(20.0, 3.5, "cone")], Conditions(), "high_complexity"),
        ([thing_at(20.0, -2.5)], Conditions(), "uncertain"),
    ],
)
def test_what_is_in_the_way_is_high_and_ordinary_traffic_is_not(things, conditions, reason):
    rating = RATER.rate(frame_with(ego_at(), *things, conditions=conditions))
    assert algorithm_1(rating, RATER.gates)[1] == reason


def test_a_count_has_the_chances_of_its_things():
    scene = frame_with(ego_at(), *JAM[:5], thing_at(9.0, 9.0, "car", score=0.55), thing_at(40.0, 0.0, "car")).scene
    assert chances_of(scene)[2] == pytest.approx([0.5, 0.5, 0], abs=0.01)


shares = st.floats(0, 1)


@given(
    st.lists(st.builds(thing_at, st.floats(-40, 40), st.floats(-9, 9), st.sampled_from(KINDS), shares), max_size=14),
    st.builds(Conditions, shares, shares, shares),
)
def test_any_scene_gets_probabilities_and_factors_in_range(things, conditions):
    rating = RATER.rate(frame_with(ego_at(), *things, conditions=conditions))
    assert (sum(rating.probabilities), min(rating.probabilities) >= 0) == (pytest.approx(1, abs=1e-5), True)
    assert all(0 <= one <= 1 + 1e-9 for one in rating.factors)
    assert 0 <= rating.entropy <= math.log(3)
