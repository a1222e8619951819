"""Every fault that --fault injects, in closed loop on the local host, around scripted networks."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hostile
from builders import OBEYING, ego_at, observation_at, plan_of, rated, steps_of, straight, summary_of
from steering import CHEAP
from tridrive.cli.main import main
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.bicycle import advance
from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.faults import INJECTABLE, Fault, parse_injection
from tridrive.core.profiles import load_profile
from tridrive.core.records import Plan, Source, Trajectory, View
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.guards import Assisted
from tridrive.stack.host import LocalHost
from tridrive.stack.monitor import InputMonitor
from tridrive.stack.roll_call import DEAD_S, RollCall
from tridrive.tools.results import ToolCall, ToolResult

FROM_S, UNTIL_S, END_S = 1.0, 4.5, 7.0
SECOND = 10**9


class Scripted:
    """It wants 6 m/s. As the deep agent it also asks its memory and a tool."""

    view, gates = View.FAST, Gates(entropy=0.8)

    def __init__(self, recall=None, call_tool=None, level=0):
        self._recall, self._call_tool, self._level = recall, call_tool, level

    def rate(self, _frame):
        return Rating(tuple(np.eye(3)[self._level]))

    def plan(self, frame):
        if self._recall:
            self._recall(None, "")
            self._call_tool(ToolCall("detect"), None, frame.cameras[0])
        along_m = np.cumsum(np.minimum(frame.ego.speed_mps + 0.5 + np.arange(6), 6.0)) / 2
        return Plan(Source.FAST, frame.id, frame.ego, Trajectory(np.column_stack([along_m, np.zeros(6)])))


def run(*specs, level=0):
    """By the time in tenths: the step, and the car's true speed."""
    profile = load_profile(
        "cpu", ["routing.request_interval_s=0", "routing.budget=null", OBEYING, f"faults={[*specs]}"]
    )
    watchdog_s = 1.0 if any("hangs" in spec for spec in specs) else 120.0
    profile = profile.model_copy(update={"routing": profile.routing.model_copy(update={"watchdog_s": watchdog_s})})
    deep = Assisted(Scripted, lambda *_: [], lambda *_: ToolResult())
    agents = {Source.FAST: Scripted(), Source.SMART: Scripted(), Source.DEEP: deep}
    host, ego, found = LocalHost(profile, Coordinator(profile.routing, Scripted(level=level)), agents), ego_at(), []
    for _ in range(round(10 * END_S)):
        seen = observation_at(ego.pose_odom.x_m)  # as in the simulator, a car that stands sees the same
        step, control = host.step(replace(seen, ego=ego))
        found.append((step, ego.speed_mps))
        ego = advance(ego, control, profile.vehicle, 0.1)
    return found


def answered(drive):
    return {plan.agent for step, _ in drive for plan in step.answers if not plan.has_failed}


def parts(step):
    return [fault.part for fault in step.faults]


def test_without_a_fault_none_is_found():
    assert not any(step.faults for step, _ in run(level=2))


@pytest.mark.parametrize(("part", "kind"), [(part, kind) for part in (FRONT, "odometry") for kind in INJECTABLE[part]])
def test_it_stops_for_the_front_camera_or_odometry_and_drives_on_afterwards(part, kind):
    drive = run(f"{part}:{kind}@{FROM_S}-{UNTIL_S}", level=2)
    assert all(step.source == "stop" and parts(step) == [part] for step, _ in drive[14:45])
    assert not any(step.complexity.asked[1:] for step, _ in drive[14:45])
    assert (f"{part}_{kind}" in drive[40][0].reason, drive[44][1]) == (True, 0.0)
    assert (drive[-1][0].faults, drive[-1][1] > 2) == ((), True)


@pytest.mark.parametrize(("part", "kind"), list(zip(CAMERA_NAMES[1:], (*INJECTABLE[FRONT], "dead"), strict=True)))
def test_it_drives_on_without_any_other_camera(part, kind):
    drive = run(f"{part}:{kind}@{FROM_S}-{UNTIL_S}")
    assert all(step.source == "fast" for step, _ in drive)
    assert (drive[40][0].faults, drive[-1][0].faults) == ((Fault(part, kind),), ())


@pytest.mark.parametrize("kind", INJECTABLE["clock"])
def test_a_clock_jump_drops_older_plans_and_the_car_drives_on(kind):
    drive = run(f"clock:{kind}@{FROM_S}", level=1)
    assert (drive[10][0].source, drive[10][0].faults) == ("fast", (Fault("clock", kind),))
    assert not any(
        plan.frame.episode == drive[9][0].complexity.frame.episode for step, _ in drive[10:] for plan in step.answers
    )
    assert min(speed_mps for _, speed_mps in drive) > 5
    assert ("smart" in answered(drive[20:]), drive[-1][0].faults) == (True, ())


@pytest.mark.parametrize(("agent", "level"), [("smart", 1), ("deep", 2)])
@pytest.mark.parametrize(("kind", "cause"), [("hangs", "hangs"), ("babbles", ""), ("dies", "dead")])
def test_the_fast_agent_drives_for_a_vlm_that_fails(agent, level, kind, cause):
    drive = run(f"vlm:{kind}@{FROM_S}-{UNTIL_S}", level=level)
    assert all((step.source, parts(step)) == ("fast", [f"{agent}_agent"]) for step, _ in drive[20:45])
    assert cause in drive[40][0].faults[0].detail
    assert (agent in answered(drive[-10:]), drive[-1][0].faults) == (True, ())


