"""Open-loop collisions, by VAD's rules but with exact boxes in place of its grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.core.geometry import Array, overlap, unit
from tridrive.core.records import STEPS
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.examples import TIMES_S

EGO_SIZE_M, EGO_CENTRE_AHEAD_M = (4.084, 1.85), 1.44
"""VAD's box is never turned. Its centre is 0.5 m ahead of the lidar, which is 0.94 m ahead of the rear axle."""
NO_ROAD_USERS = ("cone", "traffic_cone", "barrier", "obstacle")


def collisions(planned_m: Array, true_m: Array, objects: Sequence[LabelledObject]) -> Array:
    """For each step. One at which the path that was really driven collides does not count."""
    boxes = np.array([_boxes(found) for found in objects if found.kind not in NO_ROAD_USERS]).reshape(-1, STEPS, 5)

    def hits(waypoints_m: Array) -> Array:
        ego = np.array([(x_m + EGO_CENTRE_AHEAD_M, y_m, 0.0, *EGO_SIZE_M) for x_m, y_m in waypoints_m])
        return np.asarray(overlap(ego, boxes).any(axis=0))

    return np.asarray(hits(planned_m) & ~hits(true_m))


def _boxes(found: LabelledObject) -> Array:
    """Where its known future ends, it is nowhere."""
    centres_m = found.centre_m + np.outer(found.speed_mps * TIMES_S, unit(found.yaw_rad))
    if found.future_m is not None:
        centres_m = np.array([*found.future_m, *[(np.nan, np.nan)] * STEPS][:STEPS])
    return np.column_stack([centres_m, np.tile([found.yaw_rad, *found.size_m[:2]], (STEPS, 1))])
