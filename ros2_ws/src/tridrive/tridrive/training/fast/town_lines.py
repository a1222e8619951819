"""Map labels for clips, from the town's OpenDRIVE file. Bench2Drive's own map files are pickles."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import numpy as np

from tridrive.bench2drive.routes import RouteSpec
from tridrive.core.geometry import Pose, left_of
from tridrive.data.examples import Line
from tridrive.data.map_lines import MapLines
from tridrive.sim.maps.cache import route_map
from tridrive.sim.maps.roads import Lane


class TownLines(MapLines):
    @classmethod
    def for_clip(cls, name: str, poses: Sequence[Pose], towns: str | None) -> TownLines | None:
        """None where the clip's name gives no town."""
        if not (town := re.search(r"Town\d+(HD)?", name)):
            return None
        places_m = np.array([(pose.x_m, pose.y_m, 0.0) for pose in poses])
        return cls(
            [
                line
                for lane in route_map(RouteSpec(name, town[0], places_m), towns).lanes.values()
                for line in _lines(lane)
            ]
        )


def _lines(lane: Lane) -> Iterator[Line]:
    """Under the names of both Bench2Drive and nuScenes: each size takes those that it has a class for."""
    yield "Center", lane.points_m[:, :2]
    if lane.junction is not None:
        return
    for side, (marking, _) in lane.markings.items():
        # A line between two lanes belongs to the one on its right, and a road's middle to one direction.
        shared = not lane.verge.get(side)
        if shared and (side < 0 or (side not in lane.neighbours and lane.key[2] > 0)):
            continue
        edge_m = lane.points_m[:, :2] + side * lane.width_m / 2 * left_of(lane.yaws_rad)
        yield marking, edge_m
        yield "divider" if shared else "boundary", edge_m
