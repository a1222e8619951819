from pathlib import Path

import numpy as np
import pytest

from builders import ego_at, observation_at, straight
from tridrive.data.examples import true_future_m
from tridrive.evaluation.l2 import l2_table
from tridrive.evaluation.open_loop import Replay


def test_both_conventions_by_hand():
    table = l2_table(np.array([[[step / 10, 0] for step in range(1, 7)]]), np.zeros((1, 6, 2)))
    assert table["at_time"] == {"1s": 0.2, "2s": 0.4, "3s": 0.6, "mean": 0.4}
    assert table["averaged"] == {"1s": 0.15, "2s": 0.25, "3s": 0.35, "mean": 0.25}


def test_the_true_future_is_in_base_link_and_needs_three_seconds():
    track = [ego_at(0.49 * tick, 5.0, y_m=6 * 0.49 * tick, yaw_rad=np.pi / 2) for tick in range(7)]
    assert true_future_m(track[0], track) == pytest.approx(straight().waypoints_m, abs=1e-6)
    assert true_future_m(track[1], track) is None


@pytest.mark.parametrize(
    ("options", "played"),
    [({"limit": 2}, [0, 1]), ({"start_s": 2, "duration_s": 3}, [2, 3, 100, 101]), ({"start_s": 6}, [103])],
)
def test_the_window_skips_the_gap_between_scenes(options, played):
    observations = [observation_at(start + second, str(start)) for start in (0, 100) for second in range(4)]
    window = Replay(Path(), **options).window(observations)
    assert [observation.ego.stamp_ns // 10**9 for observation, plays in window if plays] == played
