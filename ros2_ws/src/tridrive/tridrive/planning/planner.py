"""One search over offsets times speeds."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.geometry import Array
from tridrive.core.records import STEP_S, STEPS, EgoState, RouteHint, Trajectory
from tridrive.core.scene import Scene
from tridrive.core.vehicle import Vehicle
from tridrive.planning.costs import Situation, best
from tridrive.planning.forecast import TIMES_S, forecast
from tridrive.planning.lane import AHEAD_M, Lane, LaneMemory
from tridrive.planning.orders import NO_ORDERS, Orders
from tridrive.planning.paces import BRISK_MPS, STANDING_MPS, Candidates, Choice, paces
from tridrive.planning.passing import Options, Passing, State
from tridrive.planning.paths import Paths, Shift
from tridrive.planning.reasons import reason
from tridrive.planning.room import room
from tridrive.planning.sight import top_speed_mps
from tridrive.planning.signals import Signals
from tridrive.planning.streams import Entry, Streams, busy_metres
from tridrive.planning.things import Things
from tridrive.planning.trails import Trails

NUDGES_M = (0.4, 0.8)  # to either side, within the lane
KERB_M = 0.1  # a nudge keeps the wheels this far from the road's edge
ASIDE_SHARE = 0.7  # of the cruising speed, while it lets a vehicle by
TURN_SHARE = 0.97  # of the vehicle's limits, which a published trajectory never exceeds


@dataclass(frozen=True, eq=False)
class Planned:
    trajectory: Trajectory
    road_m: Array
    """The lane, from just ahead of the car onwards."""
    reason: str
    """For people. Nothing may branch on it."""


class _Seen(NamedTuple):
    lane: Lane
    things: Things
    options: Options
    line_m: float
    """How far the signals let `base_link` go."""
    step_s: float


class Planner:
    """One for each episode."""

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle
        self._lanes, self._signals = LaneMemory(), Signals(vehicle)
        self._passing, self._trails = Passing(vehicle), Trails()
        self._time_s: float | None = None
        self._streams, self._last, self._waited_s = Streams(vehicle), Choice(), 0.0

    @property
    def state(self) -> State:
        return self._passing.state

    def watch(self, scene: Scene, ego: EgoState, route: RouteHint, cruise_mps: float) -> None:
        """While another planner drives, this keeps it ready to take over."""
        self._see(scene, ego, route, cruise_mps, NO_ORDERS)

    def _see(self, scene: Scene, ego: EgoState, route: RouteHint, cruise_mps: float, orders: Orders) -> _Seen:
        speed_mps, time_s = max(ego.speed_mps, 0.0), to_s(ego.stamp_ns)
        step_s, self._time_s = 0.0 if self._time_s is None else max(time_s - self._time_s, 0.0), time_s
        lane = self._lanes.update(scene.road, ego.pose_odom, route)
        self._trails.update(scene.objects, ego.pose_odom, time_s)
        objects = [*map(self._trails.in_flow, scene.objects)] if lane.shared_m < math.inf else scene.objects
        things, joined = Things(objects, lane, orders), self._streams.entry != Entry.CLEAR
        options = self._passing.update(scene, things, lane, speed_mps, cruise_mps, step_s, joined=joined)
        return _Seen(lane, things, options, self._signals.update(scene, ego), step_s)

    def plan(
        self, scene: Scene, ego: EgoState, route: RouteHint, cruise_mps: float, orders: Orders = NO_ORDERS
    ) -> Planned:
        vehicle, speed_mps = self._vehicle, max(ego.speed_mps, 0.0)
        top_mps = top_speed_mps(scene, vehicle)
        cruise_mps = min(max(cruise_mps, 0.0), top_mps, orders.top_mps)
        scene = replace(scene, objects=tuple(one for one in scene.objects if one.id not in orders.drive_over))

        # 1. Place everything on the lane, and see what is to be passed.
        lane, things, options, line_m, step_s = self._see(scene, ego, route, cruise_mps, orders)

        # 2. Lay the paths, and forecast the others.
        state = self._passing.state
        coming = forecast(things, lane, self._trails, committed=options.committed or state == State.RETURNING)
        cruise_mps *= ASIDE_SHARE if state == State.GIVING_WAY else 1.0
        reach_m = min(round(TIMES_S[-1] * max(speed_mps, cruise_mps + BRISK_MPS[-1] / 2)) + 20, AHEAD_M)
        shifts = [Shift(options.look_m), *self._nudges(lane), *options.shifts]
        paths = Paths(shifts, lane, speed_mps, reach_m, vehicle, swerves=state != State.KEEPING)

        # 3. Find where to stop, and where to wait.
        free = room(paths, things, vehicle, options.blockers, options.wait_m)
        busy, run_up_m = busy_metres(things, coming, self._trails, lane, paths, vehicle)
        crossing = self._streams.update(busy, run_up_m, things, lane, speed_mps, self._last, step_s)

        # 4. Roll every pace out along every path.
        may_hurry = (crossing.entry != Entry.CLEAR or state != State.KEEPING) and cruise_mps > STANDING_MPS
        tried = paces(speed_mps, cruise_mps, crossing.wait_m, top_mps, may_hurry=may_hurry)
        candidates = Candidates(paths, tried, free, min(line_m, orders.halt_m), speed_mps, vehicle)

        # 5. Choose.
        now = Situation(
            vehicle, speed_mps, cruise_mps, lane, things, coming, paths, free, candidates, options, state,
            crossing, self._waited_s, self._last, scene.objects,
        )  # fmt: skip
        chosen = best(now)
        self._last = Choice(float(now.left_m[chosen]), bool(candidates.brisk[chosen]), bool(candidates.yields[chosen]))
        if speed_mps > cruise_mps / 2 or min(line_m, orders.halt_m) < math.inf:
            self._waited_s = 0.0
        elif state == State.WAITING or crossing.entry == Entry.WAITING:
            self._waited_s += step_s
        return Planned(
            self._trajectory(now, chosen), scene.road.centre_m[1:], reason(now, chosen, scene, line_m, orders)
        )

    def _nudges(self, lane: Lane) -> list[Shift]:
        spare_m = {side: lane.edge_m(side, 0.0, 20.0) - self._vehicle.width_m / 2 - KERB_M for side in (1, -1)}
        return [Shift(side * min(nudge_m, max(spare_m[side], 0.0))) for side in (1, -1) for nudge_m in NUDGES_M]

    def _trajectory(self, now: Situation, chosen: int) -> Trajectory:
        """The candidate's waypoints, with any turn that is too sharp for the vehicle opened out."""
        vehicle, paths, rows = self._vehicle, now.paths, now.candidates.path[[chosen]]
        driven_m = np.interp(STEP_S * np.arange(1, STEPS + 1), TIMES_S, now.candidates.driven_m[chosen])
        aims_m = np.vstack([paths.sample(values, rows, driven_m[None]) for values in (paths.x_m, paths.y_m)]).T
        x = y = yaw_rad = last_m = 0.0
        waypoints_m = []
        for (aim_x, aim_y), leg_m in zip(aims_m.tolist(), np.diff(driven_m, prepend=0.0).tolist(), strict=True):
            if leg_m > 1e-3:
                curvature = min(vehicle.max_curvature, vehicle.max_lateral_mps2 / (leg_m / STEP_S) ** 2)
                limit_rad = TURN_SHARE * curvature * (leg_m + last_m) / 2
                turn_rad = math.remainder(math.atan2(aim_y - y, aim_x - x) - yaw_rad, math.tau)
                yaw_rad, last_m = yaw_rad + min(max(turn_rad, -limit_rad), limit_rad), leg_m
                x, y = x + leg_m * math.cos(yaw_rad), y + leg_m * math.sin(yaw_rad)
            waypoints_m.append((x, y))
        return Trajectory(np.array(waypoints_m))
