"""A folder of clips and its splits."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from tridrive.core.files import read_json, require_version
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import FORMAT_VERSION, clip_name

MANIFEST = "dataset.json"
SPLITS = ("train", "validation", "test")
VALIDATION_ONE_IN = 10
MAX_DEPTH = 3
_ROUTE = re.compile(r"Town.*_Route.+?(?=(?:-fast)?_Weather)")


def _clips(folder: Path, depth: int = MAX_DEPTH) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if is_clip(path):
            yield path
        elif path.is_dir() and depth > 1:
            yield from _clips(path, depth - 1)


def held_out(names: Iterable[str]) -> set[str]:
    """One in ten, and at least one of two."""
    return set(sorted(names, key=lambda name: zlib.crc32(name.encode()))[1::VALIDATION_ONE_IN])


def route_of(clip: Path) -> str:
    """One route may have been driven by the expert and by the fast agent."""
    return route[0] if (route := _ROUTE.search(name := clip_name(clip))) else name


def named_split(clip: Path, folder: Path) -> str | None:
    return next((part for part in clip.relative_to(folder).parts[:-1] if part in SPLITS), None)


def split_of_clips(folder: Path) -> dict[Path, str]:
    """Clips in a folder named after a split belong to it. Of the other routes, one in ten is for validation."""
    # An archive and its unpacked folder are one clip.
    clips = {path.with_name(clip_name(path)): path for path in sorted(_clips(folder), key=Path.is_dir)}.values()
    if clips and (folder / MANIFEST).is_file():
        manifest = read_json(folder / MANIFEST)
        version = manifest.get("format_version") if isinstance(manifest, dict) else None
        require_version(folder / MANIFEST, version, FORMAT_VERSION)
    held = held_out({route_of(clip) for clip in clips if not named_split(clip, folder)})
    return {clip: named_split(clip, folder) or SPLITS[route_of(clip) in held] for clip in sorted(clips)}
