"""The pretrained models, on real pictures."""

import json
import shutil

from tridrive.cli.main import main

NIGHT, DAY, WORKS = (
    "bdd100k-labelled/images/b242f6b2-f5da110f.jpg",
    "bdd100k-labelled/images/b29806ee-7194648d.jpg",
    "roadwork-clips/frames/boston_04.jpg",
)


def test_label_estimates_what_nothing_annotates_and_only_once(data, tmp_path, monkeypatch):
    (own := tmp_path / "own").mkdir()
    for number, name in enumerate((NIGHT, DAY, WORKS)):
        shutil.copy(data / name, own / f"{number}.jpg")
    command = ["label", str(own), f"--set=labels.cache={tmp_path}", "--out"]
    assert main([*command, str(tmp_path / "first")]) == 0
    lines = (tmp_path / "first/labels.jsonl").read_text()
    night, day, works = (row["factors"] for row in map(json.loads, lines.splitlines()))
    assert [one["illumination"] == "high" for one in (night, day, works)] == [True, False, False]
    assert [one["distribution_shift"] for one in (day, works)] == [False, True]
    assert night["boxes"] >= 5
    assert (lines.count("model-labelled"), "annotation" in lines) == (15, False)
    monkeypatch.delattr("tridrive.coordinator.estimates.Estimator")
    assert main([*command, str(tmp_path / "again")]) == 0
    assert (tmp_path / "again/labels.jsonl").read_text() == lines
