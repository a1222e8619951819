import json
import os
import signal
import subprocess
import sys

import pytest

from builders import DEV10, scenes_of, steps_of, summary_of, tridrive, tridrive_process
from tridrive.bench2drive.routes import routes_file
from tridrive.cli import runs
from tridrive.launch.processes import stop_signals

RUN_FOLDER = {
    "steps.jsonl",
    "scenes.jsonl",
    "summary.json",
    "results.json",
    "run.mcap",
    "report.html",
    "config.yaml",
    "moments.json",
}


def test_help_loads_no_library():
    code = "import sys, tridrive.cli.main as m; m.build_parser().format_help(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "argparse" in loaded
    assert not loaded & {"numpy", "pydantic", "torch", "rclpy", "yaml"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["drive", "--routes", "missing.xml"], "missing.xml: no such route file"),
        (["drive", "--route", "7"], "no route 7; it has demo"),
        (["drive", "--set", "sim.trafic=1"], "did you mean 'sim.traffic'"),
        (["drive", "--latency", "soon"], "'measured'"),
        (["drive", "--set", "fast.weights=none.safetensors"], "none.safetensors: no such file"),
        (["drive", "--set", "perception.weights=null"], "the factors need a scene"),
        (["drive", "--set", "fast.cruise_mps=31"], "less than or equal to 30"),
        (["drive", "--agent", "expert", "--host", "ros"], "--host local"),
        (["drive", "--no-pictures"], "is for --agent expert"),
        (["drive", "--workers", "2", "--host", "ros"], "leave out --host ros"),
        (["score", "."], "no result file"),
        (["generate", "--weather", "hail", "--out", "r.xml"], "unknown weather 'hail'"),
        (["drive", "--seed", "-1"], "at least 0"),
        (["replay", "."], "neither a nuScenes root"),
        (["convert", "missing", "bag"], "missing: no such file"),
        (["train", "fast", "--data", ".", "--out", "weights"], "tridrive collect"),
        (["launch", "nothing"], "one of: carla, carla_ros_bridge, replay, serve, sim, stack"),
        (["launch", "replay.launch.xml"], "needs input:=VALUE"),
    ],
)
def test_bad_input_is_one_line_and_leaves_nothing(tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    line, *others = tridrive(*words, status=2).stderr.splitlines()
    assert not others, line
    assert message in line
    assert not list(tmp_path.iterdir())


def test_an_unknown_scenario_type_is_refused_by_name(tmp_path):
    (tmp_path / "r.xml").write_text(routes_file("demo").read_text().replace('type="FallenTree"', 'type="Meteor"'))
    (line,) = tridrive_process("drive", "--routes", "r.xml", status=2, cwd=tmp_path).stderr.splitlines()
    assert "no scenario type 'Meteor'" in line


def test_a_real_bench2drive_route_writes_the_run_folder(data, tmp_path):
    flags = ["--agent", "fast", "--host", "local", "--set", "sim.time_limit_s=12"]
    tridrive("drive", "--routes", data / DEV10, "--route", "27494", *flags, "--out", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == RUN_FOLDER
    (record,) = json.loads((tmp_path / "results.json").read_text())["_checkpoint"]["records"]
    summary, steps = summary_of(tmp_path), steps_of(tmp_path)
    assert (record["route_id"], record["scenario_name"]) == ("RouteScenario_27494_rep0", "BlockedIntersection_1")
    assert summary["driving_score"] == record["scores"]["score_composed"] > 0
    assert [step["frame"] for step in steps] == list(range(summary["steps"]))
    assert [scene["frame"] for scene in scenes_of(tmp_path) if "missing" not in scene] == list(range(len(steps)))
    assert "not CARLA scores" in summary["warnings"][0]
    assert "finished run" in tridrive("drive", "--out", tmp_path, status=2).stderr
    tridrive(
        "replay", tmp_path / "run.mcap", "--host", "local", "--agent", "fast", "--limit", 5, "--out", tmp_path / "again"
    )
    assert (summary_of(tmp_path / "again")["l2_frames"], summary_of(tmp_path / "again")["warnings"]) == (5, [])


def test_nuscenes_replays_whole_beside_its_baseline(data, tmp_path):
    done = tridrive("replay", data / "nuscenes-two-scenes", "--host", "local", "--agent", "fast", "--out", tmp_path)
    summary = summary_of(tmp_path)
    assert (summary["steps"], summary["l2_frames"]) == (81, 69)
    assert 0.5 < summary["constant_velocity_l2_m"]["averaged"]["mean"] < 2.0
    assert "L2, constant velocity" in done.stdout
    assert "were trained in simulation" not in done.stdout  # perception and the factors are meant for such pictures


def test_without_ros_the_local_host_is_used_and_named(monkeypatch, capsys):
    assert (runs.uses_ros(None), runs.uses_ros("local"), capsys.readouterr().out) == (True, False, "")
    monkeypatch.setattr(runs, "ros_is_installed", lambda: False)
    assert not runs.uses_ros(None)
    assert "local host" in capsys.readouterr().out


def test_a_closed_pipe_gives_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    words = [sys.executable, "-m", "tridrive", "memory", "list", "--json"]
    done = subprocess.run(words, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("handler", "stops"), [(signal.SIG_IGN, False), (signal.SIG_DFL, True)])
def test_a_hang_up_stops_a_launch_unless_it_is_under_nohup(handler, stops):
    before = signal.signal(signal.SIGHUP, handler)
    try:
        assert (signal.SIGHUP in stop_signals()) == stops
    finally:
        signal.signal(signal.SIGHUP, before)
