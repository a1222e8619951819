"""nano's parts that are not learnt, and a released file as a library."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from builders import NANO, TIMES_S, ego_at
from driving import demo_route, expert
from tridrive.agents.fast.nano.config import CLASSES
from tridrive.agents.fast.nano.nerve import Nerve
from tridrive.agents.fast.nano.sight import Proposals
from tridrive.agents.fast.nano.tracker import Tracker
from tridrive.agents.fast.nano.tracks import with_tracks
from tridrive.agents.fast.planner import VadPlanner
from tridrive.agents.fast.prediction import PredictedObject
from tridrive.core.errors import InputError
from tridrive.core.geometry import Box, Pose
from tridrive.core.profiles import load_profile
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World


def test_the_tracker_measures_velocities_from_a_turning_car():
    tracker, rng = Tracker(), np.random.default_rng(0)
    starts_m, velocities = np.array([[22.0, -3.0], [30.0, 4.0], [18.0, 6.0]]), np.array([[0.0, 0], [-6, 0], [0, -2]])
    for tick in range(16):
        ego = ego_at(tick / 10, 0.5 * tick, 5.0, yaw_rad=0.02 * tick)
        places_m = ego.pose_odom.to_child(starts_m + velocities * tick / 10) + rng.normal(0, 0.1, (3, 2))
        seen = [
            PredictedObject(kind, 0.9, Box(Pose(*place_m), 4, 2), place_m + np.outer(TIMES_S, [1, 0])[None], np.ones(1))
            for kind, place_m in zip(("car", "car", "pedestrian"), places_m, strict=True)
        ]
        tracker.advance(ego)
        tracked_m, measured, trust = tracker.trusted(8)
        assert len(trust) == (3 if tick >= 4 else 0)
        tracker.see([] if tick == 7 else seen)
    nearest_first = np.argsort(np.linalg.norm(places_m, axis=1))
    assert tracked_m == pytest.approx(places_m[nearest_first], abs=0.5)
    assert measured == pytest.approx(velocities[nearest_first] @ ego.pose_odom.rotation, abs=0.5)
    assert trust == pytest.approx([1, 1, 1])
    assert len(tracker.trusted(2)[0]) == 2


@pytest.mark.parametrize(
    ("track", "score", "velocity"),
    [
        ([0.0, 32.0, 0.0, -6.0, 1.0], 0.9, -6.0),
        ([0.0, 32.0, 0.0, -6.0, 0.5], 0.9, -2.0),
        ([3.0, 30.0, 0.0, -6.0, 1.0], 0.9, 2.0),
        ([0.0, 30.0, 0.0, -6.0, 1.0], 0.1, 2.0),
    ],
    ids=["range is uncertain", "a young track", "the next lane", "too faint to be tracked"],
)
def test_a_proposal_takes_the_velocity_of_the_track_that_it_lies_on(track, score, velocity):
    box = torch.tensor([[[0.0, 30, 0, 0, 0, 0, 0, -1, 0, 2]]])
    proposal = Proposals(torch.zeros(1, 1, 1), torch.full((1, 1, len(CLASSES)), score).logit(), box)
    padding = [0.0, 30.0, 9.0, 9.0, 0.0]
    mended, _ = with_tracks(proposal, torch.tensor([[padding, track]]))
    assert mended.boxes[0, 0].tolist() == pytest.approx([*box[0, 0, :9].tolist(), velocity])


@pytest.mark.parametrize(
    ("kind", "left_m", "boldest"), [("green", 2.0, 0.8), ("red", 2.0, 0.51), ("red", 12.0, 0.8)], ids=str
)
def test_waiting_makes_it_bolder_unless_its_own_light_is_red(kind, left_m, boldest):
    nerve, lamp = Nerve(0.5, 8.0), PredictedObject(kind, 0.9, Box(Pose(15, left_m), 1, 1), np.zeros((1, 6, 2)), [1])
    assert nerve.boldness(ego_at(0, 0.0, 0.0)) == 0.5
    for second in range(1, 40):
        boldness = nerve.boldness(ego_at(second, 0.0, 0.0))
        nerve.see([lamp])
    assert boldness == pytest.approx(boldest)
    assert nerve.boldness(ego_at(41, 1.0, 2.0)) >= 0.7  # it has set off, and carries on
    assert nerve.boldness(ego_at(43, 7.0, 4.0)) == 0.5


@pytest.fixture(scope="module")
def world(profile):
    """In the demo's turn, among traffic."""
    world = World(demo_route(), profile, 0)
    while world.ego_s_m < 14:
        world.step(expert(world))
    return world


@pytest.fixture(scope="module")
def planner():
    return VadPlanner.load(NANO)


def predicted(planner, world, *overrides):
    seen = Sensors(world, load_profile("cpu", overrides)).observe()
    return planner.plan(seen.pictures, seen.cameras, replace(seen.ego, stamp_ns=0), seen.route)


def test_onnx_runtime_and_torch_give_the_same_output(world):
    one, other = (predicted(VadPlanner.load(NANO, runtime=name), world) for name in ("onnx", "torch"))
    assert one.trajectory.waypoints_m == pytest.approx(other.trajectory.waypoints_m, abs=1e-3)
    assert len(one.objects) == len(other.objects) > 0
    for first, second in zip(one.objects, other.objects, strict=True):
        assert (first.kind, first.futures_m) == (second.kind, pytest.approx(second.futures_m, abs=1e-3))
    with pytest.raises(InputError, match=r"onnx needs .* float32"):
        VadPlanner.load(NANO, runtime="onnx", precision="bfloat16")


@pytest.mark.parametrize("rig", ["bench2drive", "nuscenes", "fisheye"])
def test_it_finds_the_turn_through_any_rig(planner, world, rig):
    true_m = world.ego.pose_odom.to_child(world.course.line.at(world.ego_s_m + 10))
    assert predicted(planner, world, f"rig={rig}").road_m[4] == pytest.approx(true_m, abs=0.7)


def test_hidden_actors_and_lights_are_not_seen(planner, world):
    assert {found.kind for found in predicted(planner, world).objects} & {"car", "truck"}
    assert {found.kind for found in predicted(planner, world, "sim.hide_actors=true").objects} <= {"stop"}


def test_the_example_in_the_docs_runs(capsys):
    page = (Path(__file__).parents[3] / "docs/planners.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1].replace("VAD_tiny.pth", str(NANO)), {})
    assert capsys.readouterr().out.startswith("[[")
