"""Whether the stop line ahead holds the car."""

from __future__ import annotations

import math

from tridrive.core.geometry import Array
from tridrive.core.records import EgoState
from tridrive.core.scene import Scene
from tridrive.core.vehicle import Vehicle

LINE_GAP_M = 1.5  # from the bumper, as the line's place is only about this sure
YELLOW_BRAKING_MPS2 = 3.5  # it goes on at a yellow lamp rather than brake harder
STOPPED_MPS = 0.1  # a full stop
AT_LINE_M = 1.5  # a stop this far short of the aim counts
SAME_SIGN_M = 12.0  # two stop lines nearer than this are one


class Signals:
    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle
        self._stopped_odom_m: Array | None = None
        self._holds = False

    def update(self, scene: Scene, ego: EgoState) -> float:
        """How far `base_link` may go."""
        line, held, self._holds = scene.stop_line, self._holds, False
        if line is None or line.signal == "green" or not line.along_m > -LINE_GAP_M * held:
            return math.inf
        aim_m = line.along_m - self._vehicle.front_m - LINE_GAP_M
        if line.signal == "stop":
            place_m = ego.pose_odom.to_parent(scene.road.line.at(line.along_m))
            if ego.speed_mps < STOPPED_MPS and aim_m < AT_LINE_M:
                self._stopped_odom_m = place_m
            self._holds = self._stopped_odom_m is None or math.dist(self._stopped_odom_m, place_m) > SAME_SIGN_M
        elif line.signal == "yellow":
            self._holds = held or ego.speed_mps**2 <= 2 * YELLOW_BRAKING_MPS2 * max(aim_m + LINE_GAP_M, 0.01)
        else:  # with its nose over the line it still stops, but not in the middle of the junction
            self._holds = held or ego.speed_mps**2 <= 2 * self._vehicle.max_braking_mps2 * line.along_m
        return max(aim_m, 0.0) if self._holds else math.inf
