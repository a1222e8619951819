"""tridrive memory"""

from __future__ import annotations

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from tridrive.core.camera import FRONT, Picture
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.records import Decision, Observation, PathAction, SpeedAction
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.settings import Profile
from tridrive.core.weights import weights_path
from tridrive.data.moments import read_moment
from tridrive.data.pictures import read_picture
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.report.terminal import printable, say
from tridrive.tools.results import DETECT, FIND


def run(arguments: Namespace) -> None:
    actions = {"build": _build, "add": _add, "search": _search, "list": _list, "remove": _remove, "reembed": _reembed}
    actions[arguments.action](arguments, load_profile(arguments.profile, arguments.set))


def _build(arguments: Namespace, profile: Profile) -> None:
    _require_new(arguments.out)

    from tridrive.training.loop import Job
    from tridrive.training.memory import build

    command = f"tridrive memory build DATASET --out FILE --count {arguments.count}"
    figures = build(
        Job(arguments.data, profile, arguments.out.parent, 0, 0, command, pictures=0), arguments.out, arguments.count
    )
    say(f"{figures['experiences']} experiences. {_how_to_use(arguments.out)}")


def _add(arguments: Namespace, profile: Profile) -> None:
    path = _own_path(arguments, profile)
    inherited = profile.memory.store
    if inherited and path == Path(inherited).expanduser():
        inherited = "shipped" if profile.memory.encoder == load_profile().memory.encoder else None
    start = (
        ExperienceStore(path if path.exists() else weights_path("memory", inherited))
        if path.exists() or inherited
        else None
    )
    if start is not None:
        start.require_encoder(profile.memory.encoder)
    if not arguments.description.strip():
        raise InputError("--description is empty; say what matters on the road, such as cones")
    seen = _moment(arguments, profile)

    from tridrive.memory.encoder import Encoder
    from tridrive.training.memory import kept_jpeg

    experience = Experience(
        # Not the bare route: a drive never recalls itself, and the next drive of this route should.
        f"{seen.episode} in {arguments.input.resolve().name}",
        arguments.description,
        arguments.reasoning,
        Decision(SpeedAction(arguments.speed), PathAction(arguments.path)),
        arguments.tool or (FIND if arguments.description == "cones" else DETECT),
        {"time_s": arguments.at, "speed_mps": round(seen.ego.speed_mps, 2), "decided_by": "tridrive memory add"},
    )
    embedding = Encoder(profile.memory).embed(front := seen.pictures[FRONT])
    if start is None:
        write_store(path, [], {"encoder": profile.memory.encoder}, replace=False)
    elif start.path != path:
        write_store(path, start, start.card, start.whitening, replace=False)
    entry = Entry(experience, ExperienceStore(path).key(embedding), kept_jpeg(front))
    say(f"Added experience {ExperienceStore(path).add(entry)}. {_how_to_use(path)}")


def _search(arguments: Namespace, profile: Profile) -> None:
    (store := _store(arguments, profile)).require_encoder(profile.memory.encoder)
    front, own_drive = _query(arguments, profile)

    from tridrive.memory.encoder import Encoder

    key = store.key(Encoder(profile.memory).embed(front))
    for match in Search(store)(key, arguments.top or profile.memory.top_k, own_drive):
        _show(arguments, match.id, match.experience, similarity=round(match.similarity, 3))


def _list(arguments: Namespace, profile: Profile) -> None:
    for entry in _store(arguments, profile):
        _show(arguments, entry.id, entry.experience)


def _remove(arguments: Namespace, profile: Profile) -> None:
    (store := ExperienceStore(weights_path("memory", str(_own_path(arguments, profile))))).remove(arguments.ids)
    say(f"Removed {len(set(arguments.ids))}; {len(store)} remain.")


def _reembed(arguments: Namespace, profile: Profile) -> None:
    _require_new(arguments.out)
    store = _store(arguments, profile)

    from tridrive.training.memory import reembed

    reembed(store, arguments.out, profile)
    say(f"{(kept := len(ExperienceStore(arguments.out)))} experiences. {_how_to_use(arguments.out)}")
    if lost := len(store) - kept:
        say(f"Warning: {lost} have no picture, as in a starter memory, and are only in {store.path}.")


def _store(arguments: Namespace, profile: Profile) -> ExperienceStore:
    return ExperienceStore(weights_path("memory", arguments.store or profile.memory.store))


def _own_path(arguments: Namespace, profile: Profile) -> Path:
    setting = arguments.store or profile.memory.store
    if setting is None:
        raise InputError("this profile has no memory; name a file with --store")
    if setting == "shipped" or Path(setting).expanduser().resolve().parent == SHIPPED_WEIGHTS.resolve():
        raise InputError("the shipped memory is never changed; `memory add --store FILE` starts your own copy of it")
    return Path(setting).expanduser()


def _require_new(path: Path) -> None:
    if path.exists():
        raise InputError(f"{path}: exists already; choose another --out")


def _moment(arguments: Namespace, profile: Profile) -> Observation:
    return read_moment(arguments.input, arguments.route, arguments.at, profile.rig.calibration())


def _query(arguments: Namespace, profile: Profile) -> tuple[Picture, str]:
    """With its own drive."""
    if arguments.input.suffix.lower() in (".jpg", ".jpeg", ".png"):
        return read_picture(arguments.input), ""
    return (seen := _moment(arguments, profile)).pictures[FRONT], seen.episode


def _how_to_use(path: Path) -> str:
    return f"To drive with it: --set memory.store={path}"


def _show(arguments: Namespace, number: int | None, one: Experience, **more: float) -> None:
    decision = {"speed": one.decision.speed, "path": one.decision.path}
    row: dict[str, Any] = {"id": number, **more, "description": one.description, **decision, "drive": one.drive}
    if arguments.json:
        print(json.dumps(row | {"reasoning": one.reasoning, "tool": one.tool, "metadata": one.metadata}))
    else:
        print("\t".join(printable(str(value)) for value in row.values()))
