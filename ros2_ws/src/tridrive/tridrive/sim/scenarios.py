"""The hazards of a route, by Bench2Drive's scenario type."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tridrive.bench2drive.routes import RouteSpec, ScenarioSpec
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.sim.actors import Actor
from tridrive.sim.course import Course


@dataclass(frozen=True)
class Detour:
    """A stretch of the route that must be passed at an offset."""

    from_m: float
    to_m: float
    left_m: float


class Scenario:
    def __init__(self, spec: ScenarioSpec, course: Course) -> None:
        self._spec, self._course = spec, course
        along, off = course.line.project(spec.trigger_m[:2])
        if abs(off[0]) > 5.0:
            raise InputError(f"the trigger point of {spec.name} is {abs(off[0]):.0f} m from the route")
        self._trigger_m = float(along[0])
        self.actors: list[Actor] = []
        self.keep_clear_m: list[Array] = []
        self.detour: Detour | None = None

    def step(self, step_s: float, ego_centre_m: float, ego_speed_mps: float) -> None:
        """Moves the actors. `ego_centre_m` is measured along the route."""

    def _number(self, name: str, default: float) -> float:
        text = self._spec.parameters.get(name, str(default))
        try:
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
        raise InputError(f"{self._spec.name}: <{name}> must be a number, not '{text}'")

    def _side(self) -> int:
        """1 where the hazard is on the left, -1 on the right."""
        direction = self._spec.parameters.get("direction", "right").lower()
        if direction not in ("left", "right"):
            raise InputError(f"{self._spec.name}: <direction> must be left or right, not '{direction}'")
        return 1 if direction == "left" else -1


class BlockedIntersection(Scenario):
    """A car stands just past the next junction, and is gone ten seconds after the ego comes close."""

    def __init__(self, spec: ScenarioSpec, course: Course, rng: np.random.Generator) -> None:
        super().__init__(spec, course)
        gate = next((gate for gate in course.gates if gate.exit_m > self._trigger_m), None)
        if gate is None:
            raise InputError(f"{spec.name}: the route has no junction after the trigger point")
        self._blocker = Actor("car", course.line.pose_at(gate.exit_m + 5.0), int(rng.integers(1000)))
        self.keep_clear_m = [self._blocker.pose.xy]
        self._waited_s = 0.0

    def step(self, step_s: float, ego_centre_m: float, ego_speed_mps: float) -> None:
        if self._waited_s or np.linalg.norm(self._course.line.at(ego_centre_m) - self._blocker.pose.xy) < 13.0:
            self._waited_s += step_s
        self.actors = [self._blocker] if ego_centre_m > self._trigger_m - 2.0 and self._waited_s < 10.0 else []


class WorkZone(Scenario):
    """A barrier and cones close the lane; the way past is the next lane of the same direction."""

    def __init__(self, spec: ScenarioSpec, course: Course, rng: np.random.Generator) -> None:
        super().__init__(spec, course)
        middle_m, free_side = self._trigger_m + self._number("distance", 100.0), -self._side()
        width_m = course.lane_at(middle_m).width_m
        edge_m = free_side * 0.85 * width_m / 2
        cones = [(middle_m - 5 + 2 * index, edge_m) for index in range(7)]
        cones += [(middle_m - 6.5, edge_m * share) for share in (-1.0, -0.35, 0.35)]
        self.actors = [Actor("cone", course.line.pose_at(s_m, left_m)) for s_m, left_m in cones]
        self.actors.append(Actor("barrier", course.line.pose_at(middle_m - 5.0), int(rng.integers(1000))))
        self.detour = Detour(middle_m - 7.0, middle_m + 8.0, free_side * width_m)
        self.keep_clear_m = [course.line.at(middle_m), course.line.at(middle_m, self.detour.left_m)]


class Crossing(Scenario):
    """A pedestrian steps out from behind a kiosk, timed to meet the ego."""

    WALK_MPS, REACTION_S, NEAREST_M = 2.0, 2.1, 6.0

    def __init__(self, spec: ScenarioSpec, course: Course, rng: np.random.Generator) -> None:
        super().__init__(spec, course)
        self._at_m, side = self._trigger_m + self._number("distance", 12.0), self._side()
        self._kerb_m = course.kerb_m(self._at_m, side) + 1.0
        turn_rad = -side * math.radians(90 + self._number("crossing_angle", 0.0))
        start = course.line.pose_at(self._at_m + 1.2, side * self._kerb_m).moved(0.0, 0.0, turn_rad)
        self._walker = Actor("pedestrian", start, int(rng.integers(1000)))
        self.actors = [Actor("kiosk", course.line.pose_at(self._at_m, side * self._kerb_m)), self._walker]
        self.keep_clear_m = [course.line.at(self._at_m)]
        self._walked_m = 0.0

    def step(self, step_s: float, ego_centre_m: float, ego_speed_mps: float) -> None:
        if self._walked_m or self._at_m - ego_centre_m < max(self.NEAREST_M, ego_speed_mps * self.REACTION_S):
            self._walker.speed_mps = self.WALK_MPS
            self._walker.pose = self._walker.pose.moved(self.WALK_MPS * step_s)
            self._walked_m += self.WALK_MPS * step_s
        if self._walked_m > self._kerb_m + 8.0:
            self.actors = self.actors[:1]


SCENARIOS: dict[str, Callable[[ScenarioSpec, Course, np.random.Generator], Scenario]] = {
    "BlockedIntersection": BlockedIntersection,
    "ConstructionObstacle": WorkZone,
    "DynamicObjectCrossing": Crossing,
}


def require_supported(route: RouteSpec) -> None:
    for scenario in route.scenarios:
        if scenario.type not in SCENARIOS:
            raise InputError(
                f"route {route.id}: the embedded simulator has no scenario type '{scenario.type}'; "
                f"choose a route with {', '.join(SCENARIOS)}"
            )
