"""The likeliest speeds, from what each pair of pictures says and from how little a car's speed can change."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

from tridrive.core.geometry import Array
from tridrive.data.motion.flow import SPEEDS_MPS, Flow
from tridrive.planning.cruise import USUAL_MPS

Item = TypeVar("Item")
LOOK_AHEAD = 15  # pairs that are heard before a speed is settled
CHANGE_MPS2 = 3.0  # the standard deviation of one step's acceleration
TRUST = 25.0  # the log odds that a likeness of 1 is worth
STREAMING = 0.12  # from this share of streaming corners on, the car moves
DOUBT = 0.02  # how often that is wrong
PLAIN_LIKENESS = 0.2
STANDING_MPS, AROUND_MPS = 0.3, 1.5


def speeds(pairs: Iterable[tuple[Item, Flow | None, float]]) -> Iterator[tuple[Item, float]]:
    """Each item comes with the flow that led up to it, and that step's seconds."""
    belief = np.exp(-0.5 * ((SPEEDS_MPS - USUAL_MPS) / 15) ** 2)
    held: deque[tuple[Item, Array, Array, float]] = deque()

    def settled() -> tuple[Item, float]:
        (item, its, _, _), later = held.popleft(), np.ones_like(belief)
        for _, _, evidence, step_s in reversed(held):
            later = _spread(later * evidence, step_s)
        chances = its * later
        near = np.abs(SPEEDS_MPS - SPEEDS_MPS[chances.argmax()]) <= AROUND_MPS
        speed_mps = float(np.average(SPEEDS_MPS[near], weights=chances[near]))
        return item, speed_mps if abs(speed_mps) > STANDING_MPS else 0.0

    for item, flow, step_s in pairs:
        belief = (_spread(belief, step_s) if held else belief) * (evidence := _evidence(flow))
        held.append((item, belief, evidence, step_s))
        if len(held) > LOOK_AHEAD:
            yield settled()
    while held:
        yield settled()


def _evidence(flow: Flow | None) -> Array:
    if flow is None:
        return np.ones_like(SPEEDS_MPS)
    stands = np.abs(SPEEDS_MPS) < STANDING_MPS
    # On an open road all corners may be too far to stream, so a plain likeness outweighs them.
    standing = DOUBT if flow.streaming >= STREAMING else math.exp(TRUST * PLAIN_LIKENESS)
    return np.asarray(np.where(stands, standing, np.exp(TRUST * flow.likeness)))


def _spread(chances: Array, step_s: float) -> Array:
    """A little stays everywhere, so that a wrong belief can be given up."""
    kernel = np.exp(-0.5 * ((SPEEDS_MPS[:25] - SPEEDS_MPS[12]) / max(CHANGE_MPS2 * step_s, 0.15)) ** 2)
    spread = np.convolve(chances / chances.sum(), kernel / kernel.sum(), "same")
    return np.asarray(spread + 1e-7)
