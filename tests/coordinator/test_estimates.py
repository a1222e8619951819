"""The pretrained models, on real pictures."""

import json
import shutil

import numpy as np

from builders import RIG, ego_at
from tridrive.cli.main import main
from tridrive.coordinator.estimates import _counted
from tridrive.core.profiles import load_profile
from tridrive.core.records import Observation, RouteHint
from tridrive.data.pictures import read_picture
from tridrive.stack.host import LocalHost

NIGHT, SNOW, WORKS = (
    "bdd100k-labelled/images/b242f6b2-f5da110f.jpg",
    "bdd100k-labelled/images/b29806ee-7194648d.jpg",
    "roadwork-clips/frames/boston_04.jpg",
)


def box_round(camera, x_m, y_m):
    u, v = camera.places(np.array([x_m, y_m, 0.0]))
    return "car", 0.9, [u - 0.01, v - 0.1, u + 0.01, v]


def test_a_car_counts_once_and_only_in_range():
    front, front_left, *_ = RIG
    assert _counted([box_round(front, 25, 0), box_round(front, 35, 0)], front.name, RIG) == ["car"]
    assert _counted([box_round(front, 25, 0), box_round(front, 35, 0)], front.name, None) == ["car"] * 2
    assert [len(_counted([box_round(one, 20, 9)], one.name, RIG)) for one in (front, front_left)] == [1, 0]


def test_label_estimates_what_nothing_annotates_and_only_once(data, tmp_path, monkeypatch):
    (own := tmp_path / "own").mkdir()
    for number, name in enumerate((NIGHT, SNOW, WORKS)):
        shutil.copy(data / name, own / f"{number}.jpg")
    command = ["label", str(own), f"--set=labels.cache={tmp_path}", "--out"]
    assert main([*command, str(tmp_path / "first")]) == 0
    lines = (tmp_path / "first/labels.jsonl").read_text()
    night, snow, works = (row["factors"] for row in map(json.loads, lines.splitlines()))
    assert [one["illumination"] == "high" for one in (night, snow, works)] == [True, False, False]
    assert [one["weather"] for one in (night, snow)] == ["clear", "snow"]
    assert [one["distribution_shift"] for one in (snow, works)] == [False, True]
    assert night["boxes"] >= 5
    assert (lines.count("model-labelled"), "annotation" in lines) == (15, False)
    monkeypatch.delattr("tridrive.coordinator.estimates.Estimator")
    assert main([*command, str(tmp_path / "again")]) == 0
    assert (tmp_path / "again/labels.jsonl").read_text() == lines


def test_the_estimates_can_be_the_coordinator(data):
    settings = [
        "coordinator.kind=factors",
        "labels.cameras=front",
        "routing.agent=fast",
        "fast.planner=constant_velocity",
        "perception.weights=null",
    ]
    host, black = LocalHost.from_profile(load_profile("cpu", settings)), np.zeros((9, 16, 3), np.uint8)

    def level(time_s, front):
        pictures = {camera.name: black for camera in RIG} | {"CAM_FRONT": front}
        return host.step(Observation("drive", ego_at(time_s), RouteHint(), RIG, pictures))[0].complexity.level

    day = read_picture(data / "bdd100k-labelled/images/b1df722f-5bcc3db7.jpg")
    assert [level(0, day), level(1, black), level(2, read_picture(data / NIGHT))] == ["low", "low", "medium"]
