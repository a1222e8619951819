"""What the compact deep agent may write, given what it has said before."""

import re
from dataclasses import replace

import pytest

from builders import RIG, ego_at, frame_of
from tridrive.agents.deep.agent import DeepAgent
from tridrive.core.records import Frame, RouteHint, View

WAITS = (" obstacle, go straight\nCheck: must yield", "\nAct: stop straight")
DRIVES_ON = (" obstacle, go straight\nCheck: way clear", "\nAct: keep straight")
PASSES = (" obstacle, go change left\nCheck: way clear", "\nAct: keep change left")
YIELDS = (" person, go straight\nCheck: must yield", "\nAct: stop straight")


class Stubborn:
    """It writes the words that it prefers wherever the grammar lets it."""

    def __init__(self, words):
        self._words = [*words, *PASSES, "\nSee:", " 1,0 1,0 1,0."]

    def generate(self, pattern):
        return next(text for text in self._words if re.fullmatch(pattern, text))


def last_path(profile, answers, speed_mps=6.0, **settings):
    """Each answer is a time, a place, and the words that the model prefers."""
    words = iter(words for _, _, words in answers)
    agent = DeepAgent(lambda *_: Stubborn(next(words)), profile.deep.model_copy(update=settings), lambda *_: [], None)
    for time_s, x_m, _ in answers:
        ego = ego_at(time_s, x_m, speed_mps)
        frame = replace(frame_of(ego), episode="another") if time_s > 100 else frame_of(ego)
        plan = agent.plan(Frame(frame, ego, (), RouteHint(), RIG, {View.FULL: {"CAM_FRONT": None}}))
    return plan.decision.path


@pytest.mark.parametrize(
    ("answers", "path"),
    [
        ([(0, 0, WAITS), (11, 1, WAITS)], "STRAIGHT"),
        ([(0, 0, WAITS), (6, 1, WAITS), (12, 1, WAITS)], "LEFT_CHANGE"),
        ([(0, 0, YIELDS), (20, 0, YIELDS)], "STRAIGHT"),
        ([(0, 0, WAITS), (20, 9, WAITS)], "STRAIGHT"),
        ([(0, 0, WAITS), (101, 0, WAITS)], "STRAIGHT"),
    ],
    ids=["not yet", "long enough", "a person", "another place", "another episode"],
)
def test_it_waits_for_an_obstacle_only_so_long(profile, answers, path):
    assert last_path(profile, answers) == path
    assert last_path(profile, answers, wait_s=None) == "STRAIGHT"


@pytest.mark.parametrize(
    ("before", "path"), [(YIELDS, "STRAIGHT"), (WAITS, "LEFT_CHANGE"), (DRIVES_ON, "LEFT_CHANGE"), (PASSES, "STRAIGHT")]
)
def test_it_does_not_drive_on_at_an_obstacle_seen_twice_unless_it_is_passing(profile, before, path):
    assert last_path(profile, [(0, 0, before), (1, 6, DRIVES_ON)]) == path


def test_a_lane_change_that_left_the_car_standing_is_asked_for_again(profile):
    assert last_path(profile, [(0, 0, PASSES), (1, 0, DRIVES_ON)], speed_mps=0.0) == "LEFT_CHANGE"
