"""`tridrive memory`, with the real encoder on a real run."""

import json
import shutil
from pathlib import Path

import pytest

from builders import RIG, steps_of, summary_of, tridrive
from tridrive.cli.main import main
from tridrive.core.camera import FRONT
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, PathAction, SpeedAction
from tridrive.data.moments import read_moment
from tridrive.memory.recall import Memory
from tridrive.report.run_moment import read_run_moment


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "failed"
    assert main(["drive", "--agent=expert", "--set=sim.time_limit_s=2", f"--out={folder}"]) == 0
    return folder


@pytest.fixture
def memory(capsys):
    def command(*words, status=0):
        capsys.readouterr()
        assert main(["memory", *map(str, words)]) == status
        printed = capsys.readouterr()
        return [json.loads(line) for line in printed.out.splitlines()] if "--json" in words else "".join(printed)

    return command


def test_a_moment_is_the_nearest_with_pictures(run):
    assert read_run_moment(run, None, 1.23).step.ego.stamp_ns == 1_200_000_000
    with pytest.raises(InputError, match=r"no pictures at 9 s; the nearest are at [12]\.\d s"):
        read_run_moment(run, None, 9)
    with pytest.raises(InputError, match="no route or scene 'other'"):
        read_moment(run / "run.mcap", "other", 0, RIG)


def test_a_moment_of_several_routes_counts_from_its_route_s_first_step(run, tmp_path):
    shutil.copytree(run, tmp_path / "routes" / "demo")
    assert read_run_moment(tmp_path, "demo", 1).step.ego.stamp_ns == 1_000_000_000
    with pytest.raises(InputError, match="--route, such as demo"):
        read_run_moment(tmp_path, None, 0)


def test_an_added_moment_is_recalled_on_the_route_s_next_drive_until_it_is_removed(run, memory, tmp_path):
    store, words = f"--store={tmp_path / 'own.sqlite'}", "a hole'); DROP TABLE experiences\x1b[2J"
    add = ["add", run, "--at=1", "--speed=decelerate", "--path=left-change", "--description", words]
    assert "never changed" in memory(*add, status=2)
    starter = memory("list", "--json")
    assert f"experience {len(starter) + 1}" in memory(*add, store)
    (best,) = memory("search", run, "--at=1", "--top=1", "--json", store)
    assert (best["description"], best["similarity"], best["metadata"]["time_s"]) == (words, 1, 1)
    assert "\x1b" not in memory("list", store)
    box, seen = (
        Memory(load_profile("cpu", [f"memory.{store[2:]}"]).memory),
        read_moment(run / "run.mcap", None, 1.1, RIG),
    )
    right = Decision(SpeedAction.DECELERATE, PathAction.LEFT_CHANGE)
    assert box.recall(seen.pictures[FRONT], seen.episode)[0].decision == right
    memory("remove", best["id"], store)
    assert words not in [found.description for found in box.recall(seen.pictures[FRONT], seen.episode)]
    assert memory("list", "--json", store) == starter


def test_another_encoder_gets_a_copy_of_what_has_a_picture(run, memory, dino, tmp_path):
    old, new = tmp_path / "old.sqlite", tmp_path / "new.sqlite"
    other = [f"--set=memory.encoder={dino}", f"--set=labels.cache={tmp_path}"]
    memory("add", run, "--at=1", "--speed=stop", "--description=cones", "--store", old)
    assert "memory reembed" in memory("search", run, "--store", old, *other, status=2)
    assert "1024 have no picture" in memory("reembed", "--store", old, "--out", new, *other)
    assert "exists already" in memory("reembed", "--store", old, "--out", new, *other, status=2)
    assert [(one["id"], one["tool"]) for one in memory("search", run, "--store", new, "--json", *other)] == [
        (1025, "find")
    ]


def test_one_experience_takes_the_car_round_the_rocks_before_which_it_stood(memory, tmp_path):
    """The VLM is only recorded, so whatever moves the car is the experience."""
    flags = ["--routes", Path(__file__).parents[1] / "hazards.xml", "--route=rocks", "--host=local"]
    flags += [f"--set={one}" for one in ("sim.rate_hz=5", "sim.traffic=0", "sim.time_limit_s=14", "deep.tool_calls=0")]
    flags += ["--set=supervisor.obey_slow_agents=false"]
    tridrive("drive", *flags, "--out", tmp_path / "stood")
    asked = next(step for step in steps_of(tmp_path / "stood") if step.get("request") == "pending" and "about" in step)
    add = ["add", tmp_path / "stood", "--description=rocks", "--advice=go-round", "--store", tmp_path / "own.sqlite"]
    assert "perception finds no unknown thing" in memory(*add, "--at=0", status=2)
    assert "about an unknown thing" in memory(*add, f"--at={asked['stamp_ns'] / 1e9}")
    tridrive("drive", *flags, f"--set=memory.store={tmp_path / 'own.sqlite'}", "--out", tmp_path / "passed")
    stood, passed = (summary_of(tmp_path / name) for name in ("stood", "passed"))
    assert passed["driving_score"] == passed["route_completion"] > stood["route_completion"] + 15
    assert any(one["taught"] for step in steps_of(tmp_path / "passed") for one in step.get("advice", ()))
