"""Where the car must not stand: the places that other lanes' traffic has been seen to flow through."""

from __future__ import annotations

import numpy as np

from tridrive.core.geometry import Array, Pose
from tridrive.core.vehicle import Vehicle
from tridrive.planning.forecast import Forecast
from tridrive.planning.lane import Lane
from tridrive.planning.paths import Paths
from tridrive.planning.things import Things, gap_m

FLOWING_MPS = 3.0  # a slower vehicle can stop for the car
REMEMBERED_S = 8.0  # longer than the gaps in a stream
NOTED_S = 0.25  # between two notes of where the vehicles are
OWN_LANE_M = 1.0  # a vehicle this near the lane's middle...
OWN_LANE_COS = 0.95  # ...which heads this nearly along it, is the lane's own traffic
NEAR_M = 5.0  # from the lane's middle: a flow further off touches no path
WATCHED_M = 45  # along a path


class Streams:
    def __init__(self, vehicle: Vehicle) -> None:
        self._size_m = (vehicle.length_m, vehicle.width_m)
        self._seen_odom = np.zeros((0, 6))
        """Boxes, each with the time of its note."""
        self._noted_s = -np.inf

    def update(self, things: Things, coming: Forecast, lane: Lane, paths: Paths, ego: Pose, time_s: float) -> Array:
        """For each metre of the first path, whether a car that stood there would be in a stream's way."""
        flows = things.is_vehicle & (things.speeds_mps > FLOWING_MPS)
        seen = self._seen_odom[np.abs(time_s - self._seen_odom[:, 5]) < REMEMBERED_S]
        if abs(time_s - self._noted_s) >= NOTED_S:
            boxes = things.boxes[flows & things.within(NEAR_M) & (things.along_m > -NEAR_M)]
            boxes = boxes[_are_foreign(boxes, lane)]
            notes = [ego.to_parent(boxes[:, :2]), boxes[:, 2] + ego.yaw_rad, boxes[:, 3:], np.full(len(boxes), time_s)]
            seen, self._noted_s = np.vstack([seen, np.column_stack(notes)]), time_s
        self._seen_odom = seen
        past = np.column_stack([ego.to_child(seen[:, :2]), seen[:, 2] - ego.yaw_rad, seen[:, 3:5]])
        strangers = (flows & _are_foreign(things.boxes, lane))[coming.index]
        boxes = np.vstack([past, coming.boxes[strangers].reshape(-1, 5)])
        busy = np.zeros(len(paths.metres), dtype=bool)
        if lane.shared_m < WATCHED_M or abs(lane.ego_left_m) > OWN_LANE_M:
            boxes = boxes[_are_foreign(boxes, lane) | (lane.shared_m >= WATCHED_M)]
            centres = (one[0, :WATCHED_M, None] for one in (paths.centres_x_m, paths.centres_y_m, paths.yaws_rad))
            busy[:WATCHED_M] = (gap_m(*centres, self._size_m, boxes) < 0).any(axis=1)
        return busy


def _are_foreign(boxes: Array, lane: Lane) -> Array:
    along_m, left_m = lane.locate(boxes)
    return np.asarray((np.abs(left_m) > OWN_LANE_M) | (np.cos(boxes[:, 2] - lane.yaw_at(along_m)) < OWN_LANE_COS))
