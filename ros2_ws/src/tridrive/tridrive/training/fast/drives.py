"""The drives that the fast agent can learn from: clips, the scenes of a nuScenes root, or bags."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.files import file_key
from tridrive.core.settings import Profile
from tridrive.data.bags.bag import is_bag
from tridrive.data.clips.dataset import SPLITS, held_out, split_of_clips
from tridrive.data.clips.files import is_clip
from tridrive.data.clips.reader import clip_name, read_labelled
from tridrive.data.examples import Example
from tridrive.data.nuscenes import table_folder
from tridrive.data.nuscenes_labels import LabelledScenes
from tridrive.data.sets.drives import recorded_snapshots
from tridrive.training.fast.town_lines import TownLines


@dataclass(frozen=True)
class Drive:
    key: str
    """Changes when its files do."""
    split: str
    examples: Callable[[], Iterator[Example]]


def find_drives(data: Path, profile: Profile, *, with_map: bool) -> list[Drive]:
    if not data.exists():
        raise InputError(f"{data}: no such file or folder")
    if tables := table_folder(data):
        scenes = LabelledScenes(data, tables, with_map=with_map)
        held, changed = held_out(scenes.names), file_key(tables / "sample_data.json", data / "maps/expansion")
        return [
            Drive(f"{changed} {name}", SPLITS[name in held], partial(scenes.examples, name)) for name in scenes.names
        ]
    clips = {data: SPLITS[0]} if is_clip(data) else split_of_clips(data)
    bags = [data] if is_bag(data) else [path for path in sorted(data.glob("[!.]*")) if is_bag(path)]
    if not clips and not bags:
        raise InputError(
            f"{data}: holds no clips, nuScenes tables or bags; record clips with `tridrive collect --out {data}`"
        )
    held = held_out(bag.name for bag in bags)
    return [
        *(
            Drive(file_key(clip), split, partial(_clip, clip, profile, with_map))
            for clip, split in clips.items()
            if split != "test"
        ),
        *(
            Drive(file_key(bag) + profile.rig.model_dump_json(), SPLITS[bag.name in held], partial(_bag, bag, profile))
            for bag in bags
        ),
    ]


def _clip(clip: Path, profile: Profile, with_map: bool) -> Iterator[Example]:
    labelled = read_labelled(clip)
    # The long-tail hazards are there to show what the slow agents add, so the fast agent never sees one.
    samples = [sample for sample in labelled.samples if not sample.label.long_tail]
    poses = [sample.ego.pose_odom for sample in samples]
    town = TownLines.for_clip(clip_name(clip), poses, profile.sim.towns) if with_map and samples else None
    for sample in samples:
        label = sample.label
        lines = town.around(sample.ego.pose_odom) if town else None
        seen = labelled.observation(sample)
        yield Example(replace(seen, route=sample.near or seen.route), np.array(label.waypoints_m), label.objects, lines)


def _bag(bag: Path, profile: Profile) -> Iterator[Example]:
    for snapshot in recorded_snapshots(bag, profile.rig.calibration()):
        if snapshot.future_m is not None:
            yield Example(snapshot.observation, snapshot.future_m)
