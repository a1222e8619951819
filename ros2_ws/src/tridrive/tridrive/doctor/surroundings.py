"""Whether the simulator has its maps, and the servers answer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec

import numpy as np

from tridrive.carla.connection import connect
from tridrive.core.errors import InputError
from tridrive.core.settings import Profile, VlmSettings
from tridrive.doctor.checks import Check
from tridrive.doctor.models import built_in_agents
from tridrive.sim.maps.towns import TOWNS, read_opendrive, town_file
from tridrive.vlm.chat import AnswerError, Message
from tridrive.vlm.server import ServerChat

ANSWER_S = 30.0


def _maps(folder: str | None) -> str:
    if find_spec("carla") is None or find_spec("panda3d") is None:
        return "not needed, since the simulator does not install on this machine"
    found = []
    for town in TOWNS:
        try:
            found.append(town_file(town, folder))
        except InputError:
            continue
    if not found:
        raise InputError(f"{folder} holds none of CARLA's towns; set sim.towns to their folder, or to null")
    read_opendrive(found[0])
    return f"{len(found)} of CARLA's {len(TOWNS)} towns, in {found[0].parent}"


def _vlm_server(agent: str, settings: VlmSettings) -> str:
    """A real question, since only that shows whether the key, the model's name and pictures are accepted."""
    chat = ServerChat(settings.model_copy(update={"timeout_s": min(settings.timeout_s, ANSWER_S)}))
    try:
        chat.answer([Message("user", [np.zeros((56, 56, 3), np.uint8), "Is this picture dark?"])], "(yes|no)")
    except AnswerError as error:
        raise InputError(f"{error}; start it with {settings.model}, or set {agent}.server and {agent}.model") from error
    return f"{settings.server} answers as {settings.model}"


def maps(profile: Profile) -> Check:
    return Check("maps", partial(_maps, profile.sim.towns))


def servers(profile: Profile, *, carla: bool) -> Iterator[Check]:
    for agent in built_in_agents(profile):
        if isinstance(settings := profile.tier(agent), VlmSettings) and settings.server:
            yield Check(f"{agent}.server", partial(_vlm_server, agent, settings))
    if carla:
        yield Check("CARLA", lambda: f"version {connect(profile.carla).get_server_version()} answers")
