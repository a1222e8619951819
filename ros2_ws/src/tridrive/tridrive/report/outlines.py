"""A scene as coloured lines in space, which pictures and viewers draw alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tridrive.core.geometry import Array, Box, left_of
from tridrive.core.scene import STATIONS_M, Scene
from tridrive.report.colours import SCENE_COLOURS

HEIGHTS_M = {"truck": 3.0, "pedestrian": 1.75, "bicycle": 1.7, "cone": 0.7, "barrier": 1.0, "unknown": 1.0}
USUAL_HEIGHT_M = 1.5
"""A scene has no heights."""
LEAST_SCORE = 0.5
LIGHT_M = 0.6
"""Half of the diamond round a light."""
_ROUND_A_BOX = (0, 1, 2, 3, 0, 4, 5, 1, 5, 6, 2, 6, 7, 3, 7, 4)
"""One stroke over all twelve edges. The first four corners are on the ground."""


class Outline(NamedTuple):
    group: str
    """`lane`, `objects` or `lights`."""
    colour: str
    points_m: Array
    """x, y and z in `base_link`."""


def outlines(scene: Scene) -> Iterator[Outline]:
    line, half_m = scene.road.line, scene.road.width_m / 2
    for left_m in (half_m, -half_m):
        yield Outline("lane", SCENE_COLOURS["lane"], _raised(line.at(STATIONS_M, left_m), 0.0))
    if stop := scene.stop_line:
        ends_m = line.at(np.full(2, stop.along_m), np.array([half_m, -half_m]))
        yield Outline("lane", SCENE_COLOURS[stop.signal], _raised(ends_m, 0.0))
    for found in (one for one in scene.objects if one.score >= LEAST_SCORE):
        yield box_outline(found.kind, found.box_base)
    for light in (one for one in scene.lights if one.score >= LEAST_SCORE):
        x_m, y_m, _ = light.place_base_m
        across, up = np.append(left_of(np.arctan2(y_m, x_m)), 0.0), np.array([0.0, 0.0, 1.0])
        diamond_m = LIGHT_M * np.array([up, across, -up, -across, up])
        yield Outline("lights", SCENE_COLOURS[light.signal], diamond_m + light.place_base_m)


def box_outline(kind: str, box: Box) -> Outline:
    corners_m = np.vstack([_raised(box.corners(), up_m) for up_m in (0.0, HEIGHTS_M.get(kind, USUAL_HEIGHT_M))])
    return Outline("objects", SCENE_COLOURS.get(kind, SCENE_COLOURS["unknown"]), corners_m[list(_ROUND_A_BOX)])


def _raised(points_m: Array, up_m: float) -> Array:
    return np.column_stack([points_m, np.full(len(points_m), up_m)])
