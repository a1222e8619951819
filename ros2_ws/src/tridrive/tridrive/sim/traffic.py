"""Background vehicles around the ego: they follow their lane, obey signals and take junctions by right of way."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from tridrive.core.geometry import Array
from tridrive.core.records import Command
from tridrive.sim.actors import ORDINARY_VEHICLES, Actor
from tridrive.sim.following import BRAKING_MPS2, HARD_BRAKING_MPS2, can_stop
from tridrive.sim.junctions import Passage, Request, admitted, passages_of
from tridrive.sim.lights import Lights
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import wander
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.moment import Moment

CRUISE_MPS, TURNING_MPS = (6.0, 9.0), 4.5
FIRST_RING_M, LATER_RING_M, LEAVE_M = (9.0, 70.0), (55.0, 85.0), 100.0
"""How far from the ego vehicles start, join later, and leave."""
SPACING_M, KEEP_CLEAR_M = 14.0, 2.5
NOTICE_S = 5.0
"""How long before it arrives a vehicle's right of way counts."""
LINE_GAP_M = 1.0


@dataclass(eq=False)
class _Driver:
    """Who takes part in right of way: a background vehicle, or the ego."""

    passages: list[Passage]
    """Those that it has not left yet."""
    holds: bool = False
    stopped: bool = False
    asking_since_s: float = math.inf

    def leave_behind(self, tail_m: float) -> None:
        while self.passages and tail_m > self.passages[0].exit_m:
            del self.passages[0]
            self.holds, self.stopped, self.asking_since_s = False, False, math.inf

    def request(self, to_line_m: float, speed_mps: float, light: str | None, time_s: float) -> Request | None:
        self.stopped |= to_line_m < 3 * LINE_GAP_M and speed_mps < 0.1
        barred = light in ("red", "yellow") or (self.passages[0].gate.signal == "stop" and not self.stopped)
        if barred or to_line_m > 3 * LINE_GAP_M + NOTICE_S * speed_mps:
            self.asking_since_s = math.inf
            return None
        self.asking_since_s = min(self.asking_since_s, time_s)
        return Request(self.passages[0], self.asking_since_s, to_line_m < 3 * LINE_GAP_M + 2.5 * speed_mps)


@dataclass(eq=False)
class _Vehicle:
    actor: Actor
    course: Course
    cruise_mps: float
    driver: _Driver

    @property
    def to_line_m(self) -> float:
        return self.driver.passages[0].gate.entry_m - self.actor.s_m - self.actor.length_m / 2


