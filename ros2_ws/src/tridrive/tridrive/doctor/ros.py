"""Whether ROS and DDS work here, and whether a vehicle's topics are fit to drive by."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.resources import config_dir
from tridrive.core.settings import Profile
from tridrive.data.topics import STACK_NODES
from tridrive.doctor.checks import Check
from tridrive.launch.dds import SHARED_MEMORY, no_tracing_files_left, own_domain
from tridrive.launch.parameters import parameters_for, write_parameters
from tridrive.launch.runner import ros_is_installed

PROBE_S = 120.0
SEGMENT_MB, BUFFER_BYTES = 128, 33554432
"""As in config/dds/vehicle.xml."""
LEAST_RATE_HZ = 5.0
PROFILES = "FASTRTPS_DEFAULT_PROFILES_FILE"
Facts = Mapping[str, Any]


def _probe(settings: Mapping[str, str], parameters: Facts) -> Facts:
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
        return _probe(settings, {"lockstep": True})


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


def verdict(its: Sequence[Facts], newest_age_s: float, timeout_s: float) -> str:
    """Of the topics of one camera or sensor."""
    role, sources = its[0]["role"], [one for one in its if one["kind"] != "sensor_msgs/CameraInfo"]
    key = f"cameras.{role}.image" if role.startswith("CAM") else f"{role}_topic"
    best = max(sources, key=lambda one: (one["count"], bool(one["offered"])))
    name, offered = best["name"], [kind.replace("/msg/", "/") for kind in best["offered"]]
    if offered and best["kind"] not in offered:
        raise InputError(f"{name} is a {offered[0]} and no {best['kind']}; set {key}, or for a speed speed_type")
    if not best["count"]:
        cause = "has a publisher, but nothing comes; set its QoS to best_effort" if offered else "has no publisher"
        raise InputError(f"{name} {cause}; check its driver and ROS_DOMAIN_ID, or set {key}")
    if "error" in best:
        raise InputError(f"{name}: {best['error']}; set the driver to bgr8, rgb8, YUYV, Bayer or JPEG")
    if role != "gnss" and best["rate_hz"] < LEAST_RATE_HZ:
        remedy = f"give its driver {PROFILES}=config/dds/vehicle.xml, and set net.core.rmem_max={BUFFER_BYTES}"
        raise InputError(f"{name} comes at {best['rate_hz']:.1f} Hz; if it is sent faster, {remedy}")
    if role != "gnss" and (behind_s := best.get("age_s", newest_age_s) - newest_age_s) > timeout_s:
        raise InputError(f"{name} is stamped {behind_s:.1f} s behind the newest input; synchronise the clocks")
    blind = any(not one["count"] for one in its if one not in sources)
    parts = (name, best.get("holds"), f"{best['rate_hz']:.0f} Hz", "no camera_info, so the rig's lens" * blind)
    return ", ".join(filter(None, parts))


def _failed(error: TridriveError) -> str:
    raise error


def checks() -> Iterator[Check]:
    yield Check("ROS", _ros)
    if ros_is_installed():
        yield Check("DDS", _dds)


def topic_checks(profile: Profile, file: Path) -> Iterator[Check]:
    """On the user's own domain, with the topics that the file gives frame_sync."""
    parameters = {**parameters_for("frame_sync", file), "lockstep": True, "listen": True}
    try:
        heard = _probe({PROFILES: os.environ.get(PROFILES, str(config_dir() / "dds/vehicle.xml"))}, parameters)[
            "topics"
        ]
    except TridriveError as error:
        yield Check("topics", partial(_failed, error))
        return
    newest_age_s = min((one["age_s"] for one in heard if "age_s" in one), default=0.0)
    for role, its in groupby(heard, key=lambda one: one["role"]):
        yield Check(role, partial(verdict, list(its), newest_age_s, profile.safety.input_timeout_s))
