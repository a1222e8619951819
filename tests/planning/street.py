"""A street in which things move at constant velocity, and a car that the planner drives along it."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from tridrive.control.checks import collision, malformed, shrunk
from tridrive.control.controller import Controller
from tridrive.core.bicycle import advance
from tridrive.core.clock import to_s
from tridrive.core.geometry import Box, Polyline, Pose
from tridrive.core.profiles import load_profile
from tridrive.core.records import Control, DetectedObject, EgoState, RouteHint
from tridrive.core.scene import SECTORS, STATIONS_M, Beside, Conditions, Road, Scene, SceneObject, StopLine
from tridrive.planning.planner import Planner

PROFILE = load_profile()
VEHICLE = PROFILE.vehicle
SIZES_M = {"car": (4.5, 1.8), "bicycle": (1.8, 0.6), "pedestrian": (0.5, 0.6), "cone": (0.4, 0.4), "unknown": (1, 1)}


def bend(curvature):
    along_m = np.arange(-100.0, 600.0) if abs(curvature) < 0.005 else np.arange(-20.0, 4 / abs(curvature) + 50)
    turns_rad = curvature * along_m
    return Polyline(
        along_m[:, None]
        * np.column_stack([np.sinc(turns_rad / np.pi), turns_rad / 2 * np.sinc(turns_rad / math.tau) ** 2])
    )


@dataclass(frozen=True)
class Thing:
    kind: str
    x_m: float
    y_m: float = 0.0
    speed_mps: float = 0.0
    yaw_rad: float = 0.0
    stops_s: float = math.inf
    gone_s: float = math.inf

    def box(self, time_s):
        start = Pose(self.x_m, self.y_m, self.yaw_rad)
        return Box(start.moved(self.speed_mps * min(time_s, self.stops_s)), *SIZES_M[self.kind])


@dataclass
class Street:
    things: list[Thing] = field(default_factory=list)
    line: Polyline = field(default_factory=lambda: bend(0.0))
    left: Beside = Beside.ONCOMING
    junction_m: tuple[float, float] | None = None
    signal: str | None = None
    """At the junction's entry."""
    sight_m: np.ndarray = field(default_factory=lambda: np.full(SECTORS, 60.0))
    conditions: Conditions = field(default_factory=Conditions)

    def scene(self, ego):
        pose, time_s, objects = ego.pose_odom, to_s(ego.stamp_ns), []
        here_m, start_m = self.line.project([pose.xy, (0.0, 0.0)])[0]
        for number, thing in enumerate(self.things):
            box = thing.box(time_s)
            seen, speed_mps = box.centre.seen_from(pose), thing.speed_mps * (time_s < thing.stops_s)
            if time_s < thing.gone_s and box.centre.distance_m(pose) < 60.0:
                velocity = tuple(speed_mps * seen.rotation[:, 0])
                objects.append(SceneObject(number, thing.kind, 1.0, replace(box, centre=seen), velocity))
        junction_m = self.junction_m and tuple(end_m + start_m - here_m for end_m in self.junction_m)
        junction_m = junction_m if junction_m and junction_m[1] > 0 else None
        edges_m = np.tile([1.75 if self.left == Beside.NOTHING else 5.25, 1.75], (len(STATIONS_M), 1))
        centre_m = pose.to_child(self.line.at(here_m + STATIONS_M))
        road = Road(centre_m, 3.5, edges_m, self.left, Beside.NOTHING, junction_m)
        line = StopLine(self.signal, junction_m[0]) if self.signal and junction_m and junction_m[0] > 0 else None
        return Scene(ego.stamp_ns, tuple(objects), road, self.sight_m, (), line, self.conditions)

    def plan(self, speed_mps=8.0, cruise_mps=8.0, y_m=0.0, yaw_rad=0.0):
        ego = EgoState(0, Pose(0.0, y_m, yaw_rad), speed_mps)
        return Planner(VEHICLE).plan(self.scene(ego), ego, RouteHint(), cruise_mps)

    def drive(self, seconds, speed_mps=8.0, cruise_mps=8.0):
        """Fails if the car touches anything, or a plan is malformed."""
        ego, planner, controller = EgoState(0, Pose(), speed_mps), Planner(VEHICLE), Controller(VEHICLE)
        rows, reasons = [], []
        for _ in range(round(10 * seconds)):
            scene = self.scene(ego)
            planned = planner.plan(scene, ego, RouteHint(), cruise_mps)
            assert malformed(planned.trajectory, ego.speed_mps, VEHICLE) is None
            assert not any(VEHICLE.footprint(Pose()).overlaps(one.box_base) for one in scene.objects), planned.reason
            rows.append((*ego.pose_odom.xy, ego.speed_mps))
            reasons.append(planned.reason)
            ego = advance(ego, Control(None, *controller.follow(planned.trajectory, ego.speed_mps)), VEHICLE, 0.1)
        return Drive(*np.transpose(rows), reasons)


@dataclass(frozen=True)
class Drive:
    x_m: np.ndarray
    y_m: np.ndarray
    speeds_mps: np.ndarray
    reasons: list[str]

    @property
    def bumper_m(self):
        return self.x_m[-1] + VEHICLE.front_m


def refused(trajectory, scene):
    """By the supervisor, for a collision."""
    found = [DetectedObject(one.kind, one.score, one.box_base, one.velocity_base_mps) for one in scene.objects]
    settings = PROFILE.supervisor
    return collision(
        trajectory, [shrunk(one, settings.box_tolerance_m) for one in found], VEHICLE, settings.collision_horizon_s
    )
