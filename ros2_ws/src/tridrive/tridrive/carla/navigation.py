"""Where the car is and where it should go, from GNSS, compass, speed and the thinned route alone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.carla.sensors import Reading
from tridrive.core.clock import to_ns
from tridrive.core.geometry import Array, Polyline, Pose, unit, wrap_angle
from tridrive.core.records import Command, EgoState, RouteHint
from tridrive.core.route_hints import hint_along
from tridrive.data.clips.annotations import ORIGIN_AHEAD_M

EARTH_RADIUS_M = 6378137.0
AVERAGED_FIXES, ANCHORING_FIXES = 200, 20
SEARCH_M = 15.0


@dataclass(frozen=True)
class Waypoint:
    """A point of the thinned route, in the town's right-handed frame."""

    pose: Pose
    command: Command


def _mercator(latitude_deg: float) -> float:
    return math.asinh(math.tan(math.radians(latitude_deg)))


@dataclass(frozen=True)
class Globe:
    """The latitude and longitude of a town's origin."""

    latitude_deg: float
    longitude_deg: float

    @classmethod
    def through(cls, pose: Pose, latitude_deg: float, longitude_deg: float) -> Globe:
        """From one point in both of its forms, since the evaluator does not tell an agent the origin."""
        origin_deg = latitude_deg
        for _ in range(8):
            scale_m = EARTH_RADIUS_M * math.cos(math.radians(origin_deg))
            origin_deg = math.degrees(math.atan(math.sinh(_mercator(latitude_deg) - pose.y_m / scale_m)))
        return cls(origin_deg, longitude_deg - math.degrees(pose.x_m / scale_m))

    def place_m(self, latitude_deg: float, longitude_deg: float) -> Array:
        angles = (
            math.radians(longitude_deg - self.longitude_deg),
            _mercator(latitude_deg) - _mercator(self.latitude_deg),
        )
        return np.multiply(angles, EARTH_RADIUS_M * math.cos(math.radians(self.latitude_deg)))


class Navigator:
    """A fix is half a metre off, which would shake every tracked object. So the car's pose comes from speed and
    compass, and GNSS says only where that smooth frame lies in the town.
    """

    def __init__(self, route: Sequence[Waypoint], globe: Globe) -> None:
        self._globe, self._line = globe, Polyline([point.pose.xy for point in route])
        legs_m = np.linalg.norm(np.diff([point.pose.xy for point in route], axis=0), axis=1)
        self._targets = [(s_m, point.command) for s_m, point in zip(legs_m.cumsum(), route[1:], strict=True)]
        self._start, self._along_m = route[0].pose.moved(-ORIGIN_AHEAD_M), 0.0
        self._ego: EgoState | None = None
        # CARLA 0.9.16 mirrors the latitude, and the evaluator does not say which version runs. So both are followed.
        self._shifts_m, self._misfits, self._anchor_m, self._fixes = np.zeros((2, 2)), np.zeros(2), np.zeros(2), 0

    def advance(self, reading: Reading) -> EgoState:
        stamp_ns = to_ns(round(reading.time_s, 3))  # its clock adds up floats
        last = self._ego or EgoState(stamp_ns, self._start, 0.0)
        is_known = math.isfinite(reading.compass_rad)
        turn_rad = wrap_angle(math.pi / 2 - reading.compass_rad - last.pose_odom.yaw_rad) if is_known else 0.0
        moved_m = (last.speed_mps + reading.speed_mps) / 2 * (stamp_ns - last.stamp_ns) / 1e9
        x_m, y_m = (last.pose_odom.xy + moved_m * unit(last.pose_odom.yaw_rad + turn_rad / 2)).tolist()
        pose = Pose(x_m, y_m, wrap_angle(last.pose_odom.yaw_rad + turn_rad))
        self._ego = EgoState(stamp_ns, pose, max(reading.speed_mps, 0.0))
        if np.isfinite(fix_m := self._globe.place_m(reading.latitude_deg, reading.longitude_deg)).all():
            self._hear(fix_m * [[1, 1], [1, -1]] - pose.xy)
        return self._ego

    def _hear(self, shifts_m: Array) -> None:
        self._fixes += 1
        self._shifts_m += (shifts_m - self._shifts_m) / min(self._fixes, AVERAGED_FIXES)
        self._misfits += np.square(shifts_m).sum(1)
        if self._fixes <= ANCHORING_FIXES:
            self._anchor_m = self._shifts_m[1].copy()

    def in_town(self, ego: EgoState) -> Pose:
        # The mirrored form is also stretched, by metres in a large town, so there only its changes count.
        x_m, y_m = ego.pose_odom.xy + (self._shifts_m - [[0, 0], self._anchor_m])[self._misfits.argmin()]
        return Pose(float(x_m), float(y_m), ego.pose_odom.yaw_rad)

    def hint(self, ego: EgoState) -> RouteHint:
        pose = self.in_town(ego)
        self._along_m = float(self._line.project(pose.xy, self._along_m - SEARCH_M, self._along_m + SEARCH_M)[0][0])
        return hint_along(self._line, self._targets, self._along_m, pose)
