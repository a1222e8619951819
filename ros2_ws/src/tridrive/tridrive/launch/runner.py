"""Turns a launch file's nodes into processes."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.launch.parameters import parameters_for, write_parameters
from tridrive.launch.processes import Command, run_group
from tridrive.launch.reader import NodeSpec, read_launch_file

NODES_PACKAGE = "tridrive_ros"


def ros_is_installed() -> bool:
    return all(find_spec(package) is not None for package in ("rclpy", "tridrive_msgs", NODES_PACKAGE))


def _ament_path(relative: str) -> Path | None:
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    return next((path for prefix in prefixes if (path := Path(prefix) / relative).exists()), None)


def upstream_launcher() -> str | None:
    """`ros2`, where it is installed and can find our nodes."""
    return shutil.which("ros2") if _ament_path(f"lib/{NODES_PACKAGE}") else None


def launch(path: Path, arguments: Mapping[str, str], domain: int) -> int:
    nodes = read_launch_file(path, arguments)
    if any(node.package == NODES_PACKAGE for node in nodes) and not ros_is_installed():
        raise InputError(
            "rclpy or tridrive_msgs is not installed; run `make setup`, source a built workspace, or use --host local"
        )
    with tempfile.TemporaryDirectory(prefix="tridrive-") as scratch:
        environment = {
            "AMENT_PREFIX_PATH": sys.prefix,
            "ROS_LOG_DIR": scratch,
            **os.environ,
            "ROS_DOMAIN_ID": str(domain),
        }
        return run_group(
            [_command(node, Path(scratch) / f"{index}.yaml", environment) for index, node in enumerate(nodes)]
        )


def _command(node: NodeSpec, parameters: Path, environment: Mapping[str, str]) -> Command:
    if (installed := _ament_path(f"lib/{node.package}/{node.executable}")) is not None:
        words = [str(installed)]
    elif (
        node.package == NODES_PACKAGE
        and node.executable.isidentifier()
        and find_spec(module := f"{NODES_PACKAGE}.nodes.{node.executable}")
    ):
        words = [sys.executable, "-m", module]
    else:
        raise InputError(f"package '{node.package}' has no executable '{node.executable}'; is its workspace sourced?")
    words.append("--ros-args")
    if node.name:
        words += ["-r", f"__node:={node.name}"]
    for old, new in node.remaps:
        words += ["-r", f"{old}:={new}"]
    name, values = node.name or node.executable, dict(node.parameters)
    for file in node.parameter_files:
        values = parameters_for(name, file) | values
    if values:
        words += ["--params-file", str(write_parameters(parameters, values))]
    return Command(name, words, {**environment, **node.environment}, node.ends_launch, node.respawn_after_s)
