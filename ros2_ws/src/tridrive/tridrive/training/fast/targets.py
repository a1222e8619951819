"""Labelled objects and map lines in VAD's frame and code, one frame at a time and as a padded batch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from tridrive.agents.fast.classes import class_for
from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.head import BOX_VALUES
from tridrive.core.geometry import Array, Polyline, unit
from tridrive.core.records import STEP_S, STEPS
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.examples import Line
from tridrive.training.store import Record


def object_arrays(objects: Sequence[LabelledObject], classes: Sequence[str], origin_m: Sequence[float]) -> Record:
    """`origin_m` is where the network's frame lies in `base_link`. Unknown steps of a motion are NaN."""
    named = [(found, name) for found in objects if (name := class_for(found.kind, classes))]
    boxes, offsets_m = np.zeros((len(named), BOX_VALUES)), np.full((len(named), STEPS, 2), np.nan)
    for row, (found, _) in enumerate(named):
        (length_m, width_m, height_m), direction = np.maximum(found.size_m, 0.01), unit(found.yaw_rad) @ BASE_FROM_VAD
        up_m = (height_m / 2 if found.up_m is None else found.up_m) - origin_m[2]
        centre_m, velocity = np.subtract(found.centre_m, origin_m[:2]) @ BASE_FROM_VAD, found.speed_mps * direction
        if found.future_m is None:
            offsets_m[row] = velocity * STEP_S
        elif found.future_m:
            offsets_m[row, : len(found.future_m)] = np.diff([found.centre_m, *found.future_m], axis=0) @ BASE_FROM_VAD
            velocity = offsets_m[row, 0] / STEP_S
        # VAD's angle is minus the yaw minus a right angle, so its sine and cosine are the reversed direction.
        boxes[row] = [*centre_m, *np.log([width_m, length_m]), up_m, np.log(height_m), *-direction, *velocity]
    return {
        "classes": np.array([classes.index(name) for _, name in named], np.int64),
        "boxes": boxes.astype(np.float32),
        "offsets_m": offsets_m.astype(np.float32),
    }


def line_arrays(lines: Sequence[Line], classes: Sequence[str], points: int) -> Record:
    """The lines are in the network's frame already."""
    kept = [(classes.index(kind), Polyline(points_m)) for kind, points_m in lines if kind in classes]
    even_m = [line.at(np.linspace(0.0, line.length_m, points)) for _, line in kept]
    return {
        "line_classes": np.array([number for number, _ in kept], np.int64),
        "lines_m": np.array(even_m, np.float32).reshape(-1, points, 2),
    }


def stacked(records: Sequence[Record], key: str, device: torch.device, padding: float = 0.0) -> Tensor:
    """Each record's rows, padded to the same count, which is at least one."""
    arrays: list[Array] = [record[key] for record in records]
    batch = np.full((len(arrays), max(1, *map(len, arrays)), *arrays[0].shape[1:]), padding, arrays[0].dtype)
    for row, array in zip(batch, arrays, strict=True):
        row[: len(array)] = array
    return torch.from_numpy(batch).to(device)


@dataclass(frozen=True)
class Targets:
    """Batch x count x ...; a class of -1 is padding."""

    classes: Tensor
    boxes: Tensor
    offsets_m: Tensor
    line_classes: Tensor
    lines_m: Tensor
    labelled: Tensor
    """Batch x 2: whether objects were labelled, and whether lines were."""

    @classmethod
    def of(cls, records: Sequence[Record], device: torch.device) -> Targets:
        paddings = {"classes": -1, "boxes": 0, "offsets_m": 0, "line_classes": -1, "lines_m": 0, "labelled": 0}
        return cls(**{key: stacked(records, key, device, padding) for key, padding in paddings.items()})
