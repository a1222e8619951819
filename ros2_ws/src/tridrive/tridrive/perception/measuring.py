"""Takes a closer look at each spot, through the refiner."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.scene import SIGNALS
from tridrive.perception import close_ups
from tridrive.perception.close_ups import SIDE_PX, close_up, frame_of
from tridrive.perception.spotting import Spot
from tridrive.runtime.graphs import Graph

BATCH = 4
EXAMPLE = (np.zeros((BATCH, SIDE_PX, SIDE_PX, 3), np.uint8), np.ones((BATCH, 2), np.float32))
LOOKS = 2
MOST_SPOTS = 12  # of a window: the nearest are measured, so that a crowd cannot make a frame late


def measured(spots: Sequence[Spot], picture: Picture, refiner: Graph) -> list[Spot]:
    """Signals need no exact range, and stay as they are."""
    things = sorted((spot for spot in spots if spot.kind not in SIGNALS), key=lambda spot: spot.range_m)
    near = things[:MOST_SPOTS]
    for _ in range(LOOKS):
        near = [one for at in range(0, len(near), BATCH) for one in _looked_at(near[at : at + BATCH], picture, refiner)]
    return [*near, *things[MOST_SPOTS:], *(spot for spot in spots if spot.kind in SIGNALS)]


def _looked_at(spots: Sequence[Spot], picture: Picture, refiner: Graph) -> list[Spot]:
    middles_px, sides_px = frame_of(np.array([one.box_px for one in spots]))
    batch, sides = EXAMPLE[0].copy(), EXAMPLE[1].copy()
    for index in range(len(spots)):
        batch[index], sides[index] = (
            close_up(picture, middles_px[index], sides_px[index]),
            sides_px[index],
        )
    better = []
    for spot, said, middle_px, side_px in zip(
        spots, refiner([batch, sides])[0].astype(float), middles_px, sides_px, strict=False
    ):
        box_px = (middle_px + said[close_ups.BOX].reshape(2, 2) * side_px).ravel()
        box_px[2:] = np.maximum(box_px[2:], box_px[:2] + 1)
        foot_doubt, range_doubt = np.exp(said[close_ups.FOOT_DOUBT :].clip(-6, 1))
        better.append(
            replace(
                spot,
                box_px=box_px,
                bearing_px=middle_px[0] + said[close_ups.BEARING] * side_px[0],
                heading_rad=math.atan2(*said[close_ups.HEADING][::-1]) / 2,
                foot_doubt_px=foot_doubt * side_px[1],
                close_range_m=math.exp(said[close_ups.RANGE].clip(-3, 5)) * spot.window.zone.focal_px / side_px[1],
                close_range_doubt=range_doubt,
            )
        )
    return better
