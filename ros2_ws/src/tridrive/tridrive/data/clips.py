"""The training set that `tridrive collect` writes: a folder for each clip, with pictures and a label a frame."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from tridrive.coordinator.complexity import Factors
from tridrive.core.camera import Camera, Picture
from tridrive.core.errors import InputError
from tridrive.core.files import read_json, require_version
from tridrive.core.records import Command, Decision
from tridrive.core.settings import Rig
from tridrive.data.pictures import encode_jpeg, read_picture

FORMAT_VERSION = 1
MANIFEST = "dataset.json"
Point = tuple[float, float]


class LabelledObject(BaseModel):
    kind: str
    centre_m: Point
    size_m: tuple[float, float, float]
    yaw_rad: float
    speed_mps: float


class LaneEdge(BaseModel):
    kind: str
    points_m: list[Point]


class Label(BaseModel):
    """Positions are in `base_link`."""

    speed_mps: float
    command: Command
    target_m: Point
    waypoints_m: list[Point]
    decision: Decision
    situation: str
    objects: list[LabelledObject]
    edges: list[LaneEdge]
    factors: Factors
    perturbed: bool = False


@dataclass(frozen=True, eq=False)
class Sample:
    clip: Path
    index: int
    label: Label

    def picture(self, camera: str) -> Picture:
        return read_picture(_picture_path(self.clip, camera, self.index))


@dataclass(frozen=True, eq=False)
class Dataset:
    folder: Path
    manifest: Mapping[str, Any]
    cameras: tuple[Camera, ...]
    train: list[Sample]
    validation: list[Sample]


def _picture_path(clip: Path, camera: str, index: int) -> Path:
    return clip / "camera" / f"rgb_{camera.removeprefix('CAM_').lower()}" / f"{index:05d}.jpg"


def write_clip(clip: Path, frames: Iterable[tuple[Mapping[str, Picture], Label]]) -> None:
    """The folder appears only once it is whole."""
    partial = clip.with_name(f".{clip.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    with (partial / "labels.jsonl").open("w", encoding="utf-8") as labels:
        for index, (pictures, label) in enumerate(frames):
            for camera, picture in pictures.items():
                path = _picture_path(partial, camera, index)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(encode_jpeg(picture))
            labels.write(label.model_dump_json() + "\n")
    partial.rename(clip)


def read_dataset(folder: Path) -> Dataset:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder}: no {MANIFEST} here; make a dataset with `tridrive collect --out {folder}`")
    manifest = read_json(folder / MANIFEST)
    require_version(folder / MANIFEST, manifest.get("format_version"), FORMAT_VERSION)
    splits = [_read_split(folder / split) for split in ("train", "validation")]
    return Dataset(folder, manifest, Rig.model_validate(manifest["rig"]).calibration(), *splits)


def _read_split(folder: Path) -> list[Sample]:
    samples = []
    for path in sorted(folder.glob("[!.]*/labels.jsonl")):
        for index, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
            try:
                samples.append(Sample(path.parent, index, Label.model_validate(json.loads(line))))
            except (ValidationError, ValueError) as error:
                raise InputError(f"{path}: line {index + 1} is damaged; delete the clip and collect again") from error
    if not samples:
        raise InputError(f"{folder}: no clips; let `tridrive collect` finish")
    return samples