@pytest.mark.parametrize("part", ["memory", "tools"])
def test_the_deep_agent_answers_without_its_helper(part):
    drive = run(f"{part}:dead@{FROM_S}-{UNTIL_S}", level=2)
    assert ({tuple(parts(step)) for step, _ in drive[20:45]}, "deep" in answered(drive[20:45])) == ({(part,)}, True)
    assert drive[-1][0].faults == ()


def test_the_fast_agent_drives_for_a_dead_coordinator():
    drive = run(f"coordinator:dead@{FROM_S}-{UNTIL_S}", level=1)
    assert {(step.source, step.reason, *parts(step)) for step, _ in drive[30:45]} == {
        ("fast", "unrated", "coordinator")
    }
    assert (drive[-1][0].complexity.selected, drive[-1][0].faults) == ("smart", ())


def test_without_the_fast_agent_its_last_plan_holds_for_a_second_and_then_it_stops():
    drive = run(f"fast:dead@{FROM_S}-{UNTIL_S}")
    assert [step.source for step, _ in drive[9:46]] == ["fast"] + ["previous"] * 10 + ["stop"] * 25 + ["fast"]
    assert (parts(drive[10][0]), drive[44][1], drive[45][0].faults) == (["fast_agent"], 0.0, ())


def test_live_a_fast_agent_that_falls_behind_is_named(profile):
    arbiter = Arbiter(profile, lockstep=False)
    arbiter.hear(plan_of("fast", ego_at(), straight()))
    steps = [arbiter.step(rated(ego := ego_at(tick / 10, 0.6 * tick)), ego) for tick in range(12)]
    assert [step.faults for step in steps] == [()] * 11 + [(Fault("fast_agent", "slow"),)]


def test_slow_input_and_a_standing_simulator_are_no_faults(profile):
    monitor, same = InputMonitor(profile), observation_at(0.0)
    for half in range(8):
        held = {"CAM_BACK": half // 2 * SECOND, "odometry": half * SECOND // 2 - SECOND // 4}
        assert not monitor.check(replace(observation_at(half / 2), stamps_ns=held)).faults
    assert not any(monitor.check(replace(same, ego=ego_at(4 + tick / 10, speed_mps=0.0))).faults for tick in range(40))


@pytest.mark.parametrize(("lacking", "stops"), [(FRONT, True), ("CAM_BACK", False)])
def test_a_camera_without_a_picture_is_done_without(profile, lacking, stops):
    whole = observation_at(0.0)
    seen = InputMonitor(profile).check(
        replace(whole, pictures={n: p for n, p in whole.pictures.items() if n != lacking})
    )
    assert [camera.name for camera in seen.cameras] == list(seen.pictures)
    assert (lacking in seen.pictures, any(fault.stops for fault in seen.faults)) == (stops, stops)


def test_a_listener_s_own_pause_counts_against_nobody():
    roll_call = RollCall()
    roll_call.listen(SECOND)
    roll_call.hear("memory", SECOND)
    roll_call.listen(9 * SECOND)
    assert roll_call.missing(["memory", "tools"]) == [Fault("tools", "starting")]
    for tenth in range(round(10 * DEAD_S) + 2):
        roll_call.listen(9 * SECOND + tenth * SECOND // 10)
    assert roll_call.missing(["memory"]) == [Fault("memory", "dead")]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("first", [0, 100])
def test_no_generated_drive_publishes_an_invalid_trajectory(first):
    steps = [answer for seed in range(first, first + 100) for answer in hostile.drive(seed)]
    assert {hostile.flaw(*answer) for answer in steps} == {None}
    assert {step.source for step, _ in steps} == {"fast", "smart", "deep", "previous", "stop"}
    assert hostile.flaw(replace(steps[0][0], trajectory=straight(99.0)), steps[0][1]) == "too fast"


@given(
    st.text("CAM_frontvlmdeahgs:@-.0159 ", max_size=24)
    | st.from_regex(r"vlm:hang@[0-9.]{0,3}-?[0-9.s]{0,3}", fullmatch=True)
)
def test_any_spec_is_understood_or_refused(spec):
    try:
        injections = parse_injection(spec)
    except ValueError:
        return
    assert all(one.fault.kind in INJECTABLE[one.fault.part] and one.from_s < one.until_s for one in injections)


@pytest.mark.parametrize(
    ("spec", "message"),
    [("lidar:dead", "no part 'lidar'"), ("odometry:black", "lost, nan"), ("fast:dead@3-2", "end after"), ("x", "PART")],
)
def test_a_wrong_spec_is_refused(spec, message, capsys):
    assert main(["drive", "--fault", spec]) == 2
    assert message in capsys.readouterr().err


def test_a_drive_records_and_explains_its_faults(tmp_path, capsys):
    flags = [f"--set={one}" for one in (*CHEAP, "sim.time_limit_s=2")]
    faults = ["--fault", "Front:Black@0.5-0.8", "coordinator:dead@1.8"]
    assert main(["drive", "--host=local", f"--out={tmp_path}", *flags, *faults]) == 0
    steps = steps_of(tmp_path)
    assert [step["frame"] for step in steps if "CAM_FRONT_black" in step["reason"]] == list(range(5, 13))
    assert (steps[-1]["level"], list(steps[-1]["faults"])) == (None, ["coordinator"])
    assert any("8 times" in line and "CAM_FRONT_black" in line for line in summary_of(tmp_path)["warnings"])
    assert "CAM_FRONT: well again" in capsys.readouterr().out
    assert load_profile(str(tmp_path / "config.yaml")).faults == tuple(faults[1:])
