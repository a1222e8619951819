"""tridrive drive"""

from __future__ import annotations

from argparse import Namespace

from tridrive.bench2drive.routes import routes_file
from tridrive.carla import bridge
from tridrive.cli.runs import profile_from, run_on_ros, uses_ros
from tridrive.core.errors import InputError
from tridrive.core.settings import RULE_DRIVERS
from tridrive.evaluation.closed_loop import Drive, drive
from tridrive.evaluation.workers import local_host
from tridrive.report.folders import claim_folder
from tridrive.stack.host import LocalHost


def run(arguments: Namespace) -> int:
    profile = profile_from(arguments)
    by_rule = profile.routing.agent in RULE_DRIVERS
    if (in_carla := arguments.sim == "carla") and (by_rule or arguments.workers > 1 or arguments.ray_address):
        raise InputError("--sim carla drives the stack on one server; for several GPUs use `tridrive bench2drive`")
    if arguments.host == "ros" and by_rule:
        raise InputError(
            f"the {profile.routing.agent} reads the simulator's true state and is no ROS node; use --host local"
        )
    if arguments.host == "ros" and (arguments.workers > 1 or arguments.ray_address):
        raise InputError("workers run the local host; leave out --host ros")
    if arguments.no_pictures and not by_rule:
        raise InputError("the stack drives by its pictures; --no-pictures is for --agent expert or follower")
    job = Drive(
        routes_file(arguments.routes or "demo"),
        tuple(arguments.route),
        arguments.seed,
        not arguments.no_pictures,
        arguments.workers,
        arguments.ray_address,
        arguments.retries,
    )
    if in_carla:
        bridge.check(job, profile)
    else:
        job.check(profile, arguments.out)
    out = claim_folder(arguments.out, "drive")
    suits_ros = not by_rule and len(job.routes) == 1 and not job.on_ray
    if arguments.host == "ros" or (suits_ros and uses_ros(arguments.host)):
        given = {"routes": job.routes_file, "route": " ".join(job.route_ids), "seed": job.seed, "out": out}
        return run_on_ros("carla" if in_carla else "sim", profile, given)
    if in_carla:
        bridge.drive(job, profile, lambda: LocalHost.from_profile(profile), "local", out)
    else:
        drive(job, profile, lambda: local_host(profile), "local", out)
    return 0
