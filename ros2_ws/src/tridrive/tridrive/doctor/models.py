"""Whether a profile's weights, models and libraries are there. What is missing is downloaded."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tridrive.core.errors import InputError
from tridrive.core.records import AGENTS, SLOW_AGENTS, Source
from tridrive.core.settings import COMPACT, RULE_DRIVERS, Profile, VlmSettings
from tridrive.core.weights import card_of, hub_file, weight_settings, weights_path
from tridrive.doctor.checks import Check
from tridrive.memory.store import ExperienceStore
from tridrive.runtime.hub import OPEN_CLIP, is_yolo, model_folder
from tridrive.stack.boxes import agents_in_use, needs_memory_and_tools
from tridrive.vlm.backends import require_usable
from tridrive.vlm.compact.model import fitting_adapter


class Model(NamedTuple):
    setting: str
    name: str
    device: str

    def path(self) -> Path:
        if not is_yolo(self.name):
            return model_folder(self.name)
        if not (path := hub_file(self.name)).is_file():
            raise InputError(f"{path} is not a file; download it from Ultralytics first")
        return path


def built_in_agents(profile: Profile) -> list[Source]:
    used = set() if profile.routing.agent in RULE_DRIVERS else agents_in_use(profile)
    return [agent for agent in AGENTS if agent in used and profile.is_built_in(agent)]


def models_of(profile: Profile) -> Iterator[Model]:
    """The pretrained ones that its stack loads."""
    tools, agents = profile.tools, built_in_agents(profile)
    if "perception" in weight_settings(profile):
        with suppress(InputError):  # the check of its weights says what is wrong
            card = card_of("perception", weights_path("perception", profile.perception.weights))
            yield Model("perception encoder", card["encoder"], profile.perception.device)
    for agent in agents:
        if isinstance(settings := profile.tier(agent), VlmSettings) and not settings.server:
            yield Model(f"{agent}.model", settings.model, settings.device)
    is_deep = bool(agents) and needs_memory_and_tools(profile)
    if is_deep and profile.memory.store:
        yield Model("memory.encoder", profile.memory.encoder, profile.memory.device)
    if is_deep:
        named = {"tools.detector": tools.detector, "tools.open_detector": tools.open_detector}
        yield from (Model(key, name, tools.device) for key, name in named.items() if name)


def _weights(profile: Profile, box: str, setting: str | None) -> str:
    path = weights_path(box, setting)
    if box == "memory":
        (store := ExperienceStore(path)).require_encoder(profile.memory.encoder)
        return f"{len(store)} experiences"
    card = card_of(box, path)
    return f"{path.name}, {card.get('domain') or card.get('size')}"


def _model(model: Model) -> str:
    for applies, module, extra in (
        (is_yolo(model.name), "ultralytics", "yolo"),
        (model.name.startswith(OPEN_CLIP), "open_clip", "clip"),
    ):
        if applies and find_spec(module) is None:
            raise InputError(f"{model.name} needs `pip install 'tridrive[{extra}]'`")
    model.path()
    return model.name


def _wording(agent: Source, settings: VlmSettings) -> str:
    require_usable(agent, settings)
    if settings.format == COMPACT:
        fitting_adapter(agent, settings)
    elif not settings.server:
        from tridrive.vlm.processors import processor_of

        processor_of(settings.model)
    return str(settings.format)


def checks(profile: Profile) -> Iterator[Check]:
    for box, setting in weight_settings(profile).items():
        yield Check(f"{box} weights", partial(_weights, profile, box, setting))
    for agent in (one for one in built_in_agents(profile) if one in SLOW_AGENTS):
        yield Check(f"{agent}.format", partial(_wording, agent, getattr(profile, agent)))
    for model in models_of(profile):
        yield Check(model.setting, partial(_model, model))
