"""tridrive launch"""

from __future__ import annotations

import os
from argparse import Namespace

from tridrive.core.errors import InputError
from tridrive.core.resources import launch_dir, named_or_path
from tridrive.launch.dds import domain_id, own_domain
from tridrive.launch.processes import Command, run_group
from tridrive.launch.runner import launch, upstream_launcher

SUFFIX = ".launch.xml"
VEHICLE = f"vehicle{SUFFIX}"
JOINING = (VEHICLE, f"carla_ros_bridge{SUFFIX}", f"view{SUFFIX}")
"""They join other nodes, so they take ROS's usual domain instead of a free one."""


def run(arguments: Namespace) -> int:
    shipped = (launch_dir() / arguments.file).is_file() and not os.path.exists(arguments.file)  # noqa: PTH110
    path = named_or_path(
        arguments.file.removesuffix(SUFFIX) if shipped else arguments.file, launch_dir(), SUFFIX, "launch file"
    )
    for given in arguments.arguments:
        if ":=" not in given:
            raise InputError(f"'{given}' is not of the form name:=value")
    with own_domain() as free:
        domain = domain_id(os.environ.get("ROS_DOMAIN_ID") or ("0" if path.name in JOINING else str(free)))
        print(f"Launching {path.name}, ROS_DOMAIN_ID={domain}", flush=True)
        is_too_old = os.environ.get("ROS_DISTRO") == "humble" and path.parent == launch_dir() and path.name != VEHICLE
        if (ros2 := upstream_launcher()) is not None and not is_too_old:  # Humble's cannot read `on_exit`
            words = [ros2, "launch", str(path), *arguments.arguments]
            return run_group(
                [Command("ros2 launch", words, {**os.environ, "ROS_DOMAIN_ID": str(domain)}, ends_group=True)]
            )
        return launch(path, dict(given.split(":=", 1) for given in arguments.arguments), domain)
