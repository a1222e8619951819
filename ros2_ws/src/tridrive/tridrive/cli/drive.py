"""tridrive drive"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.runs import profile_from, run_on_ros
from tridrive.core.errors import InputError
from tridrive.evaluation.closed_loop import Drive, demo_routes, drive
from tridrive.launch.runner import ros_is_installed
from tridrive.report.run_folder import claim_folder
from tridrive.stack.host import LocalHost


def run(arguments: Namespace) -> int:
    profile = profile_from(arguments)
    by_expert = profile.routing.agent == "expert"
    if by_expert and arguments.host == "ros":
        raise InputError("the expert reads the simulator's true state and is no ROS node; use --host local")
    job = Drive(arguments.routes or demo_routes(), tuple(arguments.route), arguments.seed)
    job.check(profile)
    out = claim_folder(arguments.out, "drive")
    on_ros = (
        arguments.host == "ros" if arguments.host else not by_expert and len(job.routes()) == 1 and ros_is_installed()
    )
    if on_ros:
        return run_on_ros(
            "sim", profile, {"routes": job.routes_file, "route": " ".join(job.route_ids), "seed": job.seed, "out": out}
        )
    drive(job, profile, None if by_expert else LocalHost.from_profile(profile), out)
    return 0
