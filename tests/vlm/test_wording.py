import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import braking, straight
from tridrive.agents.deep import script as deep
from tridrive.agents.smart import script as smart
from tridrive.core.records import SITUATIONS, Decision, PathAction, SpeedAction
from tridrive.vlm.compact.wording import AnswerError, moves_pattern, moves_text, parse_manoeuvre

SMART = smart.verdict_pattern(with_decision=True) + moves_pattern(3)
DEEP = deep.SEEING + deep.ACTING + moves_pattern(3)
decisions = st.builds(Decision, st.sampled_from(SpeedAction), st.sampled_from(PathAction))
trajectories = st.builds(straight, st.floats(0, 30), st.floats(-8, 8)) | st.builds(braking, st.floats(0, 20))


def test_an_answer_by_hand():
    decision, trajectory = parse_manoeuvre("cones: slower change right 6,-3 5,-14 4,0.")
    assert decision == Decision(SpeedAction.DECELERATE, PathAction.RIGHT_CHANGE)
    assert trajectory.waypoints_m[1::2].round(6).tolist() == [[6, -0.3], [11, -1.7], [15, -1.7]]


@given(st.sampled_from(SITUATIONS), decisions, trajectories)
def test_what_training_writes_fits_the_grammar_and_parses_back(situation, decision, trajectory):
    for write, grammar in ((smart.verdict_text, SMART), (deep.stages_text, DEEP)):
        text = write(situation, decision) + moves_text(trajectory, 3)
        assert re.fullmatch(grammar, text)
        parsed, waypoints = parse_manoeuvre(text)
        assert parsed == decision
        assert (abs(waypoints.waypoints_m - trajectory.waypoints_m)[1::2] <= [0.501, 0.0501]).all()


def test_a_longer_horizon_with_no_decision():
    text = smart.verdict_text("clear", None) + moves_text(straight(5), 4)
    assert re.fullmatch(smart.verdict_pattern(with_decision=False) + moves_pattern(4), text)
    decision, trajectory = parse_manoeuvre(text, 4, with_decision=False)
    assert (decision, len(trajectory.waypoints_m), trajectory.waypoints_m[-1, 0]) == (None, 8, 20)


@given(st.from_regex(SMART, fullmatch=True) | st.from_regex(DEEP, fullmatch=True))
def test_all_that_the_grammar_allows_parses_and_never_rolls_back(text):
    forward_m = parse_manoeuvre(text)[1].with_origin_m[:, 0]
    assert (forward_m[1:] >= forward_m[:-1] - 1e-9).all()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "!!!!",
        "keep straight 6,0 6,0.",
        "keep straight 6,0 6,0 6,",
        "keep straight 6,0 nan,0 6,0.",
        "fly straight 6,0 6,0 6,0.",
    ],
)
def test_the_parser_never_guesses(text):
    with pytest.raises(AnswerError):
        parse_manoeuvre(text)
