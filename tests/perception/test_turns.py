import numpy as np
import pytest

from builders import RIG
from tridrive.perception import turns
from tridrive.perception.windows import AHEAD, windows_of

SIX, ONE = windows_of(RIG), windows_of(RIG[:1])


@pytest.mark.parametrize("step_s", [0.05, 0.1, 0.25])
def test_two_frames_read_every_window_and_both_read_ahead(step_s):
    first, second = (set(turns.due(SIX, turn, step_s)) for turn in (7, 8))
    assert first | second == set(SIX)
    assert [window.zone for window in first & second] == [AHEAD]
    assert sum(one.patches for one in first) == pytest.approx(sum(one.patches for one in second), rel=0.15)


@pytest.mark.parametrize(("windows", "step_s"), [(SIX, 0.5), (SIX, 0.0), (ONE, 0.1)])
def test_slow_frames_stills_and_a_lone_camera_are_read_whole(windows, step_s):
    assert turns.due(windows, 1, step_s) == turns.due(windows, 2, step_s) == list(windows)


def test_a_lamp_of_four_pixels_is_a_change_and_noise_is_not():
    rng = np.random.default_rng(0)
    read = rng.integers(10, 60, (56, 84, 3), dtype=np.uint8)
    noisy, lit = read + rng.integers(3, size=read.shape, dtype=np.uint8), read.copy()
    lit[6:8, 13:15, 0] = 255  # across four specks
    assert (turns.has_changed(read, noisy), turns.has_changed(read, lit)) == (False, True)
