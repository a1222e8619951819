import numpy as np
import pytest

from builders import ego_at
from tridrive.planning.cruise import USUAL_MPS, RecentSpeed


def after(speeds_mps, period_s=0.5):
    recent = RecentSpeed()
    return [recent.after(ego_at(tick * period_s, speed_mps=speed_mps)) for tick, speed_mps in enumerate(speeds_mps)]


@pytest.mark.parametrize("period_s", [0.05, 0.5])
@pytest.mark.parametrize(("gain_mps2", "ahead_mps"), [(0.0, 0.0), (0.5, 0.5), (-0.5, -0.5), (-2.0, -1.0)])
def test_a_moving_car_wants_its_speed_with_its_trend(period_s, gain_mps2, ahead_mps):
    speeds_mps = 15 + gain_mps2 * np.arange(0, 4, period_s)
    assert after(speeds_mps, period_s)[-1] == pytest.approx(speeds_mps[-1] + ahead_mps)


def test_a_hunting_cruise_control_has_no_trend():
    assert after([6.0, 7.0] * 6)[4:] == pytest.approx([6.5] * 8, abs=0.25)


def test_a_car_that_stands_or_pulls_away_wants_what_it_last_drove_however_long_it_stood():
    wanted = after([13.0] * 10 + [8.0, 3.0] + [0.0] * 200 + [1.5, 3.0] + [4.0] * 8)
    assert (wanted[12:214], wanted[-1]) == ([13.0] * 202, 4.0)


def test_a_motorway_is_forgotten_in_town():
    assert after([28.0] * 10 + [9.0] * 50 + [0.0])[-1] == 9.0


def test_it_is_usual_before_any_driving_and_stays_within_the_planners_range():
    assert (after([0.0]), after([45.0, 45.0, 0.0]), after([4.0, 3.0, 2.0, 1.0])[-1]) == ([USUAL_MPS], [30.0] * 3, 0.0)
