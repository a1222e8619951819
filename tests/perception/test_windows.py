import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builders import RIG
from tridrive.core.profiles import load_rig
from tridrive.core.rig import CameraMount
from tridrive.perception.windows import AHEAD, PATCH_PX, cut_windows, plan_windows, windows_of


def mounted(name="CAM_FRONT", **changes):
    usual = {"x_m": 1.5, "y_m": 0, "z_m": 1.5, "yaw_deg": 0, "fov_deg": 80, "width": 640, "height": 400}
    return CameraMount(**usual | changes).camera(name)


cameras = st.builds(
    mounted,
    z_m=st.floats(0.5, 3),
    yaw_deg=st.floats(-180, 180),
    pitch_deg=st.floats(-10, 10),
    roll_deg=st.sampled_from([0, 5, 90, 180]),
    fov_deg=st.floats(50, 130),
    distortion_model=st.sampled_from(["plumb_bob", "equidistant"]),
)


@settings(max_examples=25)
@given(cameras, st.floats(-0.15, 0.15), st.floats(18, 40))
def test_a_point_is_cut_to_where_the_window_says_it_is(camera, turn_rad, range_m):
    window = next(plan_windows([camera]))
    yaw_rad = window.bearing_rad + turn_rad * min(1, window.columns / 10)
    point_m = np.array([1.5 + range_m * math.cos(yaw_rad), range_m * math.sin(yaw_rad), 0.0])
    rows, columns = np.indices((400, 640)) + 0.5
    column, row = camera.places(point_m) * (640, 400)
    dot = 255 * np.exp(-((columns - column) ** 2 + (rows - row) ** 2) / 8)
    cut = window.cut(np.dstack([dot] * 3).astype(np.uint8))[..., 0].astype(float)
    middle_px = (window.grid_px(PATCH_PX) * cut[..., None]).sum(axis=(0, 1)) / cut.sum()
    assert middle_px == pytest.approx(window.pixels(point_m), abs=0.4)
    assert window.rays(window.pixels(point_m)) * range_m + camera.origin_m == pytest.approx(point_m, abs=1e-6)


@pytest.mark.parametrize("rig", ["bench2drive", "nuscenes", "fisheye"])
def test_six_cameras_leave_no_bearing_unseen(rig):
    windows = windows_of(load_rig(rig).calibration())
    for bearing_rad in np.radians(np.arange(360)):
        far_m = 1000 * np.array([math.cos(bearing_rad), math.sin(bearing_rad), 0])
        assert any(-4 <= one.pixels(far_m)[0] <= one.columns * PATCH_PX + 4 for one in windows), bearing_rad


def test_the_camera_that_looks_ahead_is_found_whatever_it_is_called():
    windows = windows_of([mounted("CAM_FRONT", yaw_deg=180), mounted("CAM_BACK")])
    assert [window.camera.name for window in windows if window.zone is AHEAD] == ["CAM_BACK"]


def test_a_picture_gives_the_same_windows_at_any_size():
    ramp = np.broadcast_to(np.linspace(0, 255, 1600)[:, None], (900, 1600, 3)).astype(np.uint8)
    large, small = (cut_windows({"CAM_FRONT": picture}, RIG[:1]) for picture in (ramp, ramp[2::4, 2::4]))
    window = windows_of(RIG[:1])[0]
    assert np.median(np.abs(large[window.name].astype(int) - small[window.name])[window.shown]) <= 1
