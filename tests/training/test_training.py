import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from builders import RIG, observation_at, tridrive
from tridrive.cli.main import main
from tridrive.coordinator.rating import Gates
from tridrive.core.profiles import load_profile
from tridrive.core.weights import FILE_NAMES, read_card
from tridrive.data.clips.reader import read_labelled
from tridrive.data.demonstrations import read_set
from tridrive.data.pictures import decode
from tridrive.data.sets.reader import Selection
from tridrive.memory.store import ExperienceStore
from tridrive.stack.boxes import build_rater
from tridrive.stack.frame_sync import FrameSync
from tridrive.stack.host import LocalHost
from tridrive.training import loop
from tridrive.training.fast.drives import find_drives
from tridrive.training.recording import FRAMES_A_WEATHER
from tridrive.training.store import FrameStore

SMALL = ["--set", "sim.picture_size=[192, 108]", "--set", "sim.time_limit_s=10"]


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dataset")
    tridrive("collect", "--out", folder, "--count", 3, "--workers", 2, *SMALL)
    return folder


def test_collect_resumes_and_refuses_other_settings(dataset):
    labels = {path: path.stat().st_mtime_ns for path in dataset.glob("*/*/anno")}
    tridrive("collect", "--out", dataset, "--count", 3, *SMALL)
    assert len(labels) == 6
    assert labels == {path: path.stat().st_mtime_ns for path in dataset.glob("*/*/anno")}
    assert "other settings" in tridrive("collect", "--out", dataset, status=2).stderr


def test_the_fast_agent_never_sees_a_long_tail_hazard(dataset, profile):
    drives = find_drives(dataset, profile, with_map=False)
    samples = [sample for clip in dataset.glob("train/*") for sample in read_labelled(clip).samples]
    seen = {example.observation.episode for drive in drives for example in drive.examples()}
    left_out = {sample.clip.name for sample in samples} - seen
    assert [name.split("_")[0] for name in left_out] == ["FallenTree"]
    assert {sample.label.perturbed for sample in samples} == {True, False}


def test_clips_are_annotated_with_the_expert_s_decisions(dataset, tmp_path):
    assert main(["annotate", str(dataset), f"--out={tmp_path}"]) == 0
    written = {(one.drive, one.frame): one for one in read_set(tmp_path).demonstrations}
    labels = {
        (f"{clip.parent.name}/{clip.name}", str(sample.index)): sample.label
        for clip in dataset.glob("*/*_Town*")
        for sample in read_labelled(clip).samples
    }
    refused = json.loads((tmp_path / "annotations.json").read_text())["refused"]
    assert len(labels) - len(written) == sum(refused.values()) <= 2  # rounding may tip a speed over a threshold
    for key, one in written.items():
        label = labels[key]
        assert (one.split, one.decision, one.situation) == (key[0].split("/")[0], label.decision, label.situation)
        assert (one.level == "high") == label.factors.distribution_shift
    assert "FallenTree" in {one.hazard for one in written.values()}


def test_a_built_memory_keeps_pictures_of_training_frames(dataset, dino, tmp_path):
    flags = ["--count=2", f"--out={tmp_path / 'new/memory'}", f"--set=memory.encoder={dino}"]
    assert main(["memory", "build", str(dataset), *flags]) == 0
    found = [(one.experience.drive[:6], decode(one.jpeg, "").shape) for one in ExperienceStore(tmp_path / "new/memory")]
    assert found == [("train/", (108, 192, 3))] * 2


def test_the_slow_half_trains_and_the_stack_runs_on_the_result(dataset, smol, dino, tmp_path):
    models = [f"smart.model={smol}", f"deep.model={smol}", f"memory.encoder={dino}", "deep.tool_calls=0"]
    common = [f"--data={dataset}", f"--out={tmp_path}", "--steps=2", "--pictures=2"]
    common += [f"--set={one}" for one in (*models, "training.deep_levels=[low, medium, high]")]
    for box in ("coordinator", "memory", "smart", "deep"):
        assert main(["train", box, *common]) == 0
    keys = ("coordinator.weights", "smart.adapter", "deep.adapter", "memory.store")
    overrides = [f"{key}={tmp_path / FILE_NAMES[key.partition('.')[0]]}" for key in keys]
    profile = load_profile("cpu", [*models, *overrides, "routing.agent=deep", "routing.latency_s=0"])
    step, _ = LocalHost.from_profile(profile).step(observation_at(0))
    assert [(plan.agent, plan.failure) for plan in step.answers] == [("fast", ""), ("deep", "")]


