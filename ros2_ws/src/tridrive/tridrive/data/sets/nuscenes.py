"""nuScenes' scenes, with their CAN data where there is some, and nuScenes-C's copies of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tridrive.coordinator.complexity import FactorValue
from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera
from tridrive.core.errors import InputError
from tridrive.core.files import file_key, read_json
from tridrive.core.records import CanState, Observation
from tridrive.data.clips.labels import factors_of_objects
from tridrive.data.corruptions import SEVERITIES, Corruption, corruption_named
from tridrive.data.nuscenes import Row, parsing, table_folder
from tridrive.data.nuscenes_labels import LabelledScenes
from tridrive.data.pictures import LazyPictures
from tridrive.data.sets.folders import picture_scenes
from tridrive.data.sets.snapshot import Scene, Snapshot

_RAIN, _NIGHT = re.compile(r"(?<!after )\brain", re.IGNORECASE), re.compile(r"\bnight", re.IGNORECASE)


def nuscenes_scenes(root: Path) -> list[Scene]:
    labelled, key = _labelled(root)
    return [
        Scene(name, labelled.log(name)["logfile"], f"{key} {name}", partial(_snapshots, root, labelled, name))
        for name in labelled.names
    ]


def corrupted_folders(folder: Path) -> dict[Path, Corruption]:
    """nuScenes-C's `<type>/<severity>` folders, from its root, from a type's folder, or one by itself."""
    found = {}
    for candidate in (folder.resolve(), *sorted(folder.glob("*")), *sorted(folder.glob("*/*"))):
        severity, kind = candidate.name.lower(), corruption_named(candidate.resolve().parent.name)
        if kind and severity in SEVERITIES and (candidate / FRONT).is_dir():
            found[candidate] = Corruption(kind, severity)
    return found


def nuscenes_c_scenes(folders: dict[Path, Corruption], root: Path | None, rig: Sequence[Camera]) -> list[Scene]:
    """With no nuScenes root, named or beside it, its pictures have no calibration, poses or boxes."""
    beside = next(iter(folders)).resolve().parents[2].glob("[nN]u[sS]cenes")
    if (root := root or next(filter(table_folder, beside), None)) is None:
        return [
            replace(scene, name=f"{corruption}/{scene.name}", snapshots=partial(_with_factors, scene, corruption))
            for folder, corruption in folders.items()
            for scene in picture_scenes(folder, rig)
        ]
    labelled, key = _labelled(root)
    return [
        Scene(
            f"{corruption}/{name}",
            labelled.log(name)["logfile"],
            f"{key} {name} {file_key(folder / FRONT)}",
            partial(_copies, root, labelled, name, folder, corruption),
        )
        for folder, corruption in folders.items()
        for name in labelled.names
        if any(_copied(seen, folder)[FRONT].is_file() for seen in labelled.observations(name))
    ]


def _labelled(root: Path) -> tuple[LabelledScenes, str]:
    if (tables := table_folder(root)) is None:
        raise InputError(f"{root}: not a nuScenes root, as it has no v1.0-* folder")
    return LabelledScenes(root, tables, with_map=False), file_key(tables / "sample_data.json", root / "can_bus")


def _snapshots(root: Path, labelled: LabelledScenes, scene: str) -> Iterator[Snapshot]:
    description = labelled.description(scene)
    sky: dict[str, FactorValue] = {
        "weather": "rainy" if _RAIN.search(description) else "clear",
        "illumination": "high" if _NIGHT.search(description) else "normal",
    }
    poses, wheels = (_can_messages(root, scene, kind) for kind in ("pose", "steeranglefeedback"))
    for token, seen, future_m, objects in labelled.key_frames(scene):
        factors = (sky if description else {}) | (factors_of_objects(objects) if objects is not None else {})
        snapshot = Snapshot(token, seen, future_m=future_m, objects=objects, factors=factors)
        if poses and wheels:
            with parsing(root / "can_bus"):
                pose, wheel = (_nearest(messages, seen.ego.stamp_ns) for messages in (poses, wheels))
                can = CanState((pose["accel"][0], pose["accel"][1]), wheel["value"])
                ego = replace(seen.ego, speed_mps=float(pose["vel"][0]), can=can)
            snapshot = replace(snapshot, observation=replace(seen, ego=ego))
        yield snapshot


def _can_messages(root: Path, scene: str, kind: str) -> list[Row]:
    """Some scenes have none, even with the CAN expansion."""
    path = root / "can_bus" / Path(f"{scene}_{kind}.json").name
    return list(read_json(path)) if path.is_file() else []


def _nearest(messages: list[Row], stamp_ns: int) -> Row:
    return min(messages, key=lambda message: abs(message["utime"] - stamp_ns // 1000))


def _copied(seen: Observation, folder: Path) -> dict[str, Path]:
    files = {
        name: seen.pictures.file(name) if isinstance(seen.pictures, LazyPictures) else None for name in CAMERA_NAMES
    }
    return {name: folder / name / file.name for name, file in files.items() if file}


def _copies(
    root: Path, labelled: LabelledScenes, scene: str, folder: Path, corruption: Corruption
) -> Iterator[Snapshot]:
    for snapshot in _snapshots(root, labelled, scene):
        if (files := _copied(snapshot.observation, folder))[FRONT].is_file():
            seen = replace(snapshot.observation, pictures=LazyPictures(files, str(folder)))
            yield replace(snapshot, observation=seen, factors={**snapshot.factors, **corruption.factors})


def _with_factors(scene: Scene, corruption: Corruption) -> Iterator[Snapshot]:
    return (replace(snapshot, factors=corruption.factors) for snapshot in scene.snapshots())
