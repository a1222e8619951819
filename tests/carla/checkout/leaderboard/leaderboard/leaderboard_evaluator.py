"""Stands in for either evaluator, with their flags and their order of calls, on blank pictures of a standing car.

$FAULTS gives a route what happens on each of its tries. Like the real ones, it starts a CARLA in a session of its own.
"""

import argparse
import importlib
import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import numpy as np
from leaderboard.autoagents.autonomous_agent import RoadOption, Track

import carla

TICKS = 24


def drive(arguments, name, fault):
    sys.path.insert(0, str(Path(arguments.agent).parent))
    module = importlib.import_module(Path(arguments.agent).stem)
    agent = getattr(module, module.get_entry_point())(arguments.host, arguments.port, 0)
    plan = [(x, RoadOption.LANEFOLLOW) for x in range(80)]
    agent.set_global_plan(
        [({"lat": 0.0, "lon": x / 111319.5, "z": 0.0}, option) for x, option in plan],
        [(carla.Transform(carla.Location(x, 0, 0)), option) for x, option in plan],
    )
    agent.setup(f"{arguments.agent_config}+an_earlier_route+{name}")
    assert agent.track == Track(arguments.track)
    cameras = [sensor for sensor in agent.sensors() if sensor["type"] == "sensor.camera.rgb"]
    data = {sensor["id"]: np.full((sensor["height"], sensor["width"], 4), 90, np.uint8) for sensor in cameras}
    for tick in range(1, TICKS + 1):
        imu = np.array([0, 0, 9.81, 0, 0, 0, np.nan if tick == 1 else np.pi / 2])
        data.update(GPS=np.zeros(3), IMU=imu, SPEED={"speed": np.float64(0.0)})
        control = agent.run_step({key: (tick, value) for key, value in data.items()}, tick * 0.05)
        assert isinstance(control, carla.VehicleControl)
        if fault == "segfault" and tick == 12:
            os.kill(os.getpid(), signal.SIGKILL)
    agent.destroy()


def interview(arguments, name):
    port = json.loads(Path(arguments.vlm_config).read_text())["PORT"]
    bubble = {**json.loads(Path(os.environ["BUBBLE"]).read_text()), "scenario": name}
    reply = urllib.request.urlopen(f"http://127.0.0.1:{port}/interact", json.dumps({"bubble": bubble}).encode())
    assert "Direction Key" in json.load(reply)["response"]


def main():
    parser = argparse.ArgumentParser()
    for flag in "routes routes-subset agent agent-config track checkpoint debug-checkpoint host vlm-config".split():  # noqa: SIM905
        parser.add_argument(f"--{flag}")
    for flag in ("port", "traffic-manager-port", "traffic-manager-seed", "gpu-rank"):
        parser.add_argument(f"--{flag}", type=int)
    arguments = parser.parse_args()
    assert Path("leaderboard").is_dir()
    server = subprocess.Popen([str(Path(os.environ["CARLA_ROOT"], "CarlaUE4.sh"))], start_new_session=True)
    route, tries = arguments.routes_subset, Path(f"tries_{arguments.routes_subset}.jsonl")
    with tries.open("a") as file:
        print(json.dumps({**vars(arguments), "carla": server.pid, "python": sys.version_info[:2]}), file=file)
    faults = json.loads(os.environ.get("FAULTS", "{}")).get(route, [])[len(tries.read_text().splitlines()) - 1 :]
    fault, name = (faults or [""])[0], f"RouteScenario_{route}_rep0_Town01_Accident_1_7_01_02_03_04_05"
    if fault == "hang":
        print("hanging", flush=True)
        time.sleep(600)
    if fault != "carla":
        interview(arguments, name) if arguments.vlm_config else drive(arguments, name, fault)
    score = 0.0 if fault else 100.0
    record = {
        "index": 0,
        "route_id": f"RouteScenario_{route}_rep0",
        "scenario_name": "Accident_1",
        "town_name": "Town01",
        "save_name": name,
        "status": "Failed - Simulation crashed" if fault else "Perfect",
        "infractions": {"red_light": []},
        "scores": {"score_route": score, "score_penalty": 1.0, "score_composed": score},
        "meta": {"route_length": 80.0, "duration_game": 1.2, "duration_system": 2.0},
    }
    Path(arguments.checkpoint).write_text(json.dumps({"_checkpoint": {"progress": [1, 1], "records": [record]}}))
    server.kill()
    sys.exit(255 if fault else 0)


if __name__ == "__main__":
    main()