class Traffic:
    def __init__(
        self, roads: RoadMap, route: Course, lights: Lights, count: int, keep_clear_m: Array, rng: np.random.Generator
    ) -> None:
        """No vehicle's path comes near a point of `keep_clear_m`: they cannot steer round a hazard."""
        self._roads, self._lights, self._count, self._rng = roads, lights, count, rng
        self._keep_clear, self._route = KDTree(keep_clear_m), KDTree(route.line.points)
        self._open_road = np.flatnonzero([lane.junction is None for lane in roads.lane_of])
        self._ego = _Driver(passages_of(route))
        self._vehicles: list[_Vehicle] = []
        for _ in range(12 * count):
            self._try_to_join(route.line.at(0.0), FIRST_RING_M, [])

    @property
    def actors(self) -> list[Actor]:
        return [vehicle.actor for vehicle in self._vehicles]

    def taken_entry_m(self) -> float:
        """Where the ego's next junction starts, if somebody who crosses the ego's path holds it."""
        holders = [vehicle.driver.passages[0] for vehicle in self._vehicles if vehicle.driver.holds]
        taken = self._ego.passages and any(self._ego.passages[0].meets(other) for other in holders)
        return self._ego.passages[0].gate.entry_m if taken else math.inf

    def step(self, now: Moment) -> None:
        self._settle_right_of_way(now)
        for vehicle in self._vehicles:
            actor, driver = vehicle.actor, vehicle.driver
            waits_at = driver.passages[1 if driver.holds else 0 :][:1]
            actor.halt_m = waits_at[0].gate.entry_m - actor.length_m / 2 - LINE_GAP_M if waits_at else math.inf
            turning = (
                driver.passages and driver.passages[0].gate.command != Command.STRAIGHT and vehicle.to_line_m < 8.0
            )
            now.surroundings.follow(actor, TURNING_MPS if turning else vehicle.cruise_mps, now.step_s)
        self._vehicles = [
            vehicle
            for vehicle in self._vehicles
            if vehicle.actor.s_m < vehicle.course.line.length_m
            and vehicle.actor.pose.distance_m(now.ego.centre) < LEAVE_M
        ]
        self._try_to_join(now.ego.centre.xy, LATER_RING_M, now.actors)

    def _settle_right_of_way(self, now: Moment) -> None:
        requests: dict[Request, _Driver] = {}
        for vehicle in self._vehicles:
            driver, speed_mps = vehicle.driver, vehicle.actor.speed_mps
            driver.leave_behind(vehicle.actor.s_m - vehicle.actor.length_m / 2)
            if not driver.passages:
                continue
            light = self._lights.at(driver.passages[0].gate, now.time_s)
            if light in ("red", "yellow") and can_stop(vehicle.to_line_m - 0.2, speed_mps, HARD_BRAKING_MPS2 - 2):
                driver.holds = False
            # Only the first in its lane may ask: it could not use the junction while it waits behind another.
            may_ask = not driver.holds and not self._is_queued(vehicle, now)
            if may_ask and (request := driver.request(vehicle.to_line_m, speed_mps, light, now.time_s)):
                requests[request] = driver
        ego, held = self._ego, [vehicle.driver.passages[0] for vehicle in self._vehicles if vehicle.driver.holds]
        ego.leave_behind(now.ego_m - now.ego.length_m / 2)
        if ego.passages:
            to_line_m = ego.passages[0].gate.entry_m - now.ego_m - now.ego.length_m / 2
            light = self._lights.at(ego.passages[0].gate, now.time_s)
            if not can_stop(to_line_m, now.ego_speed_mps, BRAKING_MPS2):
                held.append(ego.passages[0])
            elif (request := ego.request(to_line_m, now.ego_speed_mps, light, now.time_s)) and now.ego_speed_mps > 0.1:
                requests[request] = ego  # nobody waits for an ego that stands still outside the junction
        for request in admitted(list(requests), held, now.time_s):
            requests[request].holds = True

    def _is_queued(self, vehicle: _Vehicle, now: Moment) -> bool:
        if vehicle.to_line_m > 60.0:
            return True
        ahead = [other.actor.pose for other in self._vehicles if other is not vehicle and not other.driver.holds]
        centres_m = np.array([(pose.x_m, pose.y_m) for pose in (now.ego.centre, *ahead)])
        way_m = vehicle.course.line.at(np.arange(vehicle.actor.s_m, vehicle.driver.passages[0].gate.entry_m, 1.5))
        return bool((np.linalg.norm(way_m[:, None] - centres_m, axis=-1) < 1.5).any())

    def _try_to_join(self, ego_m: Array, ring_m: tuple[float, float], others: list[Actor]) -> None:
        if len(self._vehicles) >= self._count:
            return
        roads, rng = self._roads, self._rng
        away_m = np.linalg.norm(roads.points_m[self._open_road, :2] - ego_m, axis=1)
        in_ring = self._open_road[(away_m > ring_m[0]) & (away_m < ring_m[1])]
        if not len(in_ring):
            return
        node = int(rng.choice(in_ring))
        start = roads.pose_of(node)
        for other in (*others, *self.actors):
            seen = other.pose.seen_from(start)
            if abs(seen.x_m) < SPACING_M and abs(seen.y_m) < 3.0:
                return
        nodes = wander(roads, node, 260.0, rng)
        path_m = roads.points_m[nodes[::2], :2]
        if len(nodes) < 50 or self._route.query(path_m)[0].min() > 20.0:
            return
        if self._keep_clear.query(path_m, distance_upper_bound=KEEP_CLEAR_M)[0].min() < KEEP_CLEAR_M:
            return
        course = Course(roads, nodes)
        room_m = course.gates[0].entry_m if course.gates else math.inf
        if room_m < 8.0:
            return
        cruise_mps = rng.uniform(*CRUISE_MPS)
        speed_mps = min(cruise_mps, math.sqrt(2 * (room_m - 8.0)), 0.2 * math.dist(start.xy, ego_m))
        actor = Actor.on(course.line, 0.0, str(rng.choice(ORDINARY_VEHICLES)), int(rng.integers(1000)), speed_mps)
        actor.gives_way = True
        self._vehicles.append(_Vehicle(actor, course, cruise_mps, _Driver(passages_of(course))))
