"""What the commands that run the stack share: the profile from the flags, the run folder, and the choice of host."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from tridrive.agents.plugins import find_planner, is_a_topic
from tridrive.core.errors import InputError
from tridrive.core.faults import parse_injection
from tridrive.core.files import yaml_text
from tridrive.core.profiles import load_profile
from tridrive.core.records import AGENTS
from tridrive.core.resources import launch_dir
from tridrive.core.settings import RULE_DRIVERS, Profile, VlmSettings
from tridrive.core.weights import card_of, weight_files
from tridrive.launch.dds import own_domain
from tridrive.launch.runner import launch, ros_is_installed
from tridrive.report.terminal import say
from tridrive.vlm.backends import require_usable

_say_once = cache(say)


def profile_from(arguments: Namespace) -> Profile:
    flags = {"agent": arguments.agent, "schedule": arguments.schedule, "latency_s": arguments.latency}
    profile = load_profile(
        arguments.profile,
        [*arguments.set, *(f"routing.{key}={value}" for key, value in flags.items() if value is not None)],
    )
    return checked(_with_faults(profile, arguments.fault))


def _with_faults(profile: Profile, specs: Sequence[str]) -> Profile:
    for spec in specs:
        try:
            injection = parse_injection(spec)[0]
        except ValueError as error:
            raise InputError(f"--fault {spec}: {error}") from error
        if profile.routing.agent in RULE_DRIVERS:
            raise InputError(f"--fault is for the stack, and the {profile.routing.agent} drives without it")
        if injection.fault.kind == "hangs":
            _say_once(f"The clock will wait for a hung VLM for routing.watchdog_s, {profile.routing.watchdog_s:g} s.")
    return profile.model_copy(update={"faults": (*profile.faults, *specs)})


def checked(profile: Profile) -> Profile:
    """Its weights and planners, before any model loads."""
    for box, path in weight_files(profile).items():
        if box != "memory":
            card_of(box, path)
    for tier in AGENTS:
        if is_a_topic(profile.tier(tier).planner):
            continue
        if not profile.is_built_in(tier):
            find_planner(tier, profile)
        elif isinstance(settings := profile.tier(tier), VlmSettings):
            require_usable(tier, settings)
    return profile


def uses_ros(host: str | None) -> bool:
    """For a run that either host suits."""
    if host is None and not ros_is_installed():
        say("ROS 2 is not installed, so the local host runs the stack in this process. docs/ros.md says how to add it.")
        return False
    return host != "local"


def run_on_ros(launch_file: str, profile: Profile, arguments: Mapping[str, object]) -> int:
    """Always through our own launcher, since `ros2 launch` does not pass a node's exit status on."""
    with tempfile.TemporaryDirectory(prefix="tridrive-") as scratch, own_domain() as domain:
        resolved = Path(scratch) / "profile.yaml"
        resolved.write_text(yaml_text(profile.model_dump(mode="json")), encoding="utf-8")
        say(f"Starting the ROS 2 nodes on loopback, ROS_DOMAIN_ID={domain}")
        given = {name: str(value) for name, value in {**arguments, "profile": resolved}.items()}
        return launch(launch_dir() / f"{launch_file}.launch.xml", given, domain)