def test_a_killed_run_resumes_to_the_same_weights(dataset, profile, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SAVE_EVERY_S", 0.0)
    job = loop.Job(dataset, profile, tmp_path, steps=40, seed=0, command="")

    def train(folder, calls_allowed):
        torch.manual_seed(0)
        network, calls = nn.Linear(2, 1), iter(range(calls_allowed))

        def losses(rng):
            next(calls)
            points = torch.tensor(rng.normal(size=(8, 2))).float()
            return {"fit": (network(points)[:, 0] - points.sum(1)).square().mean()}

        folder.mkdir(exist_ok=True)
        run = loop.Loop("line", replace(job, out=folder), None, loop.accelerator_on(torch.device("cpu"))).run
        run(network, torch.optim.AdamW(network.parameters(), 0.2), losses)
        return network.weight[0].tolist()

    with pytest.raises(StopIteration):
        train(tmp_path / "killed", 15)
    assert train(tmp_path / "killed", 25) == train(tmp_path / "whole", 40) == pytest.approx([1, 1], abs=0.2)


def test_other_drives_with_as_many_frames_are_not_taken_for_the_same(tmp_path):
    store = FrameStore(tmp_path / "frames.sqlite")
    for key in "ab":
        store.add(key, [("", {"value": np.zeros(1)})] * 5)
    first, second = (store.splits({key: "train"}, ends_validate=True) for key in "ab")
    assert (first.numbers, first.domain) == ({"train": [1, 2, 3, 4], "validation": [5]}, "real cameras")
    assert first.key != second.key


def test_the_coordinator_learns_from_the_fast_agent_s_drives_and_is_calibrated(dataset, tmp_path):
    driven = tmp_path / "driven"
    tridrive(
        "collect",
        "--out",
        driven,
        "--routes=train",
        "--count=1",
        "--driver=fast",
        "--perturb=0",
        "--mix-weather",
        *SMALL,
    )
    (record,) = driven.glob("*/record.json")
    record.write_text(json.dumps({"infractions": {"collisions_vehicle": ["Agent collided at (x=0, y=0), 6.0 s"]}}))
    frames = [snapshot for _, snapshot in Selection(driven).snapshots(RIG)]
    assert [one.fast.failed for one in frames] == [3e9 <= one.observation.ego.stamp_ns <= 6e9 for one in frames]
    skies = [(one.factors["weather"], one.factors["illumination"]) for one in frames]
    assert len(set(skies[:FRAMES_A_WEATHER])) == 1 < len(set(skies))
    (manifest := tmp_path / "set.yaml").write_text(f"sources: ['{dataset}', driven]")
    trained, calibrated = tmp_path / "trained", tmp_path / "calibrated"
    recipe = ["--backbone=mobilenetv3", "--batch=8", "--steps=3"]
    assert main(["train", "coordinator", f"--data={manifest}", f"--out={trained}", *recipe]) == 0
    weights = trained / FILE_NAMES["coordinator"]
    assert main(["calibrate", f"--data={dataset / 'train'}", f"--weights={weights}", f"--out={calibrated}"]) == 0
    before, after = (read_card(folder / weights.name, "coordinator") for folder in (trained, calibrated))
    assert (after["backbone"], after["score_thresholds"]) == ("mobilenetv3", before["score_thresholds"])
    assert after["gates"] != before["gates"]
    settings = load_profile(
        "cpu", [f"coordinator.weights={calibrated / weights.name}", "coordinator.entropy_threshold=0.3"]
    )
    rater, frame = build_rater(settings), FrameSync().frame(observation_at(0))
    assert rater.gates == Gates(**after["gates"] | {"entropy": 0.3})
    assert all(0 < factor < 1 for factor in rater.rate(frame).factors)
