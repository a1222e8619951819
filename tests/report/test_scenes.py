"""The scene in a run folder: its lines, its bag and its pictures."""

from dataclasses import replace

import numpy as np
import pytest

from builders import RIG, ego_at, frame_of, observation_at, plan_of, rated, scene_of, scenes_of, steps_of, straight
from tridrive.core.geometry import Box, Pose
from tridrive.core.records import Action, Advice, Control, Percept, RouteHint, Source, Step
from tridrive.core.scene import Conditions, Light, SceneObject, StopLine
from tridrive.data.pictures import encode_jpeg
from tridrive.report import run_folder
from tridrive.report.colours import COLOURS, SCENE_COLOURS
from tridrive.report.drawing import layout_of, mosaic
from tridrive.report.recorded import Kept, Run

WALKER = SceneObject(3, "pedestrian", 0.8, Box(Pose(12.0, 3.0, 0.5), 0.6, 0.7), (0.25, -1.0), 0.4, 0.3, 0.1)
SIGNALS = {"lights": (Light("red", 0.9, (30.0, -4.0, 5.0)),), "stop_line": StopLine("red", 20.0)}
SCENE = scene_of(ego_at(), WALKER, **SIGNALS, conditions=Conditions(0.1, 0.2, 0.3))
SCENE = replace(SCENE, road=replace(SCENE.road, junction_m=(22.0, 40.0)))


def step_at(time_s, **percept):
    ego = ego_at(time_s)
    answers = (plan_of("fast", ego, straight(), reasoning="Cruising."), plan_of("deep", ego, None, reasoning="Oil."))
    percept = Percept(frame_of(ego), ego, **percept) if percept else None
    return Step(rated(ego), ego, straight(), Source.FAST, "rated", answers=answers, percept=percept)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with run_folder.recording(folder := tmp_path_factory.mktemp("run"), "") as recorder:
        for step in (step_at(0.0, scene=SCENE), step_at(0.1), step_at(0.2, scene=None, failure="it broke")):
            recorder.record(observation_at(step.ego.stamp_ns / 1e9), step, Control(step.complexity.frame, 0.0, 0.0))
    return folder


def test_each_step_has_a_line_of_objects_or_says_why_not(folder):
    box = {"x_m": 12.0, "y_m": 3.0, "yaw_rad": 0.5, "length_m": 0.6, "width_m": 0.7}
    walker = {"id": 3, "kind": "pedestrian", "score": 0.8, **box, "velocity_mps": [0.25, -1.0]}
    assert scenes_of(folder) == [
        {"route": "drive", "frame": 0, "objects": [walker]},
        {"route": "drive", "frame": 1, "objects": [], "missing": "perception did not run"},
        {"route": "drive", "frame": 2, "objects": [], "missing": "it broke"},
    ]


def test_the_planners_sentence_stays_apart_from_the_vlms_reasoning(folder):
    assert {(line["fast_reasoning"], line["reasoning"]) for line in steps_of(folder)} == {("Cruising.", "Oil.")}


def test_the_bag_holds_the_whole_scene(folder):
    seen, unseen, failed = Run(folder, {}, []).whole_steps()
    for part in ("stamp_ns", "objects", "sight_m", "lights", "stop_line", "conditions"):
        assert np.array_equal(getattr(seen.scene, part), getattr(SCENE, part)), part
    for part in ("centre_m", "width_m", "edges_m", "left", "right", "junction_m"):
        assert np.array_equal(getattr(seen.scene.road, part), getattr(SCENE.road, part)), part
    assert (unseen.percept, failed.scene, failed.percept.failure) == (None, None, "it broke")


@pytest.mark.parametrize(
    ("kind", "point_m"), [("pedestrian", (12.0, 3.0, 0.9)), ("red", (30.0, -4.0, 5.0)), ("lane", (10.0, -1.75, 0.0))]
)
def test_pictures_show_each_thing_where_it_is(kind, point_m):
    shots, tile = {"CAM_FRONT": (RIG[0], encode_jpeg(np.zeros((225, 400, 3), np.uint8)))}, (720, 404)
    x, y = (RIG[0].places(np.array([point_m]))[0] * tile).astype(int)
    colour = list(bytes.fromhex(SCENE_COLOURS[kind][1:]))
    for step, is_drawn in ((step_at(0.0, scene=SCENE), True), (step_at(0.0), False)):
        around = np.asarray(mosaic(Kept(0, step, shots, RouteHint()), None))[y - 25 : y + 25, x - 25 : x + 25]
        assert (around == colour).all(axis=-1).any() == is_drawn


def test_pictures_show_the_driven_path_and_the_advice():
    shots = {"CAM_FRONT": (RIG[0], encode_jpeg(np.zeros((225, 400, 3), np.uint8)))}
    step = replace(step_at(0.0), advice=(Advice(Source.DEEP, Action.WAIT, Box(Pose(15.0, -3.0), 1.0, 1.0)),))
    sheet = np.asarray(mosaic(Kept(0, step, shots, RouteHint()), straight(6.0, 3.0).waypoints_m))
    for colour, point_m in ((SCENE_COLOURS["driven"], (17.0, 3.0, 0.0)), (COLOURS["deep"], (15.0, -3.0, 1.8))):
        x, y = (RIG[0].places(np.array([point_m]))[0] * sheet.shape[1::-1]).astype(int)
        assert (sheet[y - 12 : y + 12, x - 12 : x + 12] == list(bytes.fromhex(colour[1:]))).all(axis=-1).any()


@pytest.mark.parametrize(("chosen", "rows"), [([0], [1]), ([0, 3], [2]), ([0, 1, 2], [3]), ([0, 1, 2, 3], [3, 1])])
def test_the_layout_has_no_place_for_a_camera_that_is_not_there(chosen, rows):
    assert list(map(len, layout_of([RIG[index] for index in chosen])[0])) == rows


@pytest.mark.parametrize("size", [(1242, 375), (720, 1280), (640, 480)])
def test_a_picture_keeps_its_shape(size):
    width, height = layout_of([RIG[0].resized(*size)])[1]
    assert width / height == pytest.approx(size[0] / size[1], rel=0.02)
