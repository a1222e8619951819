import sys

import numpy as np
import pytest

from builders import NANO, TIMES_S, observation_at, steps_of, tridrive_process
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.weights import weight_files
from tridrive.data.bags.writer import write_bag
from tridrive.stack.host import LocalHost

PACKAGE = """
import numpy as np
from tridrive.core.records import Plan, Source, Trajectory, View

class Sighted:
    view = View.FULL
    def __init__(self, tier, profile):
        self.gain = profile.tier(tier).options["gain"]
    def plan(self, frame):
        speed_mps = self.gain * frame.views[View.FULL]["CAM_BACK"].shape[0]
        return Plan(Source.SMART, None, frame.ego, Trajectory(np.outer(np.arange(1, 7) / 2, [speed_mps, 0])))

class Careless(Sighted):
    def plan(self, frame):
        return Plan(Source.FAST, frame.id, frame.ego, [[1, 0], [2, 0]])

class Reader(Sighted):
    view = View.FAST
    def plan(self, frame):
        words = f"a scene of {frame.scene.stamp_ns}"
        return Plan(Source.FAST, frame.id, frame.ego, Trajectory(np.zeros((6, 2))), reasoning=words)

class Peeping(Sighted):
    view = View.WINDOWS

def nothing(tier, profile):
    return None
"""
NAMES = ("Sighted", "Careless", "Reader", "Peeping", "nothing", "absent")


@pytest.fixture
def installed(tmp_path, monkeypatch):
    (tmp_path / "own_planners.py").write_text(PACKAGE)
    (tmp_path / "own-1.dist-info").mkdir()
    (tmp_path / "own-1.dist-info/METADATA").write_text("Name: own\nVersion: 1\n")
    names = "".join(f"{name.lower()} = own_planners:{name}\n" for name in NAMES)
    (tmp_path / "own-1.dist-info/entry_points.txt").write_text(f"[tridrive.planners]\n{names}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def host(*overrides):
    return LocalHost.from_profile(load_profile("cpu", ["routing.agent=fast", "perception.weights=null", *overrides]))


@pytest.mark.parametrize("tier", ["fast", "smart", "deep"])
def test_constant_velocity_fills_any_tier(tier):
    overrides = [f"{tier}.planner=constant_velocity", f"routing.agent={tier}", "routing.schedule=blocking"]
    overrides += [f"fast.weights={NANO}"]  # which runs without perception
    step, _ = host(*overrides).step(observation_at(0, speed_mps=4.0))
    assert step.source == tier
    assert step.trajectory.waypoints_m == pytest.approx(np.outer(TIMES_S, [4, 0]))
    assert tier not in weight_files(load_profile("cpu", overrides))


@pytest.mark.usefixtures("installed")
def test_a_package_plans_on_the_full_pictures_or_the_scene_through_ros(tmp_path):
    with write_bag(tmp_path / "drive.mcap") as bag:
        bag.add_observation(observation_at(2))
    (tmp_path / "own.yaml").write_text(
        "fast: {planner: sighted, options: {gain: 0.125}}\nsmart: {planner: reader, options: {gain: 0}}"
    )
    flags = ["--profile", tmp_path / "own.yaml", "--agent", "smart", "--host", "ros", "--latency", 0]
    flags += ["--set=supervisor.obey_slow_agents=false", "--set=supervisor.enabled=false"]
    tridrive_process("replay", tmp_path / "drive.mcap", *flags, "--out", tmp_path / "run")
    (step,) = steps_of(tmp_path / "run")
    assert (step["source"], step["waypoints"][1]) == ("fast", [36 * 0.125, 0])
    assert step["reasoning"] == "a scene of 2000000000"


@pytest.mark.usefixtures("installed")
def test_a_package_is_given_the_scene():
    step, _ = host("fast.planner=reader", "fast.options.gain=0", "perception.weights=shipped").step(observation_at(2))
    assert step.fast_reasoning == "a scene of 2000000000"


@pytest.mark.usefixtures("installed")
def test_a_plan_of_the_wrong_type_is_a_failure_and_not_a_crash():
    step, _ = host("fast.planner=careless", "fast.options.gain=1").step(observation_at(0))
    assert (step.source, step.answers[0].failure) == ("stop", "TypeError: a plan holds a Trajectory, not a list")


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("own_planners", "no planner .* there are built_in, .*constant_velocity"),
        ("absent", r"did not start \(AttributeError"),
        ("sighted", r"did not start \(KeyError: 'gain'"),
        ("nothing", "must give an object with a `view`"),
        ("peeping", "a `view`, fast or full"),
    ],
)
def test_a_planner_that_cannot_start_is_named(name, message):
    with pytest.raises(InputError, match=f"fast.planner: .*{message}"):
        host(f"fast.planner={name}", *["fast.options.gain=1"] * (name == "peeping"))


def test_a_class_in_the_working_folder_is_a_planner_and_a_function_is_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    source = "from tridrive.agents.constant_velocity import ConstantVelocity\nclass Mine(ConstantVelocity): ...\n"
    (tmp_path / "my_own_planner.py").write_text(source)
    step, _ = host("fast.planner=my_own_planner:Mine").step(observation_at(0.0))
    assert step.answers[0].trajectory.waypoints_m[-1].tolist() == [18, 0]
    for name, message in {"os:system": "no class", "absent:Mine": "no module", "/my/path": "--host ros"}.items():
        with pytest.raises(InputError, match=message):
            host(f"fast.planner={name}")
