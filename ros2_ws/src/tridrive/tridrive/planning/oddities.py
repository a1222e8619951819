"""The things of a scene that rules cannot settle, and that a slow agent is therefore asked about."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Box
from tridrive.core.scene import UNKNOWN, Road, Scene, SceneObject
from tridrive.planning.things import LANE_DOUBT, SURE_M

AHEAD_M = 30.0  # Table 1's range
LANE_SD_M = 0.25  # of a thing's place across the lane, near the car
WALKING_MPS = 0.7  # a person who is slower stands there for a reason
MARKERS = ("cone", "barrier")
BEYOND_LANE_M = {UNKNOWN: 0.0, "pedestrian": 0.4, **dict.fromkeys(MARKERS, 0.0)}
"""How far outside the lane each kind still matters. Whoever signals stands at its edge."""


def place_on(road: Road, box_base: Box) -> tuple[float, float]:
    """How far along the lane its nearest corner is, and how far outside the lane all of it keeps."""
    along_m, left_m = road.line.project(box_base.corners())
    return float(along_m.min()), float(max(left_m.min(), -left_m.max())) - road.width_m / 2


def chance_within(road: Road, one: SceneObject, beyond_lane_m: float) -> float:
    """That it is ahead, and no further than this from the lane."""
    along_m, outside_m = place_on(road, one.box_base)
    sd_m = LANE_SD_M + LANE_DOUBT * max(along_m - SURE_M, 0.0)
    return math.erfc((outside_m - beyond_lane_m) / sd_m / math.sqrt(2)) / 2 if 0 < along_m < AHEAD_M else 0.0


def chance_in_the_way(road: Road, one: SceneObject) -> float:
    walks = one.kind == "pedestrian" and math.hypot(*one.velocity_base_mps) > WALKING_MPS
    return 0.0 if walks or one.kind not in BEYOND_LANE_M else chance_within(road, one, BEYOND_LANE_M[one.kind])


def oddities(scene: Scene) -> list[SceneObject]:
    """Unknown things, markers and standing people that are probably in the way, the nearest first."""
    found = [one for one in scene.objects if chance_in_the_way(scene.road, one) > 0.5]
    return sorted(found, key=lambda one: float(np.hypot(*one.box_base.centre.xy)))


def may_drive_over(one: SceneObject) -> bool:
    """Whoever advises it. An animal is an unknown thing too, so what moves is ruled out."""
    return one.kind == UNKNOWN and math.hypot(*one.velocity_base_mps) < WALKING_MPS
