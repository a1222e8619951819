"""tridrive replay"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.runs import profile_from, run_on_ros, uses_ros
from tridrive.coordinator.routing import BY_RISK
from tridrive.core.domains import obeys_slow_agents
from tridrive.core.profiles import load_profile
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN
from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.report.folders import claim_folder
from tridrive.report.terminal import say
from tridrive.stack.host import LocalHost

FOR_OTHER_CAMERAS = ("coordinator.kind=factors", "routing.budget=6", "routing.burst=4")


def run(arguments: Namespace) -> int:
    profile, corruption = profile_from(arguments), Corruption.if_any(arguments.corrupt)
    topics = parse_roles(arguments.topic)
    job = Replay(arguments.input, arguments.start, arguments.duration, arguments.limit, corruption, topics)
    origin = job.check(profile).origin
    if origin != SIMULATOR_DOMAIN and _routes_by_default(arguments, profile):
        arguments.set = [*FOR_OTHER_CAMERAS, *arguments.set]
        profile = profile_from(arguments)
        say(
            "The shipped coordinator knows only the simulator's pictures, so the `factors` coordinator rates these, "
            f"with a budget of {profile.routing.budget or 'any number of'} VLM calls a minute."
        )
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


def _routes_by_default(arguments: Namespace, profile: Profile) -> bool:
    """Whoever has set the coordinator, or routes by a risk, which only ScpViT gives, keeps it."""
    usual, routing = load_profile(), profile.routing
    is_set = profile.coordinator != usual.coordinator or any(
        one.strip().startswith("coordinator") for one in arguments.set
    )
    return arguments.profile == "cpu" and not is_set and routing.agent == "auto" and routing.signal not in BY_RISK
