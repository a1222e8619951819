import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tridrive.coordinator.scpvit import CELL_PX, COUNTED, GRID
from tridrive.core.views import sheet_pixels
from tridrive.training.coordinator.frames import varied
from tridrive.training.coordinator.strays import SHARPEST_BEND, Stray, bend_of, draw_stray, with_stray

GREY = np.full((256, 320, 3), 110, np.uint8)
GREY.flags.writeable = False
PLAIN, WITH_STRAY = [0, 1, 0, 0, 0], [0, 1, 1, 0, 1]


def record_of():
    return {
        "sheet": GREY,
        "counts": np.zeros((len(COUNTED), *GRID), np.float16),
        "bands": np.array(PLAIN),
        "bend": np.zeros(1),
        "bands_with_stray": np.array(WITH_STRAY),
    }


def board(x_m, y_m, colour):
    corners = np.array([(x_m, y_m + left_m, up_m) for left_m, up_m in ((-1, 0), (1, 0), (1, 1), (-1, 1))], float)
    return Stray((x_m, y_m), [(corners, np.array([*colour, 1.0]))])


@pytest.mark.parametrize(("x_m", "y_m"), [(12, 0), (25, 3), (-10, -2)])
def test_a_stray_is_drawn_where_the_counts_put_it(x_m, y_m):
    drawn = with_stray(GREY, board(x_m, y_m, (255, 0, 0)), np.random.default_rng(0))
    rows, columns = np.nonzero((drawn != GREY).any(2))
    assert (columns.mean(), rows.mean()) == pytest.approx(sheet_pixels(np.array([[x_m, y_m, 0.5]]), 0)[0], abs=2)


def test_a_stray_that_does_not_show_is_left_out():
    assert with_stray(GREY, board(12, 0, (115, 110, 110)), np.random.default_rng(0)) is None


@given(st.floats(-SHARPEST_BEND, SHARPEST_BEND), st.integers(0, 1000))
def test_a_stray_stays_by_the_road_and_above_the_ground(bend, seed):
    stray = draw_stray(bend, np.random.default_rng(seed))
    assert abs(stray.centre_m[1] - bend * stray.centre_m[0] ** 2) <= 4.5
    assert all(corners[:, 2].min() > -1e-9 for corners, _ in stray.faces)


def test_the_road_is_guessed_only_where_it_is_nearly_straight():
    assert bend_of(np.array([[10.0, 0.5], [20.0, 2.0]])) == pytest.approx(0.005)
    assert bend_of(np.zeros((6, 2))) == 0
    assert math.isnan(bend_of(np.array([[8.0, 6.0]])))
    assert math.isnan(bend_of(None))


def test_pictures_counts_and_labels_change_together():
    records = [varied(record_of(), np.random.default_rng(seed)) for seed in range(100)]
    shifted = [record for record in records if record["counts"].any()]
    assert 10 < len(shifted) < 40
    for record in records:
        assert record["bands"].tolist() == (WITH_STRAY if record["counts"].any() else PLAIN)
    near_its_count = []
    for record in shifted:
        assert record["counts"][COUNTED.index("obstacle")].sum() == pytest.approx(1, abs=0.01)
        cell = np.unravel_index(record["counts"].sum(0).argmax(), GRID)
        changed = np.argwhere((record["sheet"] != GREY).any(2)) / CELL_PX - 0.5
        near_its_count.append(abs(changed - cell).max(1).min() < 1.5)
    assert np.mean(near_its_count) > 0.9
