"""One front door over the kinds of data, and the split of their scenes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from tridrive.core.camera import Camera
from tridrive.core.errors import InputError
from tridrive.data.clips.dataset import held_out
from tridrive.data.corruptions import Corruption
from tridrive.data.nuscenes import table_folder
from tridrive.data.sets.drives import drive_scenes
from tridrive.data.sets.folders import picture_scenes
from tridrive.data.sets.impromptu import qa_scenes, unpacked_scenes
from tridrive.data.sets.manifest import Source, is_manifest, read_manifest
from tridrive.data.sets.navsim import navsim_scenes
from tridrive.data.sets.nuscenes import corrupted_folders, nuscenes_c_scenes, nuscenes_scenes
from tridrive.data.sets.snapshot import Scene, Snapshot
from tridrive.data.told import NOTHING, Told


@dataclass(frozen=True)
class Selection:
    """An input, and which of its frames are wanted."""

    path: Path
    corruption: Corruption | None = None
    split: str | None = None
    every: int = 1
    limit: int | None = None
    told: Told = NOTHING

    def scenes(self, rig: Sequence[Camera]) -> list[Scene]:
        """Each has a name of its own and a split. No picture is read yet."""
        sources = read_manifest(self.path) if is_manifest(self.path) else [Source(path=self.path)]
        scenes = [
            _changed(replace(scene, split=source.split or scene.split), source.every, source.corrupt)
            for source in sources
            for scene in _scenes_of(source, rig, self.told)
        ]
        chosen = [scene for scene in _split(self.path, _named_apart(scenes)) if self.split in (None, scene.split)]
        if not chosen:
            raise InputError(f"{self.path}: has no {self.split} scenes")
        return [_changed(scene, self.every, self.corruption) for scene in chosen]

    def snapshots(self, rig: Sequence[Camera]) -> Iterator[tuple[Scene, Snapshot]]:
        """What cannot be opened is refused by this call, not by the first iteration."""
        scenes = self.scenes(rig)
        return islice(((scene, snapshot) for scene in scenes for snapshot in scene.snapshots()), self.limit)


def _scenes_of(source: Source, rig: Sequence[Camera], told: Told) -> list[Scene]:
    path = source.path
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.is_file() and path.suffix.lower() in (".json", ".jsonl"):
        scenes = qa_scenes(path, source.pictures, rig)
    elif table_folder(path):
        scenes = nuscenes_scenes(path)
    elif folders := corrupted_folders(path):
        scenes = nuscenes_c_scenes(folders, source.nuscenes, rig)
    else:
        scenes = (
            navsim_scenes(path)
            or drive_scenes(path, rig, told)
            or unpacked_scenes(path, rig)
            or picture_scenes(path, rig)
        )
    if not scenes:
        raise InputError(
            f"{path}: holds no frames; give a nuScenes, nuScenes-C or NAVSIM root, an Impromptu QA file, clips, bags, "
            "videos, a folder of JPEG or PNG pictures, or a manifest"
        )
    return scenes


def _changed(scene: Scene, every: int, corruption: Corruption | None) -> Scene:
    if every == 1 and corruption is None:
        return scene
    return replace(
        scene,
        name=f"{corruption}/{scene.name}" if corruption else scene.name,
        key=f"{scene.key} {every} {corruption}",
        snapshots=partial(_thinned_and_corrupted, scene, every, corruption),
    )


def _thinned_and_corrupted(scene: Scene, every: int, corruption: Corruption | None) -> Iterator[Snapshot]:
    for snapshot in islice(scene.snapshots(), 0, None, every):
        if corruption is None:
            yield snapshot
        else:
            # The fast agent's logged outcome was on clean pictures.
            factors = {**snapshot.factors, **corruption.factors}
            yield replace(snapshot, observation=corruption(snapshot.observation), factors=factors, fast=None)


def _named_apart(scenes: list[Scene]) -> list[Scene]:
    counts, named = Counter[str](), []
    for scene in scenes:
        counts[scene.name] += 1
        named.append(replace(scene, name=f"{scene.name}~{counts[scene.name]}") if counts[scene.name] > 1 else scene)
    return named


def _split(path: Path, scenes: list[Scene]) -> list[Scene]:
    """A split that is given holds for every scene of that drive. Of the other drives, one in ten is for validation."""
    given: dict[str, str] = {}
    for scene in scenes:
        if scene.split and given.setdefault(scene.group, scene.split) != scene.split:
            raise InputError(f"{path}: the drive {scene.group} is in both {given[scene.group]} and {scene.split}")
    held = held_out({scene.group for scene in scenes} - set(given))
    return [
        replace(scene, split=given.get(scene.group, "validation" if scene.group in held else "train"))
        for scene in scenes
    ]
