"""The route's lane as a smooth line, which also reaches behind the car and beyond what is seen."""

from __future__ import annotations

import math
from collections import deque
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from tridrive.core.geometry import Array, Polyline, Pose
from tridrive.core.records import Command, RouteHint
from tridrive.core.scene import STATIONS_M, Road

BEHIND_M = 60  # as far as a vehicle from behind is seen
AHEAD_M = 220  # the horizon at the highest cruising speed
MARK_M = 4.0  # between the remembered points of the lane behind
CHANGE_M = 14.0  # a route's lane change reaches this far to either side of its point
ENTERED_M = 8.0  # further into a junction, the lane no longer shows where the car came from
_EXIT_M = np.array([2.0, 10.0, 20.0, 40.0])
_ALONG_M = np.arange(-BEHIND_M, AHEAD_M + 1.0)
_SEARCHED = slice(0, BEHIND_M + 100, 2)


class Lane:
    """In `base_link`. Distances along it count from abreast of the car."""

    def __init__(self, road: Road, behind_m: Array, changes_base_m: Array, driven_m: Array) -> None:
        """`behind_m` leads up to the road's first point. The route changes lane at each of `changes_base_m`."""
        self.road = road
        self.driven = Polyline(np.vstack([driven_m, [[-1.0, 0.0], [0.0, 0.0]]]))
        """The way that the car itself has come, through junctions too."""
        line = Polyline(np.vstack([behind_m, road.centre_m]))
        start_m = line.length_m - road.line.length_m
        points_m = line.at(start_m + _ALONG_M)
        points_m[1:-1] = (points_m[:-2] + 2 * points_m[1:-1] + points_m[2:]) / 4
        self._x_m, self._y_m = points_m.T
        self._yaws_rad = np.unwrap(np.arctan2(np.gradient(self._y_m), np.gradient(self._x_m)))
        self._yaws_rad -= math.tau * round(self._yaws_rad[BEHIND_M] / math.tau)
        self.ego_left_m = float(self.locate(np.zeros((1, 2)))[1][0])
        self.ego_turn_rad = -float(self._yaws_rad[BEHIND_M])
        self.junction_m = road.junction_m or (math.inf, math.inf)
        self.shared_m = self.junction_m[0]
        """Up to here the lanes beside it run parallel to it."""
        if len(changes_base_m):
            self.shared_m = min(self.shared_m, float(self.locate(changes_base_m)[0].min()) - CHANGE_M)

    def yaw_at(self, along_m: ArrayLike) -> Array:
        return np.asarray(np.interp(np.asarray(along_m), _ALONG_M, self._yaws_rad))

    def at(self, along_m: Array, left_m: Array) -> tuple[Array, Array]:
        yaws_rad = self.yaw_at(along_m)
        return (
            np.interp(along_m, _ALONG_M, self._x_m) - left_m * np.sin(yaws_rad),
            np.interp(along_m, _ALONG_M, self._y_m) + left_m * np.cos(yaws_rad),
        )

    def locate(self, points_m: Array) -> tuple[Array, Array]:
        """How far along the lane each point is, and how far to its left."""
        x, y = points_m[:, :1] - self._x_m[_SEARCHED], points_m[:, 1:2] - self._y_m[_SEARCHED]
        nearest, rows = (x * x + y * y).argmin(axis=1), np.arange(len(points_m))
        x, y, yaws_rad = x[rows, nearest], y[rows, nearest], self._yaws_rad[_SEARCHED][nearest]
        cos, sin = np.cos(yaws_rad), np.sin(yaws_rad)
        return _ALONG_M[_SEARCHED][nearest] + x * cos + y * sin, y * cos - x * sin

    @cached_property
    def exits_m(self) -> list[Array]:
        """Two of the lanes that leave the junction: the route's own, and the oncoming one of the road it comes by."""
        entry_m, exit_m = self.junction_m
        exits = [(exit_m + _EXIT_M, 0.0)] if exit_m < STATIONS_M[-1] else []
        exits += [(entry_m - _EXIT_M, self.road.width_m)] if -ENTERED_M < entry_m < STATIONS_M[-1] else []
        return [np.column_stack(self.at(along_m, np.array(left_m))) for along_m, left_m in exits]

    def edge_m(self, side: int, from_m: float, to_m: float) -> float:
        """The least that the road reaches to the left (1) or the right (-1) on a stretch."""
        return float(np.interp(np.linspace(from_m, to_m, 8), STATIONS_M, self.road.edges_m[:, int(side < 0)]).min())


class LaneMemory:
    """Remembers the lane that the car has come along, and where the route changes lane."""

    def __init__(self) -> None:
        self._marks_odom_m: deque[Array] = deque(maxlen=round(BEHIND_M / MARK_M))
        self._driven_odom_m: deque[Array] = deque(maxlen=round(BEHIND_M / MARK_M))
        self._changes_odom_m: list[Array] = []

    def update(self, road: Road, ego: Pose, route: RouteHint) -> Lane:
        here_m = ego.to_parent(road.centre_m[0])
        changes_m = [one for one in self._changes_odom_m if -CHANGE_M < ego.to_child(one)[0] < BEHIND_M]
        if route.command in (Command.CHANGE_LEFT, Command.CHANGE_RIGHT):
            target_m = ego.to_parent(route.target_base_m)
            changes_m += [target_m] * all(math.dist(one, target_m) > MARK_M for one in changes_m)
        self._changes_odom_m, marks = changes_m, self._marks_odom_m
        if marks and (math.dist(marks[-1], here_m) > BEHIND_M or ego.to_child(marks[-1])[0] > MARK_M):
            marks.clear()  # the odometry has jumped
            self._driven_odom_m.clear()
        if not self._driven_odom_m or math.dist(self._driven_odom_m[-1], ego.xy) > MARK_M:
            self._driven_odom_m.append(ego.xy)
        driven_m = ego.to_child(np.reshape(list(self._driven_odom_m)[:-1], (-1, 2)))
        if not marks or math.dist(marks[-1], here_m) > MARK_M:
            marks.append(here_m)
        # A near mark would bend the lane by the little that two frames disagree.
        behind_m = ego.to_child(np.reshape([one for one in marks if math.dist(one, here_m) > MARK_M], (-1, 2)))
        behind_m = np.vstack([behind_m, 2 * road.centre_m[0] - road.centre_m[1] - _bend_m(road.centre_m)])
        lane = Lane(road, behind_m, ego.to_child(np.reshape(changes_m, (-1, 2))), driven_m)
        if lane.shared_m < 0:  # the lane that it turns or changes into does not come from where the car does
            marks.clear()
        return lane


def _bend_m(points_m: Array) -> Array:
    """Carries the lane's bend on to the point before its first."""
    return np.asarray(2 * points_m[1] - points_m[0] - points_m[2])
