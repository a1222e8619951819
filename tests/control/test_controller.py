import numpy as np
import pytest

from builders import TIMES_S, ego_at
from tridrive.control.controller import Controller
from tridrive.core.bicycle import advance
from tridrive.core.records import Control, Trajectory


def follow(vehicle, ego, waypoints_for, seconds):
    for _ in range(10 * seconds):
        trajectory = Trajectory(ego.pose_odom.to_child(waypoints_for(ego)))
        ego = advance(ego, Control(None, *Controller(vehicle).follow(trajectory, ego.speed_mps)), vehicle, 0.1)
        yield ego


@pytest.mark.parametrize("side", [1, -1])
def test_it_holds_a_12_m_arc_at_6_mps_within_30_cm(profile, side):
    centre = np.array([0.0, side * 12.0])

    def arc(ego):
        angles = np.arctan2(*(ego.pose_odom.xy - centre)[::-1]) + side * 6.0 * TIMES_S / 12.0
        return centre + 12.0 * np.column_stack([np.cos(angles), np.sin(angles)])

    states = list(follow(profile.vehicle, ego_at(), arc, seconds=14))
    assert max(abs(np.linalg.norm(ego.pose_odom.xy - centre) - 12.0) for ego in states) < 0.3
    assert all(ego.speed_mps == pytest.approx(6.0, abs=0.2) for ego in states)


def test_it_recovers_from_an_offset(profile):
    def lane(ego):
        return np.column_stack([ego.pose_odom.x_m + 6 * TIMES_S, np.zeros(6)])

    *_, last = follow(profile.vehicle, ego_at(y_m=1.0), lane, seconds=5)
    assert abs(last.pose_odom.y_m) < 0.05


def test_it_stands_still_on_a_plan_that_only_jitters(profile):
    *_, last = follow(profile.vehicle, ego_at(speed_mps=0.0), lambda ego: ego.pose_odom.xy + TIMES_S[:, None] * 0.2, 5)
    assert last.pose_odom.x_m == 0
