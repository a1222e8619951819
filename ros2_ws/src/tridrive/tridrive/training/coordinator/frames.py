"""Any data as ScpViT's inputs and targets, prepared once."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.agents.fast.classes import class_for
from tridrive.coordinator.complexity import BANDS, COUNT_RANGE_M, Factors
from tridrive.coordinator.scpvit import CELL_PX, COUNTED, GRID
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import Profile
from tridrive.core.views import fast_view, sheet_of, sheet_pixels
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.sets.labels import FactorLabeller
from tridrive.data.sets.reader import Selection
from tridrive.data.sets.snapshot import Scene
from tridrive.training.coordinator.strays import bend_of, draw_stray, with_stray
from tridrive.training.store import FrameStore, Record

LAYOUT = 3
"""Part of the store's name. Raise it when a record changes."""
STRAY_SHARE = 0.35


@dataclass(frozen=True, eq=False)
class Split:
    numbers: Array
    """In the store."""
    bands: Array
    """Frames x factors: indices into `BANDS`."""

    def scores(self, weights: Sequence[float]) -> list[float]:
        return [Factors.of_bands(row).score(weights) for row in self.bands.tolist()]


@dataclass(frozen=True, eq=False)
class Frames:
    store: FrameStore
    train: Split
    validation: Split
    domain: str
    key: str


def prepare(data: Path, profile: Profile, out: Path, *, with_train: bool = True) -> Frames:
    """Data with no validation scene gives the end of each of its scenes."""
    scenes = [scene for scene in Selection(data).scenes(profile.rig.calibration()) if scene.split != "test"]
    has_validation = any(scene.split == "validation" for scene in scenes)
    scenes = [scene for scene in scenes if with_train or not has_validation or scene.split == "validation"]
    store, labeller = FrameStore(out / ".cache" / f"coordinator-{LAYOUT}.sqlite"), FactorLabeller(profile)
    split_by_key = {}
    for scene in track(scenes, "Preparing frames", transient=True):
        if not store.drive(key := f"{scene.key} {labeller.identity} {profile.rig.model_dump_json()}"):
            store.add(key, _records(scene, labeller))
        split_by_key[key] = scene.split or "train"
    splits = store.splits(split_by_key, ends_validate=not has_validation)
    for split in ("train", "validation") if with_train else ("validation",):
        if len(splits.numbers[split]) < 2:
            raise InputError(f"{data}: has fewer than two {split} frames; add scenes, or give splits in a manifest")
    train, validation = (_split(store, numbers) for numbers in splits.numbers.values())
    return Frames(store, train, validation, splits.domain, splits.key)


def _split(store: FrameStore, numbers: list[int]) -> Split:
    bands = np.array([store.read([number])[0]["bands"] for number in numbers], int).reshape(-1, len(BANDS))
    return Split(np.array(numbers, int), bands)


def _records(scene: Scene, labeller: FactorLabeller) -> Iterator[tuple[str, Record]]:
    for snapshot in scene.snapshots():
        seen, factors = snapshot.observation, labeller(snapshot).factors
        record = {
            "sheet": sheet_of(fast_view(dict(seen.pictures), seen.cameras)),
            "bands": np.array(factors.bands(), np.int8),
        }
        if snapshot.objects is not None:
            record["counts"] = counts_of(snapshot.objects)
        if (
            snapshot.has_whole_rig
            and not factors.distribution_shift
            and math.isfinite(bend := bend_of(snapshot.future_m))
        ):
            more = replace(factors, boxes=factors.boxes + 1, participant_types=factors.participant_types + 1)
            record["bend"] = np.array([bend])
            record["bands_with_stray"] = np.array(replace(more, distribution_shift=True).bands(), np.int8)
        yield seen.origin, record


def varied(record: Record, rng: np.random.Generator) -> Record:
    """Perhaps with a stray object, or mirrored."""
    if "bend" in record and rng.random() < STRAY_SHARE:
        record = record | _stray_parts(record, rng)
    mirrored = (("sheet", 1), ("counts", 2)) if rng.random() < 0.5 else ()
    return record | {key: np.flip(record[key], axis) for key, axis in mirrored if key in record}


def _stray_parts(record: Record, rng: np.random.Generator) -> Record:
    stray = draw_stray(record["bend"][0], rng)
    if (sheet := with_stray(record["sheet"], stray, rng)) is None:
        return {}
    if math.hypot(*stray.centre_m) >= COUNT_RANGE_M:
        return {"sheet": sheet}
    box = LabelledObject(kind="obstacle", centre_m=stray.centre_m, size_m=(1, 1, 1), yaw_rad=0, speed_mps=0)
    counts = {"counts": record["counts"] + counts_of([box])} if "counts" in record else {}
    return {"sheet": sheet, "bands": record["bands_with_stray"], **counts}


def counts_of(objects: Sequence[LabelledObject]) -> Array:
    """Each object in range, shared among the four cells round its middle on the sheet."""
    counts = np.zeros((len(COUNTED), *GRID), np.float32)
    near = [found for found in objects if np.hypot(*found.centre_m) < COUNT_RANGE_M and class_for(found.kind, COUNTED)]
    middles_m = np.array([(*found.centre_m, found.up_m or found.size_m[2] / 2) for found in near]).reshape(-1, 3)
    for found, pixel in zip(near, sheet_pixels(middles_m, CELL_PX / 2), strict=True):
        (column, right), (row, down) = (divmod(value / CELL_PX - 0.5, 1) for value in pixel.tolist())
        cells = counts[COUNTED.index(class_for(found.kind, COUNTED) or ""), int(row) :, int(column) :][:2, :2]
        cells += np.outer([1 - down, down], [1 - right, right])[: cells.shape[0], : cells.shape[1]]
    return counts.astype(np.float16)
