"""tridrive replay"""

from __future__ import annotations

from argparse import Namespace
from dataclasses import asdict

from tridrive.cli.runs import profile_from, run_on_ros
from tridrive.cli.sets import told_by
from tridrive.core.domains import obeys_slow_agents
from tridrive.core.errors import InputError
from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.data.recordings import recordings_in
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.report.folders import claim_folder
from tridrive.report.terminal import say
from tridrive.stack.host import LocalHost


def run(arguments: Namespace) -> int:
    profile, corruption = profile_from(arguments), Corruption.if_any(arguments.corrupt)
    topics, told = parse_roles(arguments.topic), told_by(arguments)
    job = Replay(arguments.input, arguments.start, arguments.duration, arguments.limit, corruption, topics, told)
    if recordings := recordings_in(job.input, files_apart=arguments.workers is not None):
        from tridrive.evaluation.many_recordings import replay_many

        job.check(profile)
        if arguments.host == "ros" or told.track:
            raise InputError("a folder of recordings takes no --host ros, and each one's track is named like it")
        failures = replay_many(job, recordings, profile, arguments.workers or 1, claim_folder(arguments.out, "replay"))
        return min(failures, 1)
    opened = job.open(profile)
    if profile.supervisor.obey_slow_agents is None and not obeys_slow_agents(profile, opened.origin):
        say(
            "The VLMs have not learnt from such pictures, so their answers are recorded and the fast agent drives. "
            "`--set supervisor.obey_slow_agents=true` lets them drive."
        )
    out = claim_folder(arguments.out, "replay")
    if arguments.host == "ros":
        window = {"start": job.start_s, "duration": job.duration_s or 0, "limit": job.limit or 0}
        named = {"topics": " ".join(arguments.topic), "corrupt": corruption or ""}
        named |= {name: value for name, value in asdict(told).items() if value is not None}
        return run_on_ros("replay", profile, {"input": job.input, "out": out, **named, **window})
    replay(job, opened, profile, LocalHost.from_profile(profile, replaying=True), out)
    return 0
