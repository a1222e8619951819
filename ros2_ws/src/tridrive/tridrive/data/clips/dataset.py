"""A folder of clips as training data."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.core.camera import Camera
from tridrive.core.errors import InputError
from tridrive.core.files import read_json, require_version
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import FORMAT_VERSION, Sample, clip_name, read_labelled

MANIFEST = "dataset.json"
SPLITS = ("train", "validation")
VALIDATION_ONE_IN = 10
LONE_TRAIN_SHARE = 0.8
"""Of each drive, where none can be spared for validation."""
MAX_DEPTH = 3


@dataclass(frozen=True, eq=False)
class Dataset:
    folder: Path
    cameras: tuple[Camera, ...]
    domain: str
    train: list[Sample]
    validation: list[Sample]


def _clips(folder: Path, depth: int = MAX_DEPTH) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if is_clip(path):
            yield path
        elif path.is_dir() and depth > 1:
            yield from _clips(path, depth - 1)


def held_out(names: Iterable[str]) -> set[str]:
    """One in ten, and at least one of two."""
    return set(sorted(names, key=lambda name: zlib.crc32(name.encode()))[1::VALIDATION_ONE_IN])


def split_of_clips(folder: Path) -> dict[Path, str]:
    """Clips under a `train/` or a `validation/` belong to that split. Of any others, one in ten is for validation."""
    if (folder / MANIFEST).is_file():
        require_version(folder / MANIFEST, read_json(folder / MANIFEST).get("format_version"), FORMAT_VERSION)
    # An archive and its unpacked folder are one clip.
    clips = {path.with_name(clip_name(path)): path for path in sorted(_clips(folder), key=Path.is_dir)}.values()
    named = {clip: next((part for part in clip.relative_to(folder).parts if part in SPLITS), None) for clip in clips}
    held = held_out({clip_name(clip) for clip, split in named.items() if not split})
    return {clip: named[clip] or SPLITS[clip_name(clip) in held] for clip in sorted(clips)}


def read_dataset(folder: Path) -> Dataset:
    if not (clips := split_of_clips(folder)):
        raise InputError(f"{folder}: no clips here; record some with `tridrive collect --out {folder}`")
    splits: dict[str, list[Sample]] = {split: [] for split in SPLITS}
    cameras, domains = tuple[Camera, ...](), set()
    for clip in track(clips, "Reading clips", transient=True):
        labelled = read_labelled(clip)
        cameras = cameras or labelled.cameras
        if not all(
            np.allclose(one.image_from_base(), other.image_from_base(), atol=1e-3)
            for one, other in zip(cameras, labelled.cameras, strict=False)
        ):
            raise InputError(f"{clip}: recorded with another rig than the clips before it; keep one rig to a dataset")
        domains |= {labelled.domain} if labelled.samples else set()
        splits[clips[clip]] += labelled.samples
    for split, samples in splits.items():
        if not samples:
            raise InputError(f"{folder}: no {split} frames; let `tridrive collect` finish, or add clips")
    return Dataset(folder, cameras, " and ".join(sorted(domains)), splits["train"], splits["validation"])
