import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import RIG, straight
from tridrive.core.geometry import Box, Polyline, Pose, wrap_angle
from tridrive.core.records import Trajectory

metres = st.floats(-100, 100)
poses = st.builds(Pose, metres, metres, st.floats(-math.pi, math.pi))
near = st.builds(Pose, st.floats(-4, 4), st.floats(-4, 4), st.floats(-math.pi, math.pi))
boxes = st.builds(Box, near, st.floats(0.5, 6), st.floats(0.5, 3))


def test_left_is_positive_y():
    assert Pose(1, 2, math.pi / 2).to_parent([3, 1]) == pytest.approx([0, 5])


@given(poses, metres, metres)
def test_frames_round_trip(pose, x, y):
    assert pose.to_child(pose.to_parent([x, y])) == pytest.approx([x, y], abs=1e-9)


@given(poses, poses)
def test_a_pose_seen_from_another_leads_back_to_it(pose, observer):
    seen = pose.seen_from(observer)
    again = observer.moved(seen.x_m, seen.y_m, seen.yaw_rad)
    assert again.xy == pytest.approx(pose.xy, abs=1e-9)
    assert wrap_angle(again.yaw_rad - pose.yaw_rad) == pytest.approx(0, abs=1e-9)


@given(boxes, boxes)
def test_overlap_agrees_with_sampling(one, other):
    grid = np.stack(np.meshgrid(*[np.linspace(-0.5, 0.5, 61)] * 2), -1).reshape(-1, 2)
    points = other.centre.to_child(one.centre.to_parent(grid * [one.length_m, one.width_m]))
    outside_m = (np.abs(points) - [other.length_m / 2, other.width_m / 2]).max(axis=1).min()
    if not -1e-6 < outside_m < 0.1:
        assert one.overlaps(other) == other.overlaps(one) == (outside_m < 0)


@given(st.floats(-5, 35), st.floats(-2, 2))
def test_projection_inverts_an_offset_point(s_m, left_m):
    angles = np.linspace(0, 1.5, 301)
    line = Polyline(20 * np.column_stack([np.sin(angles), 1 - np.cos(angles)]))
    assert np.ravel(line.project(line.at(s_m, left_m))) == pytest.approx([s_m, left_m], abs=0.02)


def test_a_window_picks_the_pass_of_a_path_that_doubles_back():
    line = Polyline([[0, 0], [10, 0], [10, 1], [0, 1]])
    assert line.project([5, 0.4])[0] == pytest.approx(5)
    assert line.project([5, 0.4], from_m=12)[0] == pytest.approx(16)


@given(st.floats(8, 40), st.floats(-3, 3))
def test_a_ground_point_survives_projection(x, y):
    u, v, depth, _ = RIG[0].image_from_base() @ [x, y, 0, 1]
    assert RIG[0].ground_point(u / depth, v / depth) == pytest.approx([x, y], abs=1e-6)


def test_the_rig_has_bench2drives_focal_lengths():
    focal = {camera.name: camera.intrinsics[0, 0] for camera in RIG}
    assert (focal["CAM_FRONT"], focal["CAM_BACK"]) == pytest.approx((1142.518, 560.166), abs=1e-3)


def test_a_trajectory_runs_on_past_its_horizon():
    assert straight(4.0).at([0.25, 4.0]) == pytest.approx(np.array([[1, 0], [16, 0]]))
    assert straight(4.0).distance_m(4.0) == pytest.approx(16)


@pytest.mark.parametrize("shape", [(6,), (6, 3), (1, 2)])
def test_a_trajectory_checks_its_shape(shape):
    with pytest.raises(ValueError, match="waypoints"):
        Trajectory(np.zeros(shape))
