import math
from dataclasses import replace

import numpy as np
import pytest

from builders import RIG
from tridrive.core.geometry import Box, Pose
from tridrive.perception.outputs import CLASSES
from tridrive.perception.placing import place
from tridrive.perception.spotting import Spot
from tridrive.perception.windows import windows_of

WINDOWS = {(window.camera.name, window.zone.name): window for window in windows_of(RIG)}
AHEAD, FAR, LEFT = WINDOWS["CAM_FRONT", "ahead"], WINDOWS["CAM_FRONT", "far"], WINDOWS["CAM_FRONT_LEFT", "around"]
LEVEL = dict.fromkeys((camera.name for camera in RIG), 0.0)


def spot_of(window, pose, kind="car", looks=1.0, up_px=0.0, score=0.9):
    """As a faultless head would give it, but for a range by looks that is so many times too long."""
    box = Box(pose, 4.5, 1.8)
    pixels = window.pixels(np.array([[*corner, z_m] for corner in box.corners() for z_m in (0, 1.5)]))
    x_m, y_m = pose.xy - window.camera.origin_m[:2]
    return Spot(
        window,
        score,
        np.array([name == kind for name in CLASSES], float),
        np.concatenate([pixels.min(axis=0), pixels.max(axis=0)]) - np.array([0, up_px, 0, up_px]),
        window.pixels(np.append(pose.xy, 0))[0],
        looks * math.hypot(x_m, y_m),
        0.1,
        pose.yaw_rad - math.atan2(y_m, x_m),
        np.array([4.5, 1.8]),
        foot_doubt_px=0.5,
    )


def test_a_near_thing_is_placed_by_its_foot_when_its_looks_mislead():
    ((car,), _) = place([spot_of(AHEAD, Pose(14, 2), looks=1.3)], LEVEL)
    assert car.box_base.row == pytest.approx((14, 2, 0, 4.5, 1.8), abs=1.0)  # by its looks it is 3.7 m further


def test_a_camera_that_looks_further_down_than_it_says_is_allowed_for():
    spot, tilt_rad = spot_of(AHEAD, Pose(20, 0), up_px=0.02 * AHEAD.zone.focal_px), 0.02
    ((allowed,), _), ((ignored,), _) = place([spot], LEVEL | {"CAM_FRONT": tilt_rad}), place([spot], LEVEL)
    assert allowed.box_base.centre.x_m == pytest.approx(20, abs=0.3)
    assert ignored.box_base.centre.x_m > 21


@pytest.mark.parametrize(("other", "pose"), [(FAR, Pose(35, 1)), (LEFT, Pose(20, 11.5))])
def test_a_thing_in_two_windows_is_one_sighting(other, pose):
    sightings, _ = place([spot_of(AHEAD, pose), spot_of(other, pose, looks=1.1)], LEVEL)
    assert [one.box_base.centre.distance_m(pose) < 1.5 for one in sightings] == [True]


def test_a_near_rider_is_not_lost_to_a_piece_of_it_that_looks_like_a_far_car():
    far = spot_of(AHEAD, Pose(13, 0), score=0.95)
    rider = replace(spot_of(AHEAD, Pose(6, 0), "motorcycle"), box_px=far.box_px + np.array([-2, -4, 2, 45]))
    ((thing,), _) = place([far, replace(rider, range_doubt=0.15, extent_m=np.array([2.1, 0.8]))], LEVEL)
    assert (thing.kind, thing.box_base.centre.x_m) == ("motorcycle", pytest.approx(6, abs=1.5))


def test_a_sliver_that_could_be_anywhere_is_no_sighting():
    spot = spot_of(AHEAD, Pose(14, 2))
    sliver = replace(spot, box_px=np.array([-300.0, 0, 5, 400]), range_doubt=0.2)
    assert [len(place([one], LEVEL)[0]) for one in (spot, sliver)] == [1, 0]


def test_cars_side_by_side_or_in_a_row_stay_apart():
    poses = [Pose(20, 0), Pose(20, 3), Pose(14, -3.5), Pose(20, -3.5)]
    assert len(place([spot_of(AHEAD, pose) for pose in poses], LEVEL)[0]) == 4


def test_a_lamp_is_a_light_with_a_height_and_no_obstacle():
    sightings, (light,) = place([spot_of(AHEAD, Pose(32.2, 0), "red", up_px=40)], LEVEL)
    assert (sightings, light.signal) == ([], "red")
    assert light.place_base_m == pytest.approx((32.2, 0, 5.5), abs=0.3)
