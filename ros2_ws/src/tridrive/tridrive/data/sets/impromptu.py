"""Impromptu-VLA's trajectory questions: a QA file, or the folders that its unstructured set unpacks to."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

import numpy as np

from tridrive.core.camera import FRONT, Camera
from tridrive.core.clock import to_ns, to_s
from tridrive.core.errors import InputError
from tridrive.core.files import file_key, files_under, read_records, read_text
from tridrive.core.geometry import Array, Pose
from tridrive.core.records import STEPS, CanState, EgoState
from tridrive.data.sets.folders import PICTURES, uncalibrated
from tridrive.data.sets.names import camera_in, nuscenes_log, parse_picture_name
from tridrive.data.sets.snapshot import Scene, Snapshot

MAX_TEXT_BYTES = 1 << 20
ANSWER, QUESTION = ".q7_answer.txt", ".q7_question.txt"
_NUMBER = r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
_PAIR = re.compile(rf"\[\s*{_NUMBER}\s*,\s*{_NUMBER}\s*\]", re.IGNORECASE)
_AGE = re.compile(r"\(t\s*[-+]\s*(\d+\.?\d*)\s*s\)", re.IGNORECASE)
_ROLES = ("user", "assistant", "system")
_CAN = re.compile(
    rf"Acceleration: X {_NUMBER}, Y {_NUMBER} m/s\^2, Velocity: {_NUMBER} m/s, Steering angle: {_NUMBER}", re.IGNORECASE
)


@dataclass(frozen=True)
class _Question:
    id: str
    files: Mapping[str, Path]
    prompt: str
    answer: str
    stamp_ns: int = 0


def qa_scenes(path: Path, pictures: Path | None, rig: Sequence[Camera]) -> list[Scene]:
    """A record about anything else gives a frame with no future. Of one id, the first with a future counts."""
    drives: dict[str, dict[str, _Question]] = defaultdict(dict)
    for number, record in enumerate(read_records(path), 1):
        try:
            names = [PurePosixPath(name.replace("\\", "/")) for name in record["images"]]
            said = {one["role"].strip().lower(): one["content"] + "" for one in reversed(record["messages"])}
            pictures, parsed = pictures or _pictures_folder(path, names[0]), list(map(parse_picture_name, names))
        except (KeyError, TypeError, IndexError, AttributeError) as error:
            raise InputError(f"{path}: record {number} is not a QA record with images and messages") from error
        if unknown := sorted(said.keys() - _ROLES):
            raise InputError(f"{path}: record {number} has the role {unknown[0]!r}; use {', '.join(_ROLES)}")
        files = {one.camera: pictures / name for one, name in zip(parsed, names, strict=True)}
        if FRONT not in files:
            raise InputError(f"{path}: record {number} has no front picture")
        identity, drive = str(record.get("id", number)), nuscenes_log(names[0].name) or str(names[0].parent)
        question = _Question(identity, files, said.get("user", ""), said.get("assistant", ""), parsed[0].stamp_ns)
        if identity not in drives[drive] or _future_m(drives[drive][identity].answer) is None:
            drives[drive][identity] = question
    return [
        Scene(drive, drive, f"{file_key(path)} {drive}", partial(_snapshots, drive, list(questions.values()), rig))
        for drive, questions in drives.items()
    ]


def unpacked_scenes(folder: Path, rig: Sequence[Camera]) -> list[Scene]:
    """A shard is a scene."""
    shards = sorted({path.parent for path in files_under(folder) if path.name.endswith(ANSWER)})
    named = {str(shard) if shard.parts else folder.resolve().name: folder / shard for shard in shards}
    return [Scene(name, name, file_key(shard), partial(_shard, name, shard, rig)) for name, shard in named.items()]


def _pictures_folder(path: Path, first: PurePosixPath) -> Path:
    for folder in path.resolve().parents[:3]:
        if (folder / first).is_file():
            return folder
    raise InputError(f"{path}: its picture {first} is not beside it; name their folder as `pictures` in a manifest")


def _shard(name: str, shard: Path, rig: Sequence[Camera]) -> Iterator[Snapshot]:
    files: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in sorted(shard.iterdir()):
        identity, _, view = path.stem.rpartition(".")
        if path.suffix.lower() in PICTURES and (camera := camera_in(view)[0]):
            files[identity][camera] = path
    for identity, its in files.items():
        texts = (shard / f"{identity}{suffix}" for suffix in (QUESTION, ANSWER))
        prompt, answer = (read_text(text, MAX_TEXT_BYTES) if text.is_file() else "" for text in texts)
        if FRONT in its:
            # The whole set was chosen for Table 1's corner cases.
            snapshot = _snapshot(name, _Question(identity, its, prompt, answer), rig)
            yield replace(snapshot, factors={"distribution_shift": True})


def _snapshots(drive: str, questions: list[_Question], rig: Sequence[Camera]) -> Iterator[Snapshot]:
    return (_snapshot(drive, question, rig) for question in sorted(questions, key=lambda one: one.stamp_ns))


def _snapshot(drive: str, question: _Question, rig: Sequence[Camera]) -> Snapshot:
    _, *parts = _AGE.split(question.prompt)
    entries = sorted(zip(map(float, parts[::2]), parts[1::2], strict=True), reverse=True)
    states: list[EgoState] = []
    for age_s, text in entries:
        if place := _PAIR.search(text):
            pose, stamp_ns = Pose(float(place[1]), float(place[2])), question.stamp_ns - to_ns(age_s)
            said = _CAN.search(text)
            can = CanState((float(said[1]), float(said[2])), float(said[4])) if said else None
            # The unstructured set's own velocities were computed from the future, so its positions give the speed.
            speed_mps = float(said[3]) if said else _speed_mps(states, pose, stamp_ns)
            states.append(EgoState(stamp_ns, pose, speed_mps, can))
    ego = states.pop() if states else EgoState(question.stamp_ns, Pose(), 0.0)
    return Snapshot(
        question.id,
        uncalibrated(drive, ego, question.files, rig),
        calibrated=False,
        future_m=_future_m(question.answer),
        history=tuple(states),
    )


def _speed_mps(earlier: Sequence[EgoState], pose: Pose, stamp_ns: int) -> float:
    if not earlier or earlier[-1].stamp_ns == stamp_ns:
        return 0.0
    return pose.distance_m(earlier[-1].pose_odom) / to_s(stamp_ns - earlier[-1].stamp_ns)


def _future_m(answer: str) -> Array | None:
    """The unstructured set's answers go on for 5 s."""
    points_m = [(float(x), float(y)) for x, y in _PAIR.findall(answer)][:STEPS]
    return np.array(points_m) if len(points_m) == STEPS and math.isfinite(np.sum(points_m)) else None
