"""tridrive replay"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.runs import profile_from, run_on_ros, uses_ros
from tridrive.core.domains import obeys_slow_agents
from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.report.folders import claim_folder
from tridrive.report.terminal import say
from tridrive.stack.host import LocalHost


def run(arguments: Namespace) -> int:
    profile, corruption = profile_from(arguments), Corruption.if_any(arguments.corrupt)
    topics = parse_roles(arguments.topic)
    job = Replay(arguments.input, arguments.start, arguments.duration, arguments.limit, corruption, topics)
    origin = job.check(profile).origin
    if profile.supervisor.obey_slow_agents is None and not obeys_slow_agents(profile, origin):
        say(
            "The VLMs have not learnt from such pictures, so their answers are recorded and the fast agent drives. "
            "`--set supervisor.obey_slow_agents=true` lets them drive."
        )
    out = claim_folder(arguments.out, "replay")
    if uses_ros(arguments.host):
        window = {"start": job.start_s, "duration": job.duration_s or 0, "limit": job.limit or 0}
        named = {"topics": " ".join(arguments.topic), "corrupt": corruption or ""}
        return run_on_ros("replay", profile, {"input": job.input, "out": out, **named, **window})
    replay(job, profile, LocalHost.from_profile(profile, replaying=True), out)
    return 0
