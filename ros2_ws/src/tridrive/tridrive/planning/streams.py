"""Where the car must not stand: the places that other lanes' traffic flows through."""

from __future__ import annotations

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.vehicle import Vehicle
from tridrive.planning.forecast import Forecast
from tridrive.planning.lane import Lane
from tridrive.planning.paths import Paths
from tridrive.planning.things import Things, gap_m
from tridrive.planning.trails import FLOWING_MPS, Trails

OWN_LANE_M = 1.0  # a vehicle this near the lane's middle...
OWN_LANE_COS = 0.8  # ...which heads this nearly along it, is the lane's own traffic
NEAR_M = 4.0  # from the lane's middle: a flow further off does not touch the car
RUN_UP_M = 4.5  # it waits this far before a stream, so as to enter at speed...
MERGE_RUN_UP_M = 12.0  # ...and this far before one that it meets...
MERGE_COS = 0.9  # ...at so flat an angle
WATCHED_M = 45  # along the path


def busy_metres(
    things: Things, coming: Forecast, trails: Trails, lane: Lane, paths: Paths, vehicle: Vehicle
) -> tuple[Array, float]:
    """For each metre of the first path, whether a car that stood there would be in a stream's way; and the run-up."""
    busy = np.zeros(len(paths.metres), dtype=bool)
    is_outside = abs(lane.ego_left_m) > 2 * OWN_LANE_M
    if lane.shared_m > WATCHED_M and not is_outside:
        return busy, RUN_UP_M
    flows = things.is_vehicle & (things.speeds_mps > FLOWING_MPS)
    boxes = np.vstack(
        [
            trails.boxes[:, :5],
            coming.boxes[flows[coming.index] & (coming.weights > 0.5) & ~things.behind(lane)[coming.index]].reshape(
                -1, 5
            ),
        ]
    )
    along_m, left_m = lane.locate(boxes)
    own = (np.abs(left_m) < OWN_LANE_M) & (np.cos(boxes[:, 2] - lane.yaw_at(along_m)) > OWN_LANE_COS)
    boxes = boxes[(np.abs(left_m) < NEAR_M) & (along_m < WATCHED_M) & (along_m > -NEAR_M) & (is_outside | ~own)]
    x, y, yaw = (one[0, :WATCHED_M, None] for one in (paths.centres_x_m, paths.centres_y_m, paths.yaws_rad))
    touches = gap_m(x, y, yaw, (vehicle.length_m, vehicle.width_m), boxes) < 0
    busy[: len(x)] = touches.any(axis=1)
    first = busy.argmax()
    merges = busy.any() and (np.cos(boxes[touches[first], 2] - yaw[first]) > MERGE_COS).all()
    return busy, MERGE_RUN_UP_M if merges else RUN_UP_M
