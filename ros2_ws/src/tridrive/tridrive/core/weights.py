"""Weight files: safetensors, with a card in the header that says where they came from."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError
from tridrive.core.files import require_version
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.settings import COMPACT, RULE_DRIVERS, SHIPPED, Profile

FORMAT_VERSION = 1
SIMULATOR_DOMAIN = "embedded simulator"
PUBLISHED = "a published checkpoint"
FILE_NAMES = {
    "perception": "perception.safetensors",
    "coordinator": "coordinator.safetensors",
    "fast": "fast.safetensors",
    "smart": "smart.safetensors",
    "deep": "deep.safetensors",
    "memory": "memory.sqlite",
}
HUB = "hub:"
_MAX_HEADER_BYTES = 1 << 24


def hub_file(setting: str) -> Path:
    """A path, or `hub:owner/model/file`, which is downloaded once."""
    if not setting.startswith(HUB):
        return Path(setting).expanduser()
    from huggingface_hub import hf_hub_download

    parts = setting.removeprefix(HUB).split("/")
    for offline in (True, False):
        try:
            return Path(hf_hub_download("/".join(parts[:2]), "/".join(parts[2:]), local_files_only=offline))
        except Exception as error:  # noqa: BLE001 - the hub's errors share no base class
            problem = (str(error).strip().splitlines() or [type(error).__name__])[0]
    raise InputError(f"{setting} could not be downloaded ({problem}); fetch it yourself, and give its path instead")


def weights_path(box: str, setting: str | None) -> Path:
    if setting is None and box == "memory":
        raise InputError("memory.store: this profile has no memory; name one, or start one with `tridrive memory add`")
    if setting is None and box == "perception":
        raise InputError("perception.weights: the scene planner and the factors need a scene; use 'shipped'")
    if setting is None:
        raise InputError(f"{box}.adapter: the {COMPACT} format needs one; use 'shipped', or set {box}.format")
    if (box, setting) == ("fast", SHIPPED):
        raise InputError("no VAD weights are shipped; name a published checkpoint or a file from `tridrive train fast`")
    path = SHIPPED_WEIGHTS / FILE_NAMES[box] if setting == SHIPPED else hub_file(setting)
    if not path.is_file():
        raise InputError(f"{path}: no such file for the {box} box; use 'shipped' or a file from `tridrive train {box}`")
    return path


def weight_files(profile: Profile) -> dict[str, Path]:
    return {box: weights_path(box, setting) for box, setting in weight_settings(profile).items()}


def weight_settings(profile: Profile) -> dict[str, str | None]:
    """Those that a run with this profile may read."""
    if profile.routing.agent in RULE_DRIVERS:
        return {}
    settings = {
        "perception": profile.perception.weights,
        "coordinator": profile.coordinator.weights,
        "fast": profile.fast.weights,
        "smart": profile.smart.adapter,
        "deep": profile.deep.adapter,
        "memory": profile.memory.store,
    }

    def in_use(box: str) -> bool:
        if box == "perception":
            return profile.perceives
        if box == "fast":
            return profile.uses_vad
        if box == "coordinator":
            return profile.uses_scpvit
        if box in ("smart", "deep") and getattr(profile, box).format != COMPACT:
            return False
        if box == "memory":
            return profile.is_built_in("deep") and profile.memory.store is not None
        return profile.is_built_in(box)

    return {box: setting for box, setting in settings.items() if in_use(box)}


def card_metadata(box: str, card: Mapping[str, Any]) -> dict[str, str]:
    return {"tridrive": json.dumps({"format_version": FORMAT_VERSION, "box": box, **card})}


def is_published(path: Path) -> bool:
    """Whether it begins as torch's files do: as a zip archive, or in their older form as a pickle."""
    with path.open("rb") as file:
        start = file.read(9)
    return start.startswith((b"PK\x03\x04", b"\x80\x02\x8a\x0a"))


def card_of(box: str, path: Path) -> dict[str, Any]:
    """VAD's published checkpoints have none, and get a stand-in."""
    return {"box": box, "size": PUBLISHED} if box == "fast" and is_published(path) else read_card(path, box)


def read_card(path: Path, box: str) -> dict[str, Any]:
    """Reads the header alone, so that no heavy library has to load."""
    try:
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            card: dict[str, Any] = json.loads(
                json.loads(file.read(min(size, _MAX_HEADER_BYTES)))["__metadata__"]["tridrive"]
            )
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not a weight file from `tridrive train {box}`") from error
    require_version(path, card.get("format_version"), FORMAT_VERSION)
    if card.get("box") != box:
        raise InputError(f"{path}: holds weights for the {card.get('box')} box, not for {box}")
    return card
