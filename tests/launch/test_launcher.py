import os
import signal
import subprocess
import sys

import psutil
import pytest

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.resources import launch_dir
from tridrive.data.topics import STACK_NODES, image
from tridrive.launch import dds
from tridrive.launch.parameters import parameters_for
from tridrive.launch.processes import Command, run_group
from tridrive.launch.reader import read_launch_file


def test_the_sim_file_starts_a_node_for_each_box_with_typed_parameters():
    nodes = read_launch_file(
        launch_dir() / "sim.launch.xml", {"route": "27494", "seed": "3", "out": "$(var seed) & co"}
    )
    assert len({node.executable for node in nodes}) == 11
    assert all(node.parameters["lockstep"] is True and node.ends_launch for node in nodes)
    assert [nodes[-1].parameters[name] for name in ("route", "seed", "out")] == ["27494", 3, "$(var seed) & co"]
    assert "127.0.0.1" in open(nodes[-1].environment["FASTRTPS_DEFAULT_PROFILES_FILE"]).read()  # noqa: PTH123, SIM115


@pytest.mark.parametrize(
    ("body", "arguments", "message"),
    [
        ("<group/>", {}, "<group> is not read"),
        ('<node pkg="a" exec="b" if="true"/>', {}, "'if' on <node>"),
        ('<node pkg="a"/>', {}, "needs 'exec'"),
        ('<node pkg="$(eval 1)" exec="b"/>', {}, r"cannot substitute \$\(eval 1\)"),
        ('<node pkg="$(var nothing)" exec="b"/>', {}, "cannot substitute"),
        ('<node pkg="a" exec="b"><param name="n" value="x" type="int"/></node>', {}, "'x' is not a int"),
        ('<arg name="input"/>', {}, "needs input:=VALUE"),
        ('<arg name="seed" default="0"/>', {"sede": "1"}, "no argument 'sede'"),
        ('<include file="$(dirname)/own.launch.xml"/>', {}, "include itself"),
    ],
)
def test_what_the_reader_does_not_know_is_refused(tmp_path, body, arguments, message):
    (tmp_path / "own.launch.xml").write_text(f"<launch>{body}</launch>")
    with pytest.raises(InputError, match=message):
        read_launch_file(tmp_path / "own.launch.xml", arguments)


def python(code, ends_group=False, respawn_after_s=None):
    return Command("script", [sys.executable, "-c", code], os.environ, ends_group, respawn_after_s)


def test_the_group_ends_with_its_status_and_takes_a_stubborn_process_along():
    before = psutil.Process().children()
    stubborn = python("import signal, time; signal.signal(signal.SIGINT, signal.SIG_IGN); time.sleep(600)")
    assert run_group([stubborn, python("import time; time.sleep(1); exit(2)", ends_group=True)]) == 2
    assert psutil.Process().children() == before


def test_the_group_s_tracing_files_are_removed_and_earlier_ones_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(dds, "SHARED_MEMORY", tmp_path)  # every run on the machine shares the real ones
    (earlier := tmp_path / "lttng-ust-wait-6").touch()
    assert run_group([python(f"open({str(tmp_path / 'lttng-ust-wait-6-0')!r}, 'x')")]) == 0
    assert list(tmp_path.iterdir()) == [earlier]


def test_a_node_is_started_again_until_it_says_that_its_input_is_bad(tmp_path):
    count = f"file = open({str(tmp_path / 'starts')!r}, 'a'); file.write('x'); exit([1, 0, 2][file.tell() - 1])"
    assert run_group([python(count, respawn_after_s=0.0)]) == 2
    assert (tmp_path / "starts").read_text() == "xxx"


def test_the_vehicle_file_keeps_commands_off_and_uses_nothing_that_humble_lacks():
    nodes = {node.executable: node for node in read_launch_file(launch_dir() / "vehicle.launch.xml", {})}
    assert set(nodes) == STACK_NODES
    assert all(node.respawn_after_s and not node.ends_launch for node in nodes.values())
    assert nodes["controller"].parameters["enable_commands"] is False
    (file,) = nodes["frame_sync"].parameter_files
    assert parameters_for("frame_sync", file)["cameras.CAM_BACK.image"] == image("CAM_BACK")


def test_a_parameter_file_without_its_section_is_refused(tmp_path):
    (tmp_path / "car.yaml").write_text("frame_sync: {motion: gnss}")
    with pytest.raises(InputError, match="ros__parameters"):
        parameters_for("frame_sync", tmp_path / "car.yaml")


def test_a_killed_node_is_named():
    with pytest.raises(TridriveError, match="script was ended by SIGKILL"):
        run_group([python("import os; os.kill(os.getpid(), 9)", ends_group=True)])


def test_the_deadman_ends_a_stopped_process_unless_it_was_called_off():
    script = (
        "import os, signal, time; from tridrive.launch.deadman import Deadman; deadman = Deadman();"
        "deadman.live_for(0.2); deadman.live_for(0); time.sleep(0.4); print('alive', flush=True);"
        "deadman.live_for(0.2); os.kill(os.getpid(), signal.SIGSTOP)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=False)
    assert (done.stdout, done.returncode) == ("alive\n", -signal.SIGKILL)
