"""A few frames of each real drive through `tridrive replay`, with default settings."""

import importlib
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from builders import (
    RIG,
    ego_at,
    observation_at,
    rated,
    scenes_of,
    steps_of,
    straight,
    thing_at,
    tridrive,
    tridrive_process,
)
from tridrive.core.records import Source, Step
from tridrive.data.examples import true_future_m
from tridrive.report.recorded import Run

MODULES = ("drive_sources", "drives", "real_drives")


@pytest.fixture(scope="module")
def benchmark(data):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
        patch.setenv("TRIDRIVE_TEST_DATA", str(data))
        yield SimpleNamespace(**{name: importlib.import_module(name) for name in MODULES})
    for name in MODULES:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("name", "host", "first", "start_s"),
    [("carla", "local", 104, 52.0), ("kitti", "ros", 38, 3.9), ("nuscenes", "local", 0, 0)],
)
def test_a_real_drive_gives_its_vehicles_and_a_trajectory_along_its_road(
    benchmark, tmp_path, name, host, first, start_s
):
    recording, out = benchmark.real_drives.recording_of(name, tmp_path), tmp_path / "run"
    replay = tridrive_process if host == "ros" else tridrive
    done = replay("replay", recording, f"--host={host}", f"--start={start_s}", "--limit=4", "--out", out)
    steps, frames = list(Run.read(out).whole_steps()), benchmark.drives.frames_of(name)[first:]
    assert "the fast agent drives" in done.stdout
    assert [(line["guided_by"], line.get("faults")) for line in steps_of(out)] == [(None, None)] * 4
    assert {line["source"] for line in steps_of(out)} - {"stop"} == {"fast"}
    assert [len(line["objects"]) for line in scenes_of(out)] == [len(step.scene.objects) for step in steps]
    assert [step.ego.stamp_ns for step in steps] == [seen.ego.stamp_ns for seen, _ in frames[:4]]
    each = [
        benchmark.drives.matched(step.scene.objects, truths, seen.cameras)["vehicle"]
        for step, (seen, truths) in zip(steps, frames, strict=False)
    ]
    assert sum(each, benchmark.drives.Matches()).found >= 0.5
    driven_m = [true_future_m(one.ego, [later.ego for later, _ in frames[:40]])[1] for one, _ in frames[:4]]
    assert np.linalg.norm(np.subtract([step.trajectory.at(1.0) for step in steps], driven_m), axis=1).mean() < 2.0


def test_a_report_is_false_only_if_it_is_judged_and_matches_nothing(benchmark):
    truth = benchmark.drives.Truth
    truths = [truth("vehicle", 10, 0, True), truth("vehicle", 20, 5, False), truth("vehicle", 25, -5, True)]
    twice, hidden = [thing_at(11, kind="car"), thing_at(12, kind="truck")], thing_at(20, 5, "car")
    others = [
        thing_at(40, kind="car"),
        thing_at(-9, kind="car"),
        thing_at(25, -5, "car", 0.4),
        thing_at(25, -5, "pedestrian"),
    ]
    found = benchmark.drives.matched([*twice, hidden, *others], truths, RIG[:1])
    vehicles = found["vehicle"]
    assert (vehicles.found, vehicles.precision, vehicles.range_error) == pytest.approx((1 / 2, 2 / 3, 0.1))
    assert found["person"].precision == 0


@pytest.mark.parametrize(
    ("driven_mps", "planned_mps", "line"),
    [
        (6, 3, "nothing in 100% of 2"),
        (6, 5, "nothing in 0% of 2"),
        (0, 1, "away in 100% of 2"),
        (0, 0.5, "away in 0% of 2"),
    ],
)
def test_braking_for_nothing_and_pulling_away_are_counted(benchmark, driven_mps, planned_mps, line):
    seen = [
        replace(observation_at(0), ego=ego_at(half / 2, 1 + driven_mps * half / 2, driven_mps)) for half in range(8)
    ]
    played = [(one, ([], Step(rated(one.ego), one.ego, straight(planned_mps), Source.FAST, ""))) for one in seen]
    assert line in benchmark.real_drives.planning(played, [one.ego for one in seen])[1]
