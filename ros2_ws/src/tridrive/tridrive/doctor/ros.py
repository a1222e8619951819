"""Whether ROS and DDS work here."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError
from tridrive.core.resources import config_dir
from tridrive.data.topics import STACK_NODES
from tridrive.doctor.checks import Check
from tridrive.launch.dds import PROFILES, SHARED_MEMORY, no_tracing_files_left, own_domain
from tridrive.launch.parameters import write_parameters
from tridrive.launch.runner import ros_is_installed

PROBE_S = 120.0
SEGMENT_MB, BUFFER_BYTES = 128, 33554432
"""As in config/dds/vehicle.xml."""
Facts = Mapping[str, Any]


def probe(settings: Mapping[str, str], parameters: Facts) -> Facts:
    """The library never imports ROS, so another process asks."""
    if not ros_is_installed():
        raise InputError("rclpy or tridrive_msgs is not installed; run `make setup`, or source a built workspace")
    with tempfile.TemporaryDirectory(prefix="tridrive-") as scratch, no_tracing_files_left():
        file = write_parameters(Path(scratch) / "probe.yaml", parameters)
        words = [sys.executable, "-m", "tridrive_ros.probe", "--ros-args", "--params-file", str(file)]
        environment = {"AMENT_PREFIX_PATH": sys.prefix, "ROS_LOG_DIR": scratch, **os.environ, **settings}
        try:
            done = subprocess.run(words, env=environment, capture_output=True, text=True, timeout=PROBE_S, check=False)
        except subprocess.TimeoutExpired as error:
            raise InputError("a node hangs as it starts; try `ros2 doctor`, and another ROS_DOMAIN_ID") from error
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or [f"status {done.returncode}"])[-1]
        remedy = "" if done.returncode == InputError.exit_status else "; rebuild with `make setup`, or with colcon"
        raise InputError(f"a node does not start ({cause}){remedy}")
    facts: Facts = json.loads(done.stdout.splitlines()[-1])
    return facts


@cache
def _on_loopback() -> Facts:
    with own_domain() as domain:
        settings = {"RMW_IMPLEMENTATION": "rmw_fastrtps_cpp", "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT"}
        settings |= {"ROS_DOMAIN_ID": str(domain), PROFILES: str(config_dir() / "dds/loopback.xml")}
        return probe(settings, {"lockstep": True})


def _ros() -> str:
    facts = _on_loopback()
    lacking = ", ".join(name for name, there in facts["packages"].items() if not there)
    return f"rclpy on {facts['middleware']}, pictures by {facts['decoder']}" + f"; no {lacking}" * bool(lacking)


def _dds() -> str:
    free_mb, needed_mb = shutil.disk_usage(SHARED_MEMORY).free >> 20, SEGMENT_MB * (len(STACK_NODES) + 1)
    if free_mb < needed_mb // 2:
        raise InputError(f"{SHARED_MEMORY} has {free_mb} MB free, of {needed_mb}; in Docker give --shm-size 2g")
    if not _on_loopback()["echoes"]:
        raise InputError("a picture does not come back on loopback; check that `lo` is up and no firewall blocks UDP")
    remark = " (enough for loopback only: a vehicle needs 2 GB)" * (free_mb < needed_mb)
    return f"a 1600x900 picture comes back, and {SHARED_MEMORY} has {free_mb} MB free{remark}"


def checks() -> Iterator[Check]:
    yield Check("ROS", _ros)
    if ros_is_installed():
        yield Check("DDS", _dds)
