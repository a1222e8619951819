import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import RIG
from tridrive.core.errors import InputError
from tridrive.core.lens import Lens
from tridrive.core.profiles import load_profile, load_rig
from tridrive.core.views import FAST_CAMERAS, fast_view

BARREL = Lens("plumb_bob", (-0.28, 0.07, 0.002, -0.001))
LENSES = [
    Lens(),
    BARREL,
    Lens("rational_polynomial", (0.5, 0.1, 0, 0, 0, 0.8, 0.2)),
    Lens("equidistant", (-0.02, 0.01)),
]


def test_lenses_follow_opencvs_formulas():
    x, y = 0.4, -0.3
    radial = 1 - 0.28 * 0.25 + 0.07 * 0.25**2
    assert BARREL.project(np.array([2 * x, 2 * y, 2])) == pytest.approx(
        [
            x * radial + 2 * 0.002 * x * y - 0.001 * (0.25 + 2 * x * x),
            y * radial + 0.002 * (0.25 + 2 * y * y) - 0.002 * x * y,
        ]
    )
    assert LENSES[2].project(np.array([0.5, 0, 1]))[0] == pytest.approx(0.5 * (1.125 + 0.1 / 16) / (1.2 + 0.2 / 16))
    angle = math.radians(100)
    assert LENSES[3].project(np.array([0, math.sin(angle), math.cos(angle)])) == pytest.approx(
        [0, angle * (1 - 0.02 * angle**2 + 0.01 * angle**4)]
    )


@given(st.sampled_from(LENSES), st.floats(-0.7, 0.7), st.floats(-0.5, 0.5))
def test_rays_undo_the_projection(lens, x, y):
    ray = np.array([x, y, 1.0]) / math.hypot(x, y, 1)
    assert lens.rays(lens.project(ray)) == pytest.approx(ray, abs=1e-4)


def test_what_a_polynomial_folds_back_into_the_picture_is_not_seen():
    assert np.isnan(Lens("plumb_bob", (-0.3,)).project(np.array([[1.8, 0, 1], [0, 0, -1]]))).all()


def ground_picture(camera):
    """Flat ground whose colour tells the place."""
    places = np.stack(np.meshgrid(*((np.arange(count) + 0.5) / count for count in (camera.width, camera.height))), -1)
    rays = np.nan_to_num(camera.rays(places))
    ground_m = (camera.origin_m + rays * camera.origin_m[2] / np.maximum(-rays[..., 2:], 1e-3))[..., :2]
    waves = np.sin(ground_m @ [[0.6, 0.0, 0.3], [0.0, 0.6, 0.3]])
    return (128 + 100 * waves).astype(np.uint8), np.linalg.norm(ground_m - camera.origin_m[:2], axis=-1)


def turned(lens, fov_deg, **more):
    mounts = load_rig("nuscenes").cameras
    changes = {
        "z_m": 2.0,
        "pitch_deg": 6.0,
        "fov_deg": fov_deg,
        "distortion_model": lens.model,
        "distortion": lens.coefficients,
    }
    return [
        mount.model_copy(update={**changes, "yaw_deg": mount.yaw_deg + 12, **more}).camera(name)
        for name, mount in mounts.items()
    ]


@pytest.mark.parametrize(
    "rig",
    [RIG, turned(Lens(), 90), turned(BARREL, 90, roll_deg=3.0), turned(LENSES[3], 150)],
    ids=["own", "moved", "barrel", "fisheye"],
)
def test_the_ground_looks_the_same_from_any_rig(rig):
    cameras = [camera.resized(480, 270) for camera in rig]
    view = fast_view({camera.name: ground_picture(camera)[0] for camera in cameras}, cameras)
    for known in FAST_CAMERAS:
        true, range_m = ground_picture(known)
        assert np.abs(view[known.name].astype(int) - true)[range_m < 12].mean() < 4, known.name


def test_what_no_camera_sees_is_black():
    cameras = [replace(camera.resized(64, 36), base_from_optical=RIG[0].base_from_optical) for camera in RIG]
    view = fast_view({camera.name: np.full((36, 64, 3), 200, np.uint8) for camera in cameras}, cameras)
    assert (view["CAM_FRONT"].min(), view["CAM_BACK"].max()) == (200, 0)


@pytest.mark.parametrize(
    ("camera", "message"),
    [
        ("{distortion_model: brown}", "one of plumb_bob"),
        ("{distortion_model: equidistant, distortion: [1, 2, 3, 4, 5]}", "at most 4"),
        ("{fov_deg: 190}", "a fisheye needs"),
        ("{fov_deg: 140, distortion: [-0.4]}", "cannot span 140 degrees"),
    ],
)
def test_a_lens_that_cannot_be_is_refused(camera, message):
    with pytest.raises(InputError, match=f"rig.cameras.CAM_BACK.*{message}"):
        load_profile("cpu", [f"rig.cameras.CAM_BACK={camera}"])
