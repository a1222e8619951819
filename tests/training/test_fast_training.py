"""`tridrive train fast` on each kind of data."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from builders import NANO, RIG, WITH_NANO, observation_at, tridrive
from driving import demo_route
from published import shrink, write_checkpoint
from tridrive.agents.fast.checkpoint import read_checkpoint
from tridrive.agents.fast.planner import VadPlanner
from tridrive.agents.fast.presets import PRESETS
from tridrive.bench2drive.routes import routes_xml
from tridrive.cli.main import main
from tridrive.core.weights import read_card
from tridrive.data.bags.writer import write_bag
from tridrive.data.clips.reader import read_labelled
from tridrive.training import collect, recording
from tridrive.training.fast.drives import find_drives
from tridrive.training.fast.published_records import published_records

PERCEPTION = {"class", "box", "motion", "mode", "collision"}
MAP = {"map_class", "map_points", "map_direction", "boundary", "direction"}


def train(data, out, *flags):
    assert main(["train", "fast", "--data", str(data), "--out", str(out), *map(str, flags)]) == 0
    curves = EventAccumulator(str(out / "tensorboard/fast")).Reload()
    assert "validation/l2_at_3s_m" in curves.Tags()["scalars"]
    return {tag[5:] for tag in curves.Tags()["scalars"] if tag.startswith("loss/")}


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    small = ["--set", "sim.picture_size=[192, 108]", "--set", "sim.time_limit_s=6"]
    (routes := tmp_path_factory.mktemp("routes") / "work_zone.xml").write_text(routes_xml([demo_route()]))
    tridrive("collect", "--out", folder, "--routes", routes, "--driver", "fast", *WITH_NANO, *small)
    return folder


@pytest.fixture(scope="module")
def nuscenes(data, tmp_path_factory, profile):
    """The two scenes, each with a made-up vector map: two lanes and a crossing, straight ahead of its first pose."""
    root = tmp_path_factory.mktemp("nuscenes")
    for name in ("samples", "v1.0-mini"):
        (root / name).symlink_to(data / "nuscenes-two-scenes" / name)
    (root / "maps/expansion").mkdir(parents=True)
    areas = {"left": (-99, 99, 2, 6), "right": (-99, 99, -2, 2), "zebra": (10, 14, -2, 6)}
    for drive, place in zip(
        find_drives(root, profile, with_map=False), ("boston-seaport", "singapore-queenstown"), strict=True
    ):
        start = next(drive.examples()).observation.ego.pose_odom
        corners = {name: [(a, c), (b, c), (b, d), (a, d)] for name, (a, b, c, d) in areas.items()}
        layers = {
            "node": [
                {"token": f"{name}{index}", "x": x, "y": y}
                for name, points in corners.items()
                for index, (x, y) in enumerate(start.to_parent(points).tolist())
            ],
            "polygon": [
                {"token": name, "exterior_node_tokens": [f"{name}{i}" for i in range(4)], "holes": []} for name in areas
            ],
            "line": [{"token": "middle", "node_tokens": ["left0", "left1"]}],
            "lane_divider": [{"line_token": "middle"}],
            "road_divider": [],
            "road_segment": [{"polygon_token": "left"}],
            "lane": [{"polygon_token": "right"}],
            "ped_crossing": [{"polygon_token": "zebra"}],
        }
        (root / f"maps/expansion/{place}.json").write_text(json.dumps(layers))
    return root


def test_nuscenes_gives_boxes_with_futures_and_the_three_kinds_of_line(nuscenes, profile, tmp_path):
    frames = list(find_drives(nuscenes, profile, with_map=True)[0].examples())
    records = [record for _, record in published_records(PRESETS["tiny"], frames, tmp_path)]
    assert [record["back"][0] for record in records[:3]] == [0, 1, 1]
    assert not list(tmp_path.iterdir())  # pictures that have files are not copied
    bus = next(found for found in frames[0].objects if found.kind == "bus")
    assert 8 < bus.centre_m[0] < 25
    assert bus.future_m[-1][0] < bus.centre_m[0] - 3  # the scene's description has it oncoming
    assert bus.up_m == pytest.approx(bus.size_m[2] / 2, abs=0.4)
    kinds, lines_m = records[0]["line_classes"], records[0]["lines_m"]
    assert Counter(kinds.tolist()) == {0: 1, 1: 1, 2: 2}
    assert sorted(lines_m[kinds != 1, :, 0].mean(axis=1)) == pytest.approx([-6, -2, 2], abs=0.02)
    assert np.array_equal(*lines_m[kinds == 1][0, [0, -1]])


def test_a_published_size_trains_from_imagenet_on_nuscenes_and_then_plans(nuscenes, tmp_path, monkeypatch):
    shrink(monkeypatch, "tiny")
    assert train(nuscenes, tmp_path, "--size", "tiny", "--steps", 1) == {"plan", *PERCEPTION, *MAP}
    card = read_card(tmp_path / "fast.safetensors", "fast")
    assert (card["size"], card["domain"], sum(card["data"].values())) == ("tiny", "nuScenes", 81 - 12)
    planner = VadPlanner.load(tmp_path / "fast.safetensors", runtime="torch")
    assert np.isfinite(planner.plan(observation_at(0).pictures, RIG).trajectory.waypoints_m).all()


def test_a_checkpoint_is_fine_tuned_on_a_bag_by_imitation_alone(tmp_path, monkeypatch):
    with write_bag(tmp_path / "drive.mcap") as bag:
        for tick in range(12):
            bag.add_observation(observation_at(tick / 2))
    start = write_checkpoint(tmp_path / "vad.pth", shrink(monkeypatch, "tiny"))
    assert train(tmp_path / "drive.mcap", tmp_path, "--init", start, "--steps", 2) == {"plan"}
    assert read_card(tmp_path / "fast.safetensors", "fast")["data"] == {"train_frames": 4, "validation_frames": 2}
    before, after = (read_checkpoint(path)[1].state_dict() for path in (start, tmp_path / "fast.safetensors"))
    changed = {name for name in before if not torch.equal(before[name], after[name])}
    assert {"pts_bbox_head.ego_query.weight", "img_backbone.layer2.0.conv1.weight"} <= changed
    assert not [name for name in changed if "layer1" in name or ".bn" in name or "cls_branches" in name]


def test_bench2drives_size_takes_its_map_from_the_town(clips, profile, tmp_path, monkeypatch):
    preset = shrink(monkeypatch, "bench2drive")
    _, record = next(published_records(preset, find_drives(clips, profile, with_map=True)[0].examples(), tmp_path))
    centres_m = record["lines_m"][record["line_classes"] == preset.map_classes.index("Center")]
    assert np.abs(centres_m[..., 0]).min() < 0.1  # the car starts on the middle of a lane
    start = write_checkpoint(tmp_path / "vad.pth", preset)
    assert train(clips, tmp_path, "--init", start, "--steps", 1) == {"plan", *PERCEPTION, *MAP}


def test_clips_of_the_fast_agent_keep_its_plans_and_how_it_fared(clips):
    lessons = [sample.label for sample in read_labelled(next(clips.glob("*_Town*"))).samples]
    assert all((lesson.learner_waypoints_m is None) == lesson.perturbed for lesson in lessons)
    assert all(len(lesson.path_m) == 20 for lesson in lessons)
    assert json.loads(next(clips.glob("*/record.json")).read_text())["status"] == "Failed - TickRuntime"


def test_a_clip_that_is_cut_short_is_not_recorded_as_a_success(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "SAMPLED_LIMIT_S", 1.0)
    collect.collect(tmp_path, profile, {"train": [demo_route()]}, recording.Recording(0, "expert", 0.0, False), 1)
    record = json.loads(next(tmp_path.rglob("record.json")).read_text())
    assert (record["status"], record["meta"]["duration_game"]) == ("Failed - TickRuntime", 1.0)


TWO_PROCESSES = """
import sys, pytest, torch
sys.path.insert(0, sys.argv.pop(1))
import published
from accelerate import debug_launcher
from tridrive.cli.main import main
from tridrive.training.fast.published import PublishedRecipe

