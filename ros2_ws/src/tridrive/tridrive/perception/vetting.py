"""What a track must show before it is believed. Any two sightings make a velocity, even of different things."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tridrive.core.geometry import unit
from tridrive.core.scene import Road, SceneObject

CROSSING_SIGHTINGS = 3  # a motion across the lane is believed after this many
CROSSING_SD = 2.0  # and once it is this many standard deviations...
NEAR_M = 25.0  # ...except that of a person or a rider this near, who gets the benefit of the doubt
REMEMBERED_SIGHTINGS = 8  # a thing that was seen less often is not remembered...
FADED_SCORE = 0.4  # ...once its score is below this
LOST_M = 2.5  # ...or its place is this unsure
ALONG_SHARE = 0.3  # a motion with a smaller share across the lane is along it
NEXT_LANE_M = 4.5  # a car that is further aside, away from any junction, only drives along the road
JUNCTION_MARGIN_M = 8.0
_STANDING = ("cone", "barrier")


class Vetting:
    """One for each episode."""

    def __init__(self) -> None:
        self._sightings: dict[int, int] = {}

    def update(self, objects: Sequence[SceneObject], road: Road) -> tuple[SceneObject, ...]:
        self._sightings = {one.id: self._sightings.get(one.id, 0) + (not one.unseen_s) for one in objects}
        kept = [one for one in objects if self._is_there(one)]
        along_m, left_m = road.line.project([one.box_base.centre.xy for one in kept])
        return tuple(self._believed(one, road, *place_m) for one, *place_m in zip(kept, along_m, left_m, strict=True))

    def _is_there(self, one: SceneObject) -> bool:
        is_lost = one.score < FADED_SCORE or (one.unseen_s > 0 and one.place_sd_m > LOST_M)
        return not is_lost or self._sightings[one.id] >= REMEMBERED_SIGHTINGS

    def _believed(self, one: SceneObject, road: Road, along_m: float, left_m: float) -> SceneObject:
        velocity_mps, ahead = np.array(one.velocity_base_mps), unit(road.line.yaw_at(along_m))
        with_lane_mps = ahead * (velocity_mps @ ahead)
        crosses = math.dist(velocity_mps, with_lane_mps) > ALONG_SHARE * math.hypot(*with_lane_mps)
        entry_m, exit_m = road.junction_m or (math.inf, math.inf)
        at_junction = entry_m - JUNCTION_MARGIN_M < along_m < exit_m + JUNCTION_MARGIN_M or entry_m < 0
        is_large = one.kind in ("car", "truck")
        is_tender = not is_large and math.hypot(*one.box_base.centre.xy) < NEAR_M
        is_vague = not is_tender and math.hypot(*velocity_mps) < CROSSING_SD * one.velocity_sd_mps
        if one.kind in _STANDING or (crosses and (is_vague or self._sightings[one.id] < CROSSING_SIGHTINGS)):
            velocity_mps = np.zeros(2)
        elif is_large and abs(left_m) > NEXT_LANE_M and not at_junction:
            velocity_mps = with_lane_mps
        return replace(one, velocity_base_mps=(float(velocity_mps[0]), float(velocity_mps[1])))
