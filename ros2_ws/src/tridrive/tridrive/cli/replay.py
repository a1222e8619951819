"""tridrive replay"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.runs import profile_from, run_on_ros
from tridrive.data.corruptions import Corruption
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.launch.runner import ros_is_installed
from tridrive.report.run_folder import claim_folder
from tridrive.stack.host import LocalHost


def run(arguments: Namespace) -> int:
    profile = profile_from(arguments)
    job = Replay(
        arguments.input, arguments.start, arguments.duration, arguments.limit, Corruption.if_any(arguments.corrupt)
    )
    job.check(profile)
    out = claim_folder(arguments.out, "replay")
    if arguments.host == "ros" or (arguments.host is None and ros_is_installed()):
        window = {"start": job.start_s, "duration": job.duration_s or 0, "limit": job.limit or 0}
        return run_on_ros(
            "replay", profile, {"input": job.input, "out": out, "corrupt": job.corruption or "", **window}
        )
    replay(job, profile, LocalHost.from_profile(profile), out)
    return 0
