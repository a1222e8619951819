"""Small records for tests, and a way to run the command."""

import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import numpy as np

from tridrive.cli.main import main
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.clock import to_ns
from tridrive.core.geometry import Box, Pose
from tridrive.core.profiles import load_profile
from tridrive.core.records import (
    Complexity,
    DetectedObject,
    EgoState,
    Frame,
    FrameId,
    Level,
    Observation,
    Plan,
    RouteHint,
    Source,
    Trajectory,
)
from tridrive.core.scene import SECTORS, STATIONS_M, Beside, Road, Scene, SceneObject
from tridrive.stack.frame_sync import FrameSync

TIMES_S = np.arange(1, 7) * 0.5
TRIDRIVE = [sys.executable, "-m", "tridrive"]
DEV10 = "bench2drive-routes/drivetransformer_bench2drive_dev10.xml"
ALL_220 = "bench2drive-routes/bench2drive220.xml"
RIG = load_profile().rig.calibration()
OBEYING = "supervisor.obey_slow_agents=true"
"""For scripted agents, whose pictures are noise."""
NANO = Path(__file__).with_name("samples") / "nano.safetensors"
WITH_NANO = (f"--set=fast.weights={NANO}", "--set=perception.weights=null")


def ego_at(time_s=0.0, x_m=0.0, speed_mps=6.0, y_m=0.0, yaw_rad=0.0):
    return EgoState(to_ns(time_s), Pose(x_m, y_m, yaw_rad), speed_mps)


def frame_of(ego, episode="drive"):
    return FrameId(episode, ego.stamp_ns // to_ns(0.1), ego.stamp_ns)


def straight(speed_mps=6.0, left_m=0.0):
    """Ends `left_m` to the side."""
    share = TIMES_S / 3
    return Trajectory(np.column_stack([speed_mps * TIMES_S, left_m * share**2 * (3 - 2 * share)]))


def braking(speed_mps=6.0, braking_mps2=3.0):
    times = np.minimum(TIMES_S, speed_mps / braking_mps2)
    return Trajectory(np.column_stack([speed_mps * times - braking_mps2 * times**2 / 2, np.zeros(6)]))


def pulling_away(left_m=0.0):
    along = TIMES_S**2
    return Trajectory(np.column_stack([along, left_m * (along / 9) ** 2]))


def plan_of(agent, ego, trajectory, **more):
    return Plan(Source(agent), frame_of(ego), ego, trajectory, **more)


def rated(ego, selected="fast", asked=()):
    return Complexity(frame_of(ego), Level.LOW, 0.1, Source(selected), "rated", tuple(map(Source, asked)))


def car_at(x_m, y_m=0.0, velocity=(0.0, 0.0)):
    return DetectedObject("car", 0.9, Box(Pose(x_m, y_m), 4.5, 1.8), velocity)


def thing_at(x_m, y_m=0.0, kind="unknown", score=0.9, number=7, velocity=(0.0, 0.0)):
    side_m = 0.6 if kind == "pedestrian" else 1.5
    return SceneObject(number, kind, score, Box(Pose(x_m, y_m), side_m, side_m), velocity)


def frame_with(ego, *objects, about=None, **more):
    """With a scene, and no pictures."""
    return Frame(frame_of(ego), ego, (), RouteHint(), (), {}, scene=scene_of(ego, *objects, **more), about=about)


def scene_of(ego, *objects, **more):
    """On a straight road of two lanes."""
    centre_m, edges_m = np.column_stack([STATIONS_M, 0 * STATIONS_M]), np.tile([5.25, 1.75], (len(STATIONS_M), 1))
    road = Road(centre_m, 3.5, edges_m, Beside.ONCOMING, Beside.NOTHING)
    return Scene(ego.stamp_ns, objects, road, np.full(SECTORS, 70.0), **more)


def observation_at(time_s, episode="drive", speed_mps=6.0):
    rng = np.random.default_rng(round(10 * time_s))
    pictures = {name: rng.integers(256, size=(36, 64, 3), dtype=np.uint8) for name in CAMERA_NAMES}
    cameras = tuple(camera.resized(64, 36) for camera in RIG)
    return Observation(episode, ego_at(time_s, speed_mps * time_s, speed_mps), RouteHint(), cameras, pictures)


def full_frame(*observations):
    """The last one, with its full pictures and the others as its history."""
    sync = FrameSync()
    *_, small = map(sync.frame, observations)
    return sync.full(small.id)


def tridrive(*words, status=0):
    """In this process, since a new one takes seconds to load the libraries."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as errors:
        try:
            ended = main([*map(str, words)])
        except SystemExit as usage:
            ended = usage.code
    assert ended == status, out.getvalue() + errors.getvalue()
    return subprocess.CompletedProcess(words, ended, out.getvalue(), errors.getvalue())


def tridrive_process(*words, status=0, **options):
    done = subprocess.run(
        [*TRIDRIVE, *map(str, words)], capture_output=True, text=True, timeout=900, check=False, **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def answer_of(client, environment):
    """A ROS client's last line. Fast DDS may log before it, on the same stream."""
    return json.loads(subprocess.check_output([sys.executable, *client], env=environment, timeout=400).splitlines()[-1])


def steps_of(folder, name="steps.jsonl"):
    return [json.loads(line) for line in (folder / name).read_text().splitlines()]


def scenes_of(folder):
    return steps_of(folder, "scenes.jsonl")


def summary_of(folder):
    return json.loads((folder / "summary.json").read_text())
