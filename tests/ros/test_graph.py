"""Real rclpy, one process a node, on loopback with a domain for each test."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import pytest

from builders import TRIDRIVE, answer_of, scenes_of, steps_of, summary_of, tridrive_process
from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.data.topics import STACK_NODES
from tridrive.launch.dds import SHARED_MEMORY, no_tracing_files_left
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.host import LocalHost

# Beside another test, a second thread only waits for its core.
ONE_THREAD = [f"--set={box}.threads=1" for box in ("perception", "smart", "deep", "memory", "tools")]
FAULTS = ["back:black@1-2", "tools:dead", "perception:dead@0.4-0.6"]


@contextmanager
def started(*words, **options):
    with subprocess.Popen([*TRIDRIVE, *map(str, words)], stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_six_camera_topics_give_level_entropy_and_the_selected_agents_trajectory(tmp_path, profile, environment):
    observation = Sensors(World(read_routes(routes_file("demo"))[0], profile, 0), profile).observe()
    np.savez(tmp_path / "pictures.npz", **observation.pictures)
    # The demo and the replays load the VLMs.
    (cheap := tmp_path / "cheap.yaml").write_text(
        "smart: {planner: constant_velocity}\ndeep: {planner: constant_velocity}"
    )
    with started("launch", "stack", f"profile:={cheap}", env=environment) as launcher:
        received = answer_of([Path(__file__).with_name("camera_client.py"), tmp_path / "pictures.npz"], environment)
        assert len(psutil.Process(launcher.pid).children()) == len(STACK_NODES)
    fast_only = profile.model_copy(update={"routing": profile.routing.model_copy(update={"agent": "fast"})})
    expected = LocalHost.from_profile(fast_only).step(observation)[0].complexity
    assert set(received["nodes"]) >= STACK_NODES
    assert (received["level"], received["entropy"]) == (expected.level, pytest.approx(expected.entropy))
    assert (received["level"], received["source"]) == ("low", "fast")
    assert len(received["waypoints"]) == 6
    assert received["waypoints"][-1][0] > 4  # it pulls away


def test_the_demo_selects_all_three_agents_and_arrives(tmp_path):
    done = tridrive_process("drive", *ONE_THREAD, cwd=tmp_path)
    (folder,) = (tmp_path / "runs").iterdir()
    summary, steps = summary_of(folder), steps_of(folder)
    assert "host: ros" in (folder / "config.yaml").read_text()
    assert {("low_complexity", "fast"), ("medium_complexity", "smart"), ("high_complexity", "deep")} <= {
        (step["reason"].split()[0], step["selected"]) for step in steps
    }
    assert all(summary["calls"][agent] > 0 for agent in ("fast", "smart", "deep"))
    assert any(one["action"] == "go_round" for step in steps if step["guided_by"] for one in step.get("advice", ()))
    assert (summary["route_completion"], len(summary["warnings"])) == (100, 1)
    assert all(text in done.stdout for text in ("entropy", "Driving score", f"runs/{folder.name}/report.html"))


@pytest.mark.parametrize(
    "flags",
    [
        ["--start", 17, "--limit", 10, "--agent", "deep", "--latency", 0.7, "--fault", *FAULTS],
        [
            "--limit",
            4,
            "--schedule",
            "blocking",
            "--agent",
            "smart",
            "--set=routing.blocking_rate_hz=1",
            "--set=smart.planner=constant_velocity",
        ],
    ],
    ids=["realtime-across-scenes", "blocking-between-plans"],
)
def test_both_hosts_publish_the_same_trajectories(data, bag, tmp_path, flags):
    tridrive_process("replay", bag, "--host", "ros", "--out", tmp_path / "ros", *flags, *ONE_THREAD)
    tridrive_process(
        "replay", data / "nuscenes-two-scenes", "--host", "local", "--out", tmp_path / "local", *flags, *ONE_THREAD
    )
    steps = steps_of(tmp_path / "ros")
    assert steps == steps_of(tmp_path / "local")
    assert scenes_of(tmp_path / "ros") == scenes_of(tmp_path / "local")
    assert any(scene["objects"] for scene in scenes_of(tmp_path / "ros"))
    assert len(steps) == flags[flags.index("--limit") + 1]
    agent = flags[flags.index("--agent") + 1]  # whether a VLM's plan on a real picture passes the checks is luck
    assert any(step["source"] == agent or f"{agent}_stale" in step["reason"] for step in steps)
    assert any("reasoning" in step for step in steps) == ("deep" in flags)
    assert any("CAM_BACK" in step.get("faults", {}) for step in steps) == ("--fault" in flags)


@pytest.fixture(scope="module")
def bag(data, tmp_path_factory):
    path = tmp_path_factory.mktemp("converted") / "bag"
    assert "81 frames" in tridrive_process("convert", data / "nuscenes-two-scenes", path).stdout
    return path


def own_segments(node):
    """Those that it locks. Ports 7000 to 7399 pass between domains, and through them it may map another run's."""
    locks = (
        re.fullmatch(rf"{SHARED_MEMORY}/(?!fastrtps_port7[0-3])(\w+)_[es]l", one.path) for one in node.open_files()
    )
    return {lock[1] for lock in locks if lock}


@pytest.mark.parametrize(("end", "status"), [("ctrl-c", 130), ("a node is killed", 1)])
def test_nothing_is_left_behind(tmp_path, end, status):
    with started(
        "drive",
        "--agent=fast",
        "--set=fast.planner=constant_velocity",
        "--set=perception.weights=null",
        "--out",
        tmp_path,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as launcher:
        assert any("0.0 s" in line for line in launcher.stdout), launcher.stderr.read()
        nodes = psutil.Process(launcher.pid).children()
        segments = set().union(*map(own_segments, nodes))
        assert len(segments) > len(nodes) == 11
        assert {link.laddr.ip for node in nodes for link in node.net_connections()} <= {"127.0.0.1", "239.255.0.1"}
        if end == "ctrl-c":
            for _ in range(2):
                os.killpg(launcher.pid, signal.SIGINT)
                time.sleep(0.1)
        else:
            nodes[2].kill()
        errors = launcher.communicate(timeout=120)[1]
    assert (launcher.returncode, "Traceback" in errors) == (status, False), errors
    assert not any(node.is_running() for node in nodes)
    assert not [path for name in segments for path in SHARED_MEMORY.glob(f"*{name}*")]
    assert steps_of(tmp_path)


INTERRUPTED_IN_A_DESTRUCTOR = """
import signal
from tridrive_ros.box_node import run_node

class Unlucky:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

def body(box):
    Unlucky()
    box.serve()

run_node("unlucky", body)
"""


def test_a_node_ends_quietly_wherever_the_interrupt_lands(environment):
    words = [sys.executable, "-c", INTERRUPTED_IN_A_DESTRUCTOR]
    with no_tracing_files_left():
        done = subprocess.run(words, env=environment, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (0, "")
