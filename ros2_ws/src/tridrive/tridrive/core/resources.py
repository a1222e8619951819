"""Finds the files that ship with the project, in a checkout, a wheel or a colcon install."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path

from tridrive.core.errors import InputError, TridriveError

_PACKAGE = Path(__file__).resolve().parents[1]
SHIPPED_WEIGHTS = _PACKAGE / "weights"


def _first_folder(name: str, in_checkout: str, ros_package: str) -> Path:
    candidates = [_PACKAGE / "_share" / name]
    candidates += [parent.parent / in_checkout for parent in _PACKAGE.parents if parent.name == "ros2_ws"]
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    candidates += [Path(prefix) / "share" / ros_package / name for prefix in prefixes]
    for candidate in candidates:
        if candidate.is_dir():
            return candidate
    raise TridriveError(f"this install has no {name}/ folder; build {ros_package} and source the workspace")


def config_dir() -> Path:
    return _first_folder("config", "config", "tridrive_bringup")


def launch_dir() -> Path:
    return _first_folder("launch", "launch", "tridrive_bringup")


def integrations_dir() -> Path:
    return _first_folder("integrations", "integrations", "tridrive_bringup")


def message_dir() -> Path:
    return _first_folder("msg", "ros2_ws/src/tridrive_msgs/msg", "tridrive_msgs")


def cache_dir() -> Path:
    return user_cache_path("tridrive")


def named_or_path(name: str, folder: Path, suffix: str, what: str) -> Path:
    """The shipped file of that name, or else the user's file at that path."""
    shipped = {path.name.removesuffix(suffix): path for path in folder.glob(f"*{suffix}")}
    if name in shipped:
        return shipped[name]
    path = Path(name).expanduser()
    if not path.is_file():
        raise InputError(f"{name}: no such {what}; give a file or one of: {', '.join(sorted(shipped))}")
    return path
