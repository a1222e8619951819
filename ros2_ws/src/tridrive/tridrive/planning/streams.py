"""Crossing or joining a stream of traffic: where not to stand, where to wait, and when to press on."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.vehicle import Vehicle
from tridrive.planning.forecast import Forecast
from tridrive.planning.lane import Lane
from tridrive.planning.paces import Choice
from tridrive.planning.paths import Paths
from tridrive.planning.room import FAR_M
from tridrive.planning.things import Things, gap_m
from tridrive.planning.trails import FLOWING_MPS, Trails

OWN_LANE_M = 1.0  # a vehicle this near the lane's middle...
OWN_LANE_COS = 0.8  # ...which heads this nearly along it, is the lane's own traffic
NEAR_M = 4.0  # from the lane's middle: a flow further off does not touch the car
BUSY_BOXES = 4  # one stray trail leaves fewer at a place
WATCHED_M = 45  # along the path
RUN_UP_M = 4.5  # it waits this far before a stream, so as to enter at speed...
MERGE_RUN_UP_M = 12.0  # ...and this far before one that it meets...
MERGE_COS = 0.9  # ...at so flat an angle
JUNCTION_GAP_M = 0.5  # with no stream known, it waits with its bumper this far before the junction
WAIT_BRAKING_MPS2 = 4.0  # a waiting place that needs more is missed
HURRY_S = 3.0  # it may hurry from this long before the waiting place...
HURRY_M = 8.0  # ...and this far
ROLLING_MPS = 2.0  # slower than this, it can still think again
ABORT_MPS2 = 7.0  # and so it can while braking this hard would keep it out of the stream
ENTERING_S = 3.0  # it presses on for this long after the stream's last crossing place
JOINED_S = 20.0  # and minds the vehicle behind for this long


class Entry(Enum):
    CLEAR = "clear"
    """Of any stream."""
    NEARING = "nearing"
    WAITING = "waiting"
    ENTERING = "entering"
    """It has gone for a gap, too far to stop short."""
    JOINED = "joined"


@dataclass(frozen=True, eq=False)
class Crossing:
    entry: Entry
    busy: Array
    """For each metre of the first path, whether a car that stood there would be in a stream's way."""
    wait_m: float
    """The best place to give way that the car can still stop at."""
    is_followed: bool
    """It has lately entered a stream, whose next vehicle has not yet taken its distance."""
    flow_mps: float
    """Of the traffic ahead in the lane that it joins."""


class Streams:
    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle, self.entry = vehicle, Entry.CLEAR
        self._near_s = self._inside_s = math.inf
        """Since it was last near a stream, and in one."""

    def update(
        self, busy: Array, run_up_m: float, things: Things, lane: Lane, speed_mps: float, last: Choice, step_s: float
    ) -> Crossing:
        """`last` is the previous plan's."""
        edge_m = float(busy.argmax()) if busy.any() else FAR_M
        wait_m = edge_m - run_up_m
        if not busy.any() and lane.junction_m[0] > 0:
            wait_m = min(wait_m, lane.junction_m[0] - self._vehicle.front_m - JUNCTION_GAP_M)
        near = edge_m - run_up_m < HURRY_M + HURRY_S * speed_mps
        self._near_s = 0.0 if near else self._near_s + step_s
        self._inside_s = 0.0 if busy[0] and speed_mps > ROLLING_MPS else self._inside_s + step_s
        too_late = speed_mps > ROLLING_MPS and speed_mps**2 > 2 * ABORT_MPS2 * (edge_m - 1.0)
        goes_on = self.entry == Entry.ENTERING and speed_mps > ROLLING_MPS and self._near_s < ENTERING_S
        if goes_on or (too_late and last.brisk):
            self.entry = Entry.ENTERING
        elif near:
            self.entry = Entry.WAITING if last.yields and not too_late else Entry.NEARING
        else:
            self.entry = Entry.JOINED if self._inside_s < JOINED_S else Entry.CLEAR
        ahead = things.is_vehicle & things.within(OWN_LANE_M) & (things.along_m > 0)
        flow_mps = float(things.forward_mps[ahead].max(initial=0.0))
        is_followed = self._inside_s < JOINED_S and self.entry != Entry.WAITING
        return Crossing(self.entry, busy, max(wait_m, speed_mps**2 / (2 * WAIT_BRAKING_MPS2)), is_followed, flow_mps)


def busy_metres(
    things: Things, coming: Forecast, trails: Trails, lane: Lane, paths: Paths, vehicle: Vehicle
) -> tuple[Array, float]:
    """For each metre of the first path, whether a car that stood there would be in a stream's way; and the run-up."""
    busy = np.zeros(len(paths.metres), dtype=bool)
    is_outside = abs(lane.ego_left_m) > 2 * OWN_LANE_M
    if lane.shared_m > WATCHED_M and not is_outside:
        return busy, RUN_UP_M
    flows = things.is_vehicle & (things.speeds_mps - 2 * things.velocity_sd_mps > FLOWING_MPS)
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
    busy[: len(x)] = touches.sum(axis=1) >= BUSY_BOXES
    first = busy.argmax()
    merges = busy.any() and (np.cos(boxes[touches[first], 2] - yaw[first]) > MERGE_COS).all()
    return busy, MERGE_RUN_UP_M if merges else RUN_UP_M
