"""The things in one window. Each patch that shows one votes for its outline, and votes that agree are one thing."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.scene import SIGNALS
from tridrive.perception import outputs
from tridrive.perception.reader import Reading, sigmoid, softmax
from tridrive.perception.windows import PATCH_PX, Window

LEAST_VOTE = 0.2  # a patch that is less sure of showing a thing has no say
LEAST_SCORE = 0.3
AGREES = 0.45  # two votes agree when their middles are nearer than this share of the outline...
LEAST_SIDE_PX = 12.0  # ...which counts as at least this large...
SAME_RANGE = 0.3  # ...and the logarithms of their ranges are nearer than this
FULL_SUPPORT = 0.25  # the share of an outline's patches that must vote for it to have its whole score
_IS_SIGNAL = np.isin(outputs.CLASSES, SIGNALS)


@dataclass(frozen=True, eq=False)
class Spot:
    window: Window
    score: float
    classes: Array
    """The probability of each of `outputs.CLASSES`."""
    box_px: Array
    """Left, top, right and bottom of its whole outline, hidden parts included."""
    bearing_px: float
    range_m: float
    """As its looks suggest."""
    range_doubt: float
    """The mean error of that, as a share."""
    heading_rad: float
    """From the line of sight."""
    extent_m: Array
    foot_doubt_px: float = 3.0
    """The mean error of its outline's bottom."""
    close_range_m: float = 1.0
    close_range_doubt: float = math.inf
    """As `range_m` and its doubt, but from its close-up."""

    @property
    def kind(self) -> str:
        return outputs.CLASSES[int(self.classes.argmax())]


def spots_in(reading: Reading) -> Iterator[Spot]:
    window, presence = reading.window, sigmoid(reading.said[..., outputs.PRESENCE])
    voters = presence > LEAST_VOTE
    said, votes, patches_px = reading.said[voters].astype(float), presence[voters], window.grid_px(1)[voters]
    sizes_px = np.exp(said[:, outputs.SIZE].clip(-3, 5)) * PATCH_PX
    reaches_px = np.maximum(outputs.LEAST_REACH * PATCH_PX, sizes_px.prod(axis=1) ** 0.5)
    said[:, outputs.MIDDLE] = patches_px + said[:, outputs.MIDDLE] * reaches_px[:, None]
    said[:, outputs.BEARING] = patches_px[:, 0] + said[:, outputs.BEARING] * reaches_px
    said[:, outputs.CLASS] = classes = softmax(said[:, outputs.CLASS])
    middles_px, ranges, is_signal = said[:, outputs.MIDDLE], said[:, outputs.RANGE], classes @ _IS_SIGNAL > 0.5
    apart = np.abs(middles_px[:, None] - middles_px) / np.maximum(sizes_px, LEAST_SIDE_PX)[:, None]
    agree = (apart.max(axis=-1, initial=0) < AGREES) & (is_signal[:, None] == is_signal)
    agree &= (np.abs(ranges[:, None] - ranges) < SAME_RANGE) | is_signal
    precisions = votes**2 * np.exp(-2 * said[:, outputs.RANGE_DOUBT].clip(-5, 2))
    left = votes.copy()
    while left.any():
        members = agree[np.argmax((agree @ left) * left)] & (left > 0)
        left[members] = 0
        mean = precisions[members] @ said[members, : outputs.CLASS.stop] / precisions[members].sum()
        size_px = np.exp(mean[outputs.SIZE].clip(-3, 5)) * PATCH_PX
        box_px = np.concatenate([mean[outputs.MIDDLE] - size_px / 2, mean[outputs.MIDDLE] + size_px / 2])
        patches = (
            np.ptp(box_px.reshape(2, 2).clip(0, np.multiply(window.shape[::-1], PATCH_PX)), axis=0).prod() / PATCH_PX**2
        )
        support = min(1.0, members.sum() / max(FULL_SUPPORT * patches, 1.0))
        if (score := float(votes[members].max()) * support**0.5) >= LEAST_SCORE:
            yield Spot(
                window,
                score,
                votes[members] @ classes[members] / votes[members].sum(),
                box_px,
                float(mean[outputs.BEARING]),
                float(np.exp(mean[outputs.RANGE].clip(-5, 5))) * window.zone.focal_px / PATCH_PX,
                float(np.exp(mean[outputs.RANGE_DOUBT].clip(-5, 2))),
                float(np.arctan2(*mean[outputs.HEADING][::-1])) / 2,
                np.exp(mean[outputs.EXTENT].clip(-3, 3)),
            )
