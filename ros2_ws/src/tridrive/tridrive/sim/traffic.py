"""Background vehicles: they follow their lane and the vehicle ahead, and take junctions in turn."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tridrive.core.geometry import Array, Box
from tridrive.sim.actors import Actor, clear_distance_m
from tridrive.sim.course import Course, Gate, wander
from tridrive.sim.lights import Lights
from tridrive.sim.roads import RoadMap

# The intelligent driver model.
ACCELERATION_MPS2, BRAKING_MPS2, HEADWAY_S, MIN_GAP_M = 1.8, 3.0, 1.2, 2.0
HARD_BRAKING_MPS2 = 7.0
LOOK_M = 25.0
SPAWN_RADIUS_M = 45.0
EGO_PRIORITY_M = 12.0


@dataclass(eq=False)
class Follower:
    actor: Actor
    course: Course
    cruise_mps: float
    s_m: float = 0.0
    stopped_at: set[Gate] = field(default_factory=set)

    @property
    def front_m(self) -> float:
        return self.s_m + self.actor.box.length_m / 2


def can_stop(distance_m: float, speed_mps: float, braking_mps2: float) -> bool:
    return speed_mps**2 <= 2 * braking_mps2 * distance_m


class Traffic:
    def __init__(
        self,
        roads: RoadMap,
        route: Course,
        lights: Lights,
        count: int,
        keep_clear_m: Sequence[Array],
        rng: np.random.Generator,
    ) -> None:
        """No vehicle's path comes near a point of `keep_clear_m`: they cannot steer round a hazard."""
        self._route, self._lights = route, lights
        self._followers: list[Follower] = []
        nearby = sorted(
            {node for found in roads.tree.query_ball_point(route.points_m[::10, :2], SPAWN_RADIUS_M) for node in found}
        )
        taken = [route.line.at(0.0)]
        for node in rng.permutation(nearby)[: count * 12]:
            if len(self._followers) == count:
                break
            start = roads.points_m[node, :2]
            if roads.lane_of[node].junction is not None or np.linalg.norm(taken - start, axis=1).min() < 12.0:
                continue
            nodes = wander(roads, int(node), 400.0, rng)
            path = roads.points_m[nodes, :2]
            if len(nodes) < 30 or any(np.linalg.norm(path - point, axis=1).min() < 2.5 for point in keep_clear_m):
                continue
            course = Course(roads, nodes)
            actor = Actor("truck" if rng.random() < 0.2 else "car", course.line.pose_at(0.0), int(rng.integers(1000)))
            self._followers.append(Follower(actor, course, rng.uniform(5.0, 8.0)))
            taken.append(start)

    @property
    def actors(self) -> list[Actor]:
        return [follower.actor for follower in self._followers]

    def step(self, time_s: float, step_s: float, ego_front_m: float, obstacles: Sequence[Box]) -> None:
        claims = {
            (gate.junction, gate.approach)
            for gate in self._route.gates
            if gate.entry_m - (0.0 if self._held_by_light(gate, time_s) else EGO_PRIORITY_M)
            < ego_front_m
            < gate.exit_m + 4
        }
        for follower in self._followers:
            claims |= {
                (gate.junction, gate.approach)
                for gate in follower.course.gates
                if gate.entry_m - 1.0 < follower.front_m < gate.exit_m + 4
            }
        boxes = [follower.actor.box for follower in self._followers]
        for index, follower in enumerate(self._followers):
            others = [*obstacles, *boxes[:index], *boxes[index + 1 :]]
            gap_m = clear_distance_m(follower.course.line, follower.front_m, LOOK_M, 1.2, others)
            self._drive(follower, min(gap_m, self._gap_to_junction_m(follower, time_s, claims)), step_s)
        self._followers = [follower for follower in self._followers if follower.s_m < follower.course.line.length_m]

    def _held_by_light(self, gate: Gate, time_s: float) -> bool:
        return gate.signal == "light" and self._lights.state(gate.junction, gate.approach, time_s) != "green"

    def _gap_to_junction_m(
        self, follower: Follower, time_s: float, claims: set[tuple[int, tuple[int, bool] | None]]
    ) -> float:
        gate = next((gate for gate in follower.course.gates if gate.entry_m - 1.0 > follower.front_m), None)
        if gate is None:
            return math.inf
        gap_m = gate.entry_m - follower.front_m
        if gap_m < 2 * MIN_GAP_M and follower.actor.speed_mps < 0.3:
            follower.stopped_at.add(gate)
        taken = any(junction == gate.junction and approach != gate.approach for junction, approach in claims)
        must_stop = (
            taken or self._held_by_light(gate, time_s) or (gate.signal == "stop" and gate not in follower.stopped_at)
        )
        return gap_m if must_stop and can_stop(gap_m, follower.actor.speed_mps, HARD_BRAKING_MPS2) else math.inf

    @staticmethod
    def _drive(follower: Follower, gap_m: float, step_s: float) -> None:
        speed = follower.actor.speed_mps
        wanted_gap_m = MIN_GAP_M + speed * HEADWAY_S + speed**2 / (2 * math.sqrt(ACCELERATION_MPS2 * BRAKING_MPS2))
        push = 1 - (speed / follower.cruise_mps) ** 4 - (wanted_gap_m / max(gap_m, 0.1)) ** 2
        follower.actor.speed_mps = max(0.0, speed + max(ACCELERATION_MPS2 * push, -HARD_BRAKING_MPS2) * step_s)
        follower.s_m += follower.actor.speed_mps * step_s
        follower.actor.pose = follower.course.line.pose_at(follower.s_m)
