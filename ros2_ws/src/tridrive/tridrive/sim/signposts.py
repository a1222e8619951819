"""Where traffic lights and signs stand."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from tridrive.core.geometry import Pose
from tridrive.sim.maps.roads import Approach, Lane, RoadMap

BEYOND_M = 17.0
"""Lights hang across the junction, so that a car at the line still sees its own."""
LAMP_HEIGHTS_M = {"red": 5.9, "yellow": 5.2, "green": 4.5}
SIGN_HEIGHT_M = 2.3


@dataclass(frozen=True)
class Signpost:
    """What guards one lane's entry to a junction."""

    lane: Lane
    approach: Approach
    entry: Pose
    outermost: bool

    @property
    def ground_m(self) -> float:
        return float(self.lane.points_m[0, 2])

    @property
    def face(self) -> Pose | None:
        """Of its light or sign. Only the outermost lane has a sign."""
        if self.lane.signal == "light":
            return self.entry.moved(BEYOND_M, 0.0, math.pi)
        return self.entry.moved(3.0, -self.lane.width_m / 2 - 1.2, math.pi) if self.outermost else None


def signposts(roads: RoadMap) -> Iterator[Signpost]:
    placed = set()
    for key, approach in roads.approach_of.items():
        lane, before = roads.lanes[key], roads.lanes[roads.predecessors[key][0]]
        if lane.signal is not None and before.key not in placed:
            placed.add(before.key)
            yield Signpost(lane, approach, roads.pose_of(roads.first_node[key]), -1 not in before.neighbours)
