"""The graph behind `tridrive serve` and the CARLA bridge, with real rclpy."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx2
import psutil
import pytest

from builders import TRIDRIVE, answer_of, steps_of, summary_of, tridrive_process
from carla_double import camera_of, evaluate, mount_of
from interviews import bubble
from steering import CHEAP, SMALL, turning_route
from tridrive.bench2drive.routes import routes_xml
from tridrive.carla.vl_answers import UNREAD
from tridrive.core.profiles import load_profile
from tridrive.core.resources import config_dir, launch_dir
from tridrive.data import topics
from tridrive.launch.reader import read_launch_file

SETTINGS = [*CHEAP, "sim.time_limit_s=0.5"]
FLAGS = ["--host=ros", *(f"--set={one}" for one in SETTINGS)]
INSTALL_DOUBLE = """
import sys
if any("carla_bridge" in word or word == "drive" for word in sys.orig_argv):
    import carla, carla_server, steering
    carla.Client = carla_server.FakeCarla([steering.turning_route()], steering.small_profile())
"""


def test_the_agent_drives_through_the_graph(tmp_path):
    words = [*TRIDRIVE, "serve", "--port=0", f"--out={tmp_path}", *FLAGS]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if "Serving on" in line).split()[-1]
            evaluate(turning_route(), load_profile("cpu", SETTINGS), address)
        finally:
            server.send_signal(signal.SIGINT)
    (folder,) = tmp_path.iterdir()
    assert ([step["source"] for step in steps_of(folder)], server.returncode) == (["fast"] * 5, 130)
    assert "host: ros" in (folder / "config.yaml").read_text()


def test_one_node_s_copy_of_a_model_serves_both_agents_and_the_questions(tmp_path, qwen):
    vlm = f"{{preset: qwen_prompted, model: {qwen}, device: cpu, precision: float32, threads: 1}}"
    settings = [*SMALL, f"smart={vlm}", f"deep={vlm}", "memory.store=null", "coordinator.score_thresholds=[0, 1]"]
    settings += ["routing={fallback: false, latency_s: 0}", "perception.threads=1"]
    words = [*TRIDRIVE, "serve", "--port=0", f"--out={tmp_path}", "--host=ros", *(f"--set={one}" for one in settings)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if "Serving on" in line).split()[-1]
            asked = httpx2.post(f"{address}/interact", json={"bubble": bubble(qid=32)}, timeout=120, trust_env=False)
            maps = {
                " ".join(one.cmdline()): one.memory_maps()
                for one in psutil.Process(server.pid).children(recursive=True)
            }
        finally:
            server.send_signal(signal.SIGINT)
    with_grammars = [name for name, files in maps.items() if any("llguidance" in one.path for one in files)]
    assert ["deep_agent" in name for name in with_grammars] == [True]
    assert asked.json()["response"] not in ("", *UNREAD.values())
    assert summary_of(next(tmp_path.iterdir()))["calls"]["smart"] == 1
    assert "<waypoints>" in steps_of(next(tmp_path.iterdir()))[0]["reasoning"]


def test_the_bridge_node_drives_through_the_graph(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(INSTALL_DOUBLE)
    (tmp_path / "routes.xml").write_text(routes_xml([turning_route()]))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), str(Path(__file__).parents[1])])}
    tridrive_process("drive", "--sim=carla", "--routes=routes.xml", "--out=run", *FLAGS, cwd=tmp_path, env=environment)
    assert summary_of(tmp_path / "run")["share"]["fast"] == 1
    assert "simulator: CARLA bridge" in (tmp_path / "run/config.yaml").read_text()


def test_the_preset_hears_the_cameras_that_carla_ros_bridge_is_told_to_spawn(profile):
    (car,) = json.loads((config_dir() / "carla/objects.json").read_text())["objects"]
    remaps = dict(read_launch_file(launch_dir() / "carla_ros_bridge.launch.xml", {})[0].remaps)
    for spec, camera in zip(car["sensors"], profile.rig.calibration(), strict=False):
        assert remaps[topics.image(camera.name)] == f"/carla/{car['id']}/{spec['id']}/image"
        place = spec["spawn_point"]  # right-handed, as carla-ros-bridge takes it
        mount = mount_of({**place, "y": -place["y"], "yaw": -place["yaw"]})
        spawned = camera_of("", mount, spec["image_size_x"], spec["image_size_y"], spec["fov"])
        assert abs(spawned.image_from_base() - camera.image_from_base()).max() < 1e-4


def test_carla_ros_bridge_s_odometry_is_moved_back_to_the_rear_axle(environment):
    adapter = [sys.executable, "-m", "tridrive_ros.nodes.carla_ros_adapter", "--ros-args", "-p", "role_name:=hero"]
    with subprocess.Popen(adapter, env=environment) as node:
        try:
            heard = answer_of([Path(__file__).with_name("carla_ros_client.py")], environment)
        finally:
            node.terminate()
    assert heard == pytest.approx([10.0, 18.6, 3.0])
