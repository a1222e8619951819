"""tridrive memory"""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from tridrive.agents.advice import DECISION_FOR, advice_of
from tridrive.agents.deep.sentences import described
from tridrive.core.camera import FRONT, Picture
from tridrive.core.crops import crop_of
from tridrive.core.errors import InputError, printable
from tridrive.core.profiles import load_profile
from tridrive.core.records import (
    SITUATIONS,
    Action,
    Decision,
    Frame,
    FrameId,
    Observation,
    PathAction,
    Plan,
    Source,
    SpeedAction,
    View,
)
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.settings import Profile
from tridrive.core.weights import weights_path
from tridrive.data.moments import read_moment
from tridrive.data.pictures import LazyPictures, read_picture
from tridrive.memory.encoder import Encoder
from tridrive.memory.experience import BY_A_USER, Entry, Experience
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.memory.thumbnails import kept_jpeg
from tridrive.planning.oddities import oddities
from tridrive.report.infractions import asked_about
from tridrive.report.run_moment import is_run, read_run_moment
from tridrive.report.terminal import say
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
    if not (arguments.advice or arguments.speed):
        raise InputError("say what is right: --advice for the thing in the way, or --speed and --path")
    frame = _frame(arguments, profile)
    decision, verdict = _lesson(arguments, frame)
    crop = crop_of(frame) if verdict else None
    if arguments.advice and crop is None:
        raise InputError(
            f"{arguments.input}: perception finds no unknown thing, marker or standing person in the lane at "
            f"{arguments.at:g} s; choose a moment at which it is 10 to 20 m ahead"
        )

    experience = Experience(
        # Not the bare route: a drive never recalls itself, and the next drive of this route should.
        f"{frame.id.episode} in {arguments.input.resolve().name}",
        arguments.description,
        arguments.reasoning,
        decision,
        arguments.tool or (FIND if arguments.description == "cones" else DETECT),
        {"time_s": arguments.at, "speed_mps": round(frame.ego.speed_mps, 2), "decided_by": BY_A_USER},
        None if crop is None else verdict,
    )
    encoder, front = Encoder(profile.memory), frame.views[View.FULL][FRONT]
    embedding = encoder.embed(front)
    if start is None:
        write_store(path, [], {"encoder": profile.memory.encoder}, replace=False)
    elif start.path != path:
        write_store(path, start, start.card, start.whitening, replace=False)
    entry = Entry(experience, ExperienceStore(path).key(embedding), kept_jpeg(front))
    about = "about the road alone, which the deep agent may decline"
    if crop is not None and frame.thing:
        entry = replace(entry, thing_key=encoder.thing_key(crop), thing_jpeg=kept_jpeg(crop))
        about = f"about {described(frame.thing)}: {verdict}"
    say(f"Added experience {ExperienceStore(path).add(entry)}, {about}. {_how_to_use(path)}")


def _lesson(arguments: Namespace, frame: Frame) -> tuple[Decision, Action | None]:
    """Either of the two may be left out, and then follows from the other."""
    verdict = Action(arguments.advice) if arguments.advice else None
    if verdict and not arguments.speed:
        return DECISION_FOR[verdict], verdict
    decision = Decision(SpeedAction(arguments.speed), PathAction(arguments.path))
    situation = arguments.description if arguments.description in SITUATIONS else ""
    advice = advice_of(
        Plan(Source.DEEP, frame.id, frame.ego, None, decision, situation=situation, verdict=verdict), frame
    )
    return decision, advice.action if advice else None


def _search(arguments: Namespace, profile: Profile) -> None:
    (store := _store(arguments, profile)).require_encoder(profile.memory.encoder)
    front, own_drive, crop = _query(arguments, profile)

    encoder = Encoder(profile.memory)
    key, thing_key = store.key(encoder.embed(front)), None if crop is None else encoder.thing_key(crop)
    for match in Search(store)(key, arguments.top or profile.memory.top_k, own_drive, thing_key):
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


def _frame(arguments: Namespace, profile: Profile) -> Frame:
    """About the thing that a slow agent was asked about, or else the nearest that it would be."""
    scene = thing = None
    if is_run(arguments.input):
        _, step, shots, route = read_run_moment(arguments.input, arguments.route, arguments.at)
        pictures = LazyPictures({name: jpeg for name, (_, jpeg) in shots.items()}, str(arguments.input))
        cameras, scene, thing = tuple(camera for camera, _ in shots.values()), step.scene, asked_about(step)
        seen = Observation(step.complexity.frame.episode, step.ego, route, cameras, pictures)
    else:
        seen = read_moment(arguments.input, arguments.route, arguments.at, profile.rig.calibration())
    if thing is None:
        from tridrive.coordinator.estimates import Estimator

        thing = next(iter(oddities(scene := Estimator(profile).scene(seen))), None)
    identity, about = FrameId(seen.episode, 0, seen.ego.stamp_ns), thing.id if thing else None
    return Frame(identity, seen.ego, (), seen.route, seen.cameras, {View.FULL: seen.pictures}, scene=scene, about=about)


def _query(arguments: Namespace, profile: Profile) -> tuple[Picture, str, Picture | None]:
    """The front picture, its own drive, and the crop of its thing."""
    if arguments.input.suffix.lower() in (".jpg", ".jpeg", ".png"):
        return read_picture(arguments.input), "", None
    frame = _frame(arguments, profile)
    return frame.views[View.FULL][FRONT], frame.id.episode, crop_of(frame)


def _how_to_use(path: Path) -> str:
    return f"To drive with it: --set memory.store={path}"


def _show(arguments: Namespace, number: int | None, one: Experience, **more: float) -> None:
    decision = {"speed": one.decision.speed, "path": one.decision.path}
    row: dict[str, Any] = {"id": number, **more, "description": one.description, **decision, "drive": one.drive}
    row |= {"advice": one.verdict} if one.verdict else {}
    if arguments.json:
        print(json.dumps(row | {"reasoning": one.reasoning, "tool": one.tool, "metadata": one.metadata}))
    else:
        print("\t".join(printable(str(value)) for value in row.values()))
