"""The real drives of the test data, their two halves, and how what is reported on them is matched with the truth."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np
from drive_sources import PERSON, VEHICLE, read_carla, read_kitti, read_nuscenes
from scipy.optimize import linear_sum_assignment

from tridrive.core.camera import Camera
from tridrive.core.geometry import Box
from tridrive.core.records import Observation
from tridrive.core.scene import VEHICLES

DATA = Path(os.environ.get("TRIDRIVE_TEST_DATA", Path(__file__).resolve().parents[2] / "shared/data"))
FOLDERS = {"carla": "carla-lbc-drive", "kitti": "kitti-raw-0001", "nuscenes": "nuscenes-two-scenes"}
DRIVES = tuple(FOLDERS)
HALVES = ("first", "second")
NUSCENES_HALVES = {"first": "scene-0523", "second": "scene-0916"}
RANGE_M, MATCH_M, LEAST_SCORE = 30.0, 4.0, 0.5
MIDDLE_M = 0.9
"""A thing is in view if its centre is, at this height."""
GROUPS = {**dict.fromkeys(VEHICLES, VEHICLE), "pedestrian": PERSON}
_Beside = TypeVar("_Beside")


@dataclass(frozen=True)
class Truth:
    kind: str
    """`vehicle` or `person`."""
    x_m: float
    y_m: float
    counts: bool
    """It is unhidden, in view and within range, so it should be found."""


class Report(Protocol):
    """A scene's object, or a sighting."""

    @property
    def kind(self) -> str: ...
    @property
    def score(self) -> float: ...
    @property
    def box_base(self) -> Box: ...


@dataclass(frozen=True)
class Matches:
    """Of one kind. Add those of several frames, as in `sum(each, Matches())`."""

    wanted: int = 0
    reported: int = 0
    false: int = 0
    range_errors: tuple[float, ...] = ()
    """For each wanted thing that was found, as a signed share of its range."""

    def __add__(self, other: Matches) -> Matches:
        counts = (self.wanted + other.wanted, self.reported + other.reported, self.false + other.false)
        return Matches(*counts, self.range_errors + other.range_errors)

    @property
    def found(self) -> float:
        return len(self.range_errors) / self.wanted if self.wanted else math.nan

    @property
    def precision(self) -> float:
        return 1 - self.false / self.reported if self.reported else math.nan

    @property
    def range_error(self) -> float:
        return float(np.median(np.abs(self.range_errors))) if self.range_errors else math.nan

    def __str__(self) -> str:
        return (
            f"{self.found:.0%} of {self.wanted} found, precision {self.precision:.0%} of {self.reported}, "
            f"range error {self.range_error:.1%}"
        ).replace("nan%", "-")


@cache
def frames_of(name: str) -> list[tuple[Observation, list[Truth]]]:
    read = {"carla": read_carla, "kitti": read_kitti, "nuscenes": read_nuscenes}[name]
    return [
        (
            seen,
            [
                Truth(kind, float(x_m), float(y_m), is_unhidden and _is_judged(x_m, y_m, seen.cameras))
                for kind, (x_m, y_m), is_unhidden in labels
            ],
        )
        for seen, labels in read(DATA / FOLDERS[name])
    ]


def half(frames: Sequence[tuple[Observation, _Beside]], which: str) -> list[tuple[Observation, _Beside]]:
    """Designs are chosen on the first, and figures are reported on the second. nuScenes' halves are its scenes."""
    if frames[0][0].episode in NUSCENES_HALVES.values():
        return [frame for frame in frames if frame[0].episode == NUSCENES_HALVES[which]]
    middle = len(frames) // 2
    return list({"first": frames[:middle], "second": frames[middle:]}[which])


def matched(objects: Iterable[Report], truths: Sequence[Truth], cameras: Sequence[Camera]) -> dict[str, Matches]:
    """One to one, for `vehicle` and for `person`.

    A report is judged if it is in view and within range. It is right if it matches any true thing of its kind, even
    a hidden or a farther one.
    """
    sure = [one for one in objects if one.score >= LEAST_SCORE]
    return {
        kind: _matches(
            [one.box_base for one in sure if GROUPS.get(one.kind) == kind],
            [truth for truth in truths if truth.kind == kind],
            cameras,
        )
        for kind in (VEHICLE, PERSON)
    }


def _matches(boxes: Sequence[Box], truths: Sequence[Truth], cameras: Sequence[Camera]) -> Matches:
    said_m = np.array([box.centre.xy for box in boxes]).reshape(-1, 2)
    true_m = np.array([(truth.x_m, truth.y_m) for truth in truths]).reshape(-1, 2)
    gaps_m = np.linalg.norm(said_m[:, None] - true_m, axis=-1)
    nearest = zip(*linear_sum_assignment(np.minimum(gaps_m, MATCH_M)), strict=True)
    pairs = {said: true for said, true in nearest if gaps_m[said, true] < MATCH_M}
    judged = [said for said, (x_m, y_m) in enumerate(said_m) if _is_judged(x_m, y_m, cameras)]
    errors = tuple(
        math.hypot(*said_m[said]) / math.hypot(*true_m[true]) - 1 for said, true in pairs.items() if truths[true].counts
    )
    return Matches(sum(truth.counts for truth in truths), len(judged), sum(one not in pairs for one in judged), errors)


def _is_judged(x_m: float, y_m: float, cameras: Sequence[Camera]) -> bool:
    places = (camera.places(np.array([[x_m, y_m, MIDDLE_M]])) for camera in cameras)
    return math.hypot(x_m, y_m) <= RANGE_M and any(((place >= 0) & (place <= 1)).all() for place in places)
