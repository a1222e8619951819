"""Another node's path or Autoware trajectory. Autoware's messages are stand-ins with its fields."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import ego_at, frame_with
from foreign_bags import encode, make
from tridrive.core.clock import to_ns
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.data.foreign_plans import trajectory_of

AHEAD = [(x_m, 0.0) for x_m in range(0, 100, 2)]


def path(points_m, frame="odom", step_s=0.0, made_s=1.0):
    poses = [
        make(
            "geometry_msgs/PoseStamped",
            header=encode.header(to_ns(index * step_s), frame),
            pose=encode.pose(Pose(*point)),
        )
        for index, point in enumerate(points_m)
    ]
    return make("nav_msgs/Path", header=encode.header(to_ns(made_s), frame), poses=poses)


def autoware(points_m, speeds_mps):
    points = [
        SimpleNamespace(pose=encode.pose(Pose(*point)), longitudinal_velocity_mps=speed_mps)
        for point, speed_mps in zip(points_m, speeds_mps, strict=True)
    ]
    return SimpleNamespace(header=encode.header(to_ns(1.0), "map"), points=points)


def planned(message, cruise_mps=6.0, **ego):
    return trajectory_of(message, frame_with(ego_at(1.0, **ego)), cruise_mps)


def test_a_path_is_driven_at_the_cruising_speed_or_at_that_of_its_stamps():
    assert planned(path(AHEAD), 4.0, x_m=10).speeds_mps[-1] == pytest.approx(4)
    assert planned(path(AHEAD, step_s=0.25)).speeds_mps[-1] == pytest.approx(8)


def test_the_car_stops_at_a_path_s_end_and_at_autoware_s_stop():
    for message in (path(AHEAD[:4]), autoware(AHEAD, [6.0] * 3 + [0.0] * 47)):
        trajectory = planned(message, speed_mps=4.0)
        assert trajectory.waypoints_m[-1] == pytest.approx([6, 0], abs=0.4)
        assert trajectory.speeds_mps[-1] < 0.3


def test_the_car_pulls_away_from_a_start_of_zero_speed_but_not_from_a_stop():
    assert planned(autoware(AHEAD, [0.0] + [5.0] * 49), speed_mps=0.0).waypoints_m[-1, 0] > 4
    assert planned(autoware(AHEAD, [0.0] * 50), speed_mps=0.0).waypoints_m[-1, 0] == 0
    assert planned(path([(0.0, 0.0)] * 3), speed_mps=3.0).speeds_mps[-1] == 0


def test_a_path_in_base_link_stays_where_the_car_was_when_it_was_made():
    frame = replace(frame_with(ego_at(1.5, 3.0, 6.0, y_m=1.0)), history=(ego_at(1.0),))
    assert trajectory_of(path(AHEAD, "base_link"), frame, 6.0).waypoints_m[-1] == pytest.approx([18, -1], abs=0.1)


def test_it_slows_for_a_bend():
    corner = [*AHEAD[:8], *((14.0, y_m) for y_m in range(2, 40, 2))]
    assert planned(path(corner)).speeds_mps[-1] < 3.5


@pytest.mark.parametrize(
    ("points_m", "message"),
    [
        ([], "empty"),
        ([(0, 0), (np.nan, 0)], "not finite"),
        ([(500, 0), (600, 0)], "near the car"),
        (AHEAD[::-1], "backwards"),
    ],
)
def test_what_cannot_be_followed_is_refused(points_m, message):
    with pytest.raises(InputError, match=message):
        planned(path([tuple(map(float, point)) for point in points_m]))


@given(st.floats(-1e3, 1e3), st.floats(-1e3, 1e3), st.floats(-3.1, 3.1), st.floats(0, 20))
def test_the_plan_does_not_depend_on_where_the_odometry_began(x_m, y_m, yaw_rad, speed_mps):
    bend = np.array([(x_m, x_m**2 / 200) for x_m, _ in AHEAD], float)
    moved = planned(
        path(Pose(x_m, y_m, yaw_rad).to_parent(bend)), x_m=x_m, y_m=y_m, yaw_rad=yaw_rad, speed_mps=speed_mps
    )
    assert moved.waypoints_m == pytest.approx(planned(path(bend), speed_mps=speed_mps).waypoints_m, abs=0.05)


def test_a_path_in_another_frame_is_refused_unless_that_is_the_odometry_s():
    with pytest.raises(InputError, match=r"frame 'map'.*options\.frame"):
        planned(path(AHEAD, "map"))
    assert trajectory_of(path(AHEAD, "map"), frame_with(ego_at(1.0)), 6.0, "map").waypoints_m[-1, 0] == pytest.approx(
        18
    )
