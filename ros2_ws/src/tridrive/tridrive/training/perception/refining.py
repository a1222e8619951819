"""Lessons for the refiner: each thing's surroundings, cut out about as badly as the head would frame it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from tridrive.core.geometry import Array
from tridrive.core.scene import KINDS
from tridrive.perception import close_ups
from tridrive.perception.close_ups import close_up, frame_of
from tridrive.perception.refiner import Refiner
from tridrive.training.perception.lessons import Lesson

FILE = "things.records"
KEPT_PX, KEPT_SPAN = 64, 1.6
"""What is kept spans so many close-ups, to leave room for a bad framing."""
THING = np.dtype(
    [("picture", np.uint8, (KEPT_PX, KEPT_PX, 3)), ("size_px", np.float32, 2), ("measures", np.float32, 4)]
)
"""The measures are its bearing from its middle in pixels, its metres for each pixel, and its heading's two."""
FRAMING_SD, FRAMING_SD_PX = 0.13, 1.2
_WEIGHTS = torch.tensor([4.0, 6.0, 4.0, 16.0, 4.0, 4.0, 0.5, 0.5])


def things_in(lessons: Iterable[Lesson]) -> Array:
    """Those whose range is known."""
    rows = []
    for lesson in lessons:
        for one in (one for one in lesson.outlines if one.kind in KINDS and np.isfinite(one.range_m)):
            (middle_px, sides_px), turn_rad = frame_of(one.box_px), 2 * one.heading_rad
            measures = (
                one.bearing_px - middle_px[0],
                one.range_m / lesson.focal_px,
                np.cos(turn_rad),
                np.sin(turn_rad),
            )
            picture = close_up(lesson.picture, middle_px, KEPT_SPAN * sides_px, KEPT_PX)
            rows.append((picture, one.box_px[2:] - one.box_px[:2], measures))
    return np.array(rows, THING)


def read_things(folders: Sequence[Path]) -> Array:
    return np.concatenate([np.fromfile(folder / FILE, THING) for folder in folders])


def refiner_losses(refiner: Refiner, things: Array, rng: np.random.Generator) -> dict[str, Tensor | float]:
    sizes_px, (bearings_px, metres, *headings) = things["size_px"], things["measures"].T
    true_px = np.hstack([-sizes_px, sizes_px]) / 2
    badness = rng.choice([0.3, 1.0], (len(things), 1))  # its second look starts from its first
    shifts_px = rng.normal(0, badness * (FRAMING_SD * sizes_px + FRAMING_SD_PX))
    stretches = np.exp(badness * FRAMING_SD * (rng.normal(size=(len(things), 1)) + rng.normal(size=sizes_px.shape)))
    middles_px, sides_px = frame_of(true_px * np.tile(stretches, 2) + np.tile(shifts_px, 2))
    zooms = KEPT_PX / (KEPT_SPAN * frame_of(true_px)[1])
    pictures = np.array(list(map(close_up, things["picture"], KEPT_PX / 2 + middles_px * zooms, sides_px * zooms)))
    true = np.column_stack(
        [
            (true_px - np.tile(middles_px, 2)) / np.tile(sides_px, 2),
            (bearings_px - middles_px[:, 0]) / sides_px[:, 0],
            np.log(metres * sides_px[:, 1]),
            *headings,
        ]
    )
    mirrored = rng.random(len(things)) < 0.5
    pictures[mirrored] = pictures[mirrored, :, ::-1]
    true[mirrored] = true[mirrored][:, [2, 1, 0, 3, 4, 5, 6, 7]] * [-1, 1, -1, 1, -1, 1, 1, -1]
    device = refiner.hear.weight.device
    wanted, sides = (torch.tensor(values, dtype=torch.float32, device=device) for values in (true, sides_px))
    (said,) = refiner(torch.tensor(pictures, device=device), sides)
    errors = (said[:, : close_ups.MEASURES] - wanted.nan_to_num()).abs() * wanted.isfinite()
    doubts, doubted = said[:, close_ups.FOOT_DOUBT :], errors[:, [close_ups.FOOT, close_ups.RANGE]].detach()
    # What is hidden or cut off cannot be measured, and must not take the effort from what can.
    worth = (0.02 / doubts[:, 0].detach().exp()).clamp(0.25, 1.5)
    return {
        "outline": (errors @ _WEIGHTS.to(errors) * worth).mean(),
        "doubt": 0.2 * (doubted * (-doubts).exp() + doubts).mean(),
        "foot_px": float((doubted[:, 0] * sides[:, 1]).median()),
        "range": float(doubted[:, 1].median()),
    }