def process(out, *words):
    published.shrink(pytest.MonkeyPatch(), "bench2drive")
    made, losses = [], PublishedRecipe.losses
    PublishedRecipe.losses = lambda self, *given: made.append((self, given[1])) or losses(self, *given)
    assert main(words) == 0
    weights = dict(made[0][0].network.named_parameters())
    torch.save((weights, [frames for _, frames in made]), f"{out}/{torch.distributed.get_rank()}.pt")

debug_launcher(process, sys.argv[1:], 2)
"""


def test_two_processes_learn_one_network_from_different_frames(clips, tmp_path, monkeypatch):
    start = write_checkpoint(tmp_path / "vad.pth", shrink(monkeypatch, "bench2drive"))
    words = [Path(__file__).parents[1], tmp_path, "train", "fast", "--data", clips, "--out", tmp_path]
    words += ["--steps", "2", "--init", start]
    done = subprocess.run(
        [sys.executable, "-c", TWO_PROCESSES, *words], capture_output=True, text=True, timeout=600, check=False
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Weights:") == 1
    (first, its_frames), (second, other_frames) = (torch.load(tmp_path / f"{rank}.pt") for rank in range(2))
    assert its_frames != other_frames
    assert all(torch.equal(first[name], second[name]) for name in first)


def test_data_with_nothing_to_learn_is_refused(tmp_path, capsys, monkeypatch):
    shrink(monkeypatch, "tiny")
    with write_bag(tmp_path / "short.mcap") as bag:
        bag.add_observation(observation_at(0))
    (tmp_path / "empty").mkdir()
    for name, message in (("short.mcap", "needs 3 s of future"), ("empty", "holds no clips"), ("absent", "no such")):
        assert main(["train", "fast", "--data", str(tmp_path / name), "--out", str(tmp_path / "out")]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.parametrize(("init", "message"), [(NANO, "still drives"), ("shipped", "no VAD weights are shipped")])
def test_nano_is_not_trained(clips, tmp_path, capsys, init, message):
    assert main(["train", "fast", f"--data={clips}", f"--out={tmp_path}", f"--init={init}"]) == 2
    assert message in capsys.readouterr().err
