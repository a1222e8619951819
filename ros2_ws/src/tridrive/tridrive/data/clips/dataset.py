"""A folder of clips and its splits."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from tridrive.core.files import read_json, require_version
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import FORMAT_VERSION, clip_name

MANIFEST = "dataset.json"
SPLITS = ("train", "validation")
VALIDATION_ONE_IN = 10
LONE_TRAIN_SHARE = 0.8
"""Of each drive, where none can be spared for validation."""
MAX_DEPTH = 3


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
