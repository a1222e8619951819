import numpy as np
import pytest
from PIL import Image
from safetensors.numpy import load_file

from builders import tridrive
from driving import demo_route
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.scene import STATIONS_M, VEHICLES
from tridrive.perception import outputs
from tridrive.perception.ground import CELL_M, CORNER_M
from tridrive.perception.reader import Reading
from tridrive.perception.spotting import spots_in
from tridrive.perception.windows import windows_of
from tridrive.training.perception.lane_lessons import lane_lesson, ways_of
from tridrive.training.perception.lessons import Outline, lesson_of
from tridrive.training.perception.photographs import lamp_colour
from tridrive.training.perception.simulated import lessons_on

QUICK = ("--pictures", 2, "--steps", 2)


def test_a_head_that_says_what_it_is_taught_gives_the_things_back(profile):
    window = windows_of(profile.rig.calibration())[0]
    outlines = [
        Outline("car", np.array([40.0, 95, 110, 140]), 72.0, 11.0, 0.4, (4.5, 1.8)),
        Outline("pedestrian", np.array([200.0, 96, 206, 115]), 203.0, 24.0, 0.0, (0.5, 0.6)),
    ]
    numbers = np.zeros(window.shown.shape, int)
    numbers[95:140, 40:110], numbers[96:115, 200:206] = 1, 2
    lesson = lesson_of(window, np.zeros((*numbers.shape, 3), np.uint8), outlines, numbers, 0 * numbers)
    said = np.zeros((*window.shape, outputs.COUNT), np.float32)
    said[..., : outputs.MEASURES], said[..., outputs.PRESENCE] = (
        np.nan_to_num(lesson.measures),
        18 * (lesson.classes > 0) - 9,
    )
    said[..., outputs.CLASS] = 20 * np.eye(len(outputs.CLASSES))[lesson.classes - 1]
    for spot, outline in zip(spots_in(Reading(window, said)), outlines, strict=True):
        assert spot.kind == outline.kind
        assert (*spot.box_px, spot.bearing_px) == pytest.approx((*outline.box_px, outline.bearing_px), abs=0.2)
        assert (spot.range_m, spot.heading_rad) == pytest.approx((outline.range_m, outline.heading_rad), abs=0.05)


@pytest.mark.parametrize("seed", [0, 4])
def test_a_still_labels_as_a_vehicle_only_patches_within_its_outline(profile, seed):
    kinds, checked = [outputs.CLASSES.index(kind) + 1 for kind in VEHICLES], 0
    for lesson in lessons_on(demo_route(), profile, [], np.random.default_rng(seed)):
        for row, column in np.argwhere(np.isin(lesson.classes, kinds)):
            patch_px, checked = (np.array([column, row]) + 0.5) * 14, checked + 1
            boxes_px = (one.box_px for one in lesson.outlines if one.kind in VEHICLES)
            assert any(np.all((box[:2] - 14 < patch_px) & (patch_px < box[2:] + 14)) for box in boxes_px)
    assert checked > 50


def test_the_true_lane_of_a_lesson_lies_on_its_road():
    rng, on_road = np.random.default_rng(0), []
    for way in ways_of(demo_route(), None, rng):
        for layers, _, points_m, _ in (lane_lesson(way, rng) for _ in range(10)):
            columns, rows = ((points_m[STATIONS_M < 16] - CORNER_M) / CELL_M).astype(int).T
            on_road += (layers[0, rows, columns] >= 0).tolist()
    assert np.mean(on_road) > 0.95


@pytest.mark.parametrize(
    ("third", "colour", "name"),
    [(0, (255, 150, 60), "red"), (1, (240, 230, 90), "yellow"), (2, (40, 230, 90), "green"), (0, (45, 35, 40), "")],
)
def test_a_lamp_is_named_by_which_third_glows(third, colour, name):
    head = np.full((12, 4, 3), 30, np.uint8)
    head[4 * third + 1 : 4 * third + 3] = colour
    assert lamp_colour(head) == name


@pytest.fixture
def stills(tmp_path):
    (folder := tmp_path / "stills/train").mkdir(parents=True)
    Image.fromarray(np.random.default_rng(0).integers(256, size=(190, 320, 3), dtype=np.uint8)).save(folder / "a.jpg")
    (folder.parent / "boxes.csv").write_text("file,kind,xmin,ymin,xmax,ymax\ntrain/a.jpg,vehicle,20,90,60,120\n")
    return folder.parent


def test_the_command_makes_weights_that_a_drive_can_load(stills, tmp_path):
    tridrive("train", "perception", "--data", stills, "--out", tmp_path, *QUICK)
    made, shipped = (load_file(folder / "perception.safetensors") for folder in (tmp_path, SHIPPED_WEIGHTS))
    assert {name: one.shape for name, one in made.items()} == {name: one.shape for name, one in shipped.items()}
    shown = tridrive("weights", "show", "--set", f"perception.weights={tmp_path}/perception.safetensors").stdout
    assert "tridrive train perception --data DATASET --out WEIGHTS --steps 2" in shown


def test_a_recording_adapts_the_head_with_no_labels_and_leaves_the_rest(data, tmp_path):
    tridrive("convert", data / "nuscenes-two-scenes", tmp_path / "bag")
    tridrive("train", "perception", "--data", tmp_path / "bag", "--init", "shipped", "--out", tmp_path, *QUICK)
    made, shipped = (load_file(folder / "perception.safetensors") for folder in (tmp_path, SHIPPED_WEIGHTS))
    assert {name.split(".")[0] for name in made if not np.array_equal(made[name], shipped[name])} == {"head"}
    taught = np.concatenate([np.load(path)["classes"].ravel() for path in tmp_path.glob("lessons/recorded-*/*.npy")])
    assert {0, outputs.CLASSES.index("car") + 1} <= set(taught.tolist())


def test_a_table_of_boxes_with_other_columns_is_refused(stills, tmp_path):
    (stills / "boxes.csv").write_text("file,kind,left\ntrain/a.jpg,vehicle,20\n")
    done = tridrive("train", "perception", "--data", stills, "--out", tmp_path, *QUICK, status=2)
    assert "boxes.csv: its first line must name the columns, and lacks xmin" in done.stderr
