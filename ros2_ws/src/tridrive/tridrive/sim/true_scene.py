"""The scene from the world itself, with no pictures: exact, or with the errors that perception makes."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline, left_of
from tridrive.core.scene import SECTORS, STATIONS_M, UNKNOWN, Beside, Road, Scene, SceneObject, StopLine
from tridrive.perception.sighting import Sighting
from tridrive.perception.tracker import Tracker
from tridrive.sim.actors import Actor
from tridrive.sim.world import World

SIGHT_M = 60.0
BESIDE_AT_M = (10.0, 20.0, 30.0)  # most of these places say what lies beside the lane

SIDE_SIGHT_M = 45.0  # for vehicles, outside the front camera
SMALL_SIGHT_M = 35.0  # for everything else
FRONT_RAD = math.radians(35)
EYE_M = (1.4, 0.0)
MISSED = 0.1  # of frames
FALSE = 0.02  # sightings a frame
LASTING_RANGE_SD = 0.04  # of the range
LASTING_S = 1.0
RANGE_SD = 0.02
ACROSS_SD = 0.005  # of the range, on top of...
ACROSS_SD_M = 0.1
SIZE_SD = 0.1
HEADING_SD_RAD = 0.2
CROSSWISE = 0.03  # of headings are wrong by a right angle
ROAD_SD_M = (0.15, 0.35, 0.7)  # sideways: all of it, and the parts that grow as the distance and its square, at 50 m
ROAD_LASTING_S = 2.0
JUNCTION_SD_M = 1.5
LINE_SD_M = 0.7


def kind_of(actor: Actor) -> str:
    return UNKNOWN if actor.category == "obstacle" else actor.category


class TrueScenes:
    """Every object within sight, hidden or not, with its true velocity. One for each world."""

    def __init__(self, world: World) -> None:
        self._world, course = world, world.course
        self._numbers: dict[Actor, int] = {}
        self._marks_m = np.arange(0.0, course.line.length_m, 2.0)
        self._edges_m = np.array([[course.kerb_m(s_m, side) for side in (1, -1)] for s_m in self._marks_m])
        self._beside = [[self._beside_at(s_m, side) for s_m in self._marks_m] for side in (1, -1)]

    def scene(self) -> Scene:
        world = self._world
        ego, objects = world.ego.pose_odom, []
        for actor in self._in_sight():
            pose, number = actor.pose.seen_from(ego), self._numbers.setdefault(actor, len(self._numbers) + 1)
            velocity = (actor.speed_mps * math.cos(pose.yaw_rad), actor.speed_mps * math.sin(pose.yaw_rad))
            objects.append(SceneObject(number, kind_of(actor), 1.0, replace(actor.box, centre=pose), velocity))
        return Scene(world.ego.stamp_ns, tuple(objects), self.road(), np.full(SECTORS, SIGHT_M), (), self.stop_line())

    def road(self) -> Road:
        world, course, here_m = self._world, self._world.course, self._world.ego_s_m
        marks = np.minimum(self._marks_m.searchsorted(here_m + np.array(BESIDE_AT_M)), len(self._marks_m) - 1)
        votes = ([kinds[mark] for mark in marks] for kinds in self._beside)
        left, right = (max(kinds, key=kinds.count) for kinds in votes)
        gate = next((gate for gate in course.gates if here_m < gate.exit_m), None)
        in_sight = gate is not None and gate.entry_m - here_m < STATIONS_M[-1]
        return Road(
            world.ego.pose_odom.to_child(course.line.at(here_m + STATIONS_M)),
            course.lane_at(here_m).width_m,
            np.column_stack([np.interp(here_m + STATIONS_M, self._marks_m, edge_m) for edge_m in self._edges_m.T]),
            left,
            right,
            (gate.entry_m - here_m, gate.exit_m - here_m) if gate and in_sight else None,
        )

    def stop_line(self) -> StopLine | None:
        world = self._world
        for gate in world.course.gates:
            if 0 < gate.entry_m - world.ego_s_m < STATIONS_M[-1] and gate.signal in ("light", "stop"):
                return StopLine(world.light(gate) or "stop", gate.entry_m - world.ego_s_m)
        return None

    def _in_sight(self) -> list[Actor]:
        ego = self._world.ego.pose_odom
        return [actor for actor in self._world.actors if actor.category and actor.pose.distance_m(ego) < SIGHT_M]

    def _beside_at(self, s_m: float, side: int) -> Beside:
        course = self._world.course
        if (node := course.node_beside(s_m, side)) is None:
            return Beside.NOTHING
        same_way = math.cos(self._world.roads.yaws_rad[node] - course.line.pose_at(s_m).yaw_rad) > 0
        return Beside.SAME_WAY if same_way else Beside.ONCOMING


class NoisyScenes(TrueScenes):
    """Only what is not hidden, as sightings with errors, through the tracker."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._rng, self._tracker = np.random.default_rng([world.seed, world.look]), Tracker()
        self._errors: dict[Actor, Array] = {}
        self._road_errors = self._rng.normal(size=6)
        bearings_rad = np.angle(np.exp(1j * np.arange(SECTORS) * math.tau / SECTORS))
        self._sight_m = np.where(np.abs(bearings_rad) < FRONT_RAD, SIGHT_M, SIDE_SIGHT_M)

    def scene(self) -> Scene:
        ego, road, line = self._world.ego, self.road(), self.stop_line()
        errors = self._road_errors = self._drifted(self._road_errors, ROAD_LASTING_S)
        shares = STATIONS_M / STATIONS_M[-1]
        left_m = sum(errors[power] * ROAD_SD_M[power] * shares**power * (1.5 if power else 1) for power in range(3))
        centre_m = road.centre_m + np.asarray(left_m)[:, None] * left_of(road.line.yaw_at(STATIONS_M))
        road = replace(road, centre_m=Polyline(centre_m).at(STATIONS_M))
        if road.junction_m is not None:
            entry_m, exit_m = np.array(road.junction_m) + JUNCTION_SD_M * errors[3:5]
            road = replace(road, junction_m=(entry_m, max(entry_m, exit_m)))
        if line is not None:
            line = replace(line, along_m=line.along_m + LINE_SD_M * errors[5])
        return Scene(ego.stamp_ns, self._tracker.update(self._sightings(), ego, road), road, self._sight_m, (), line)

    def _drifted(self, errors: Array, lasting_s: float) -> Array:
        kept = math.exp(-self._world.step_s / lasting_s)
        return np.asarray(kept * errors + math.sqrt(1 - kept**2) * self._rng.normal(size=len(errors)))

    def _sightings(self) -> list[Sighting]:
        rng, eye, actors = self._rng, self._world.ego.pose_odom.moved(*EYE_M), self._in_sight()
        boxes = [replace(actor.box, centre=actor.pose.seen_from(eye)) for actor in actors]
        self._errors = {
            actor: self._drifted(self._errors[actor], LASTING_S) if actor in self._errors else rng.normal(size=3)
            for actor in actors
        }
        sightings = []
        for actor, box, hidden in zip(actors, boxes, _hidden(actors, boxes), strict=True):
            x_m, y_m = box.centre.x_m, box.centre.y_m
            sight_m = SIGHT_M if abs(math.atan2(y_m, x_m)) < FRONT_RAD else SIDE_SIGHT_M
            large = actor.category in ("car", "truck") and actor.kind != "door"
            if not hidden and math.hypot(x_m, y_m) < (sight_m if large else SMALL_SIGHT_M) and rng.random() > MISSED:
                sightings.append(self._sighting(kind_of(actor), box, self._errors[actor]))
        if rng.random() < FALSE:
            box = Box(type(eye)(rng.uniform(-30, 40), rng.uniform(-15, 15), rng.uniform(0, math.pi)), 1.5, 1.0)
            sightings.append(self._sighting(str(rng.choice(["car", "pedestrian", UNKNOWN])), box, np.zeros(3)))
        return sightings

    def _sighting(self, kind: str, box: Box, lasting: Array) -> Sighting:
        """`box` is seen from the eye."""
        rng, centre = self._rng, box.centre
        range_m, bearing_rad = math.hypot(centre.x_m, centre.y_m), math.atan2(centre.y_m, centre.x_m)
        across_sd_m, (along, across, turn) = ACROSS_SD_M + ACROSS_SD * range_m, rng.normal(size=3)
        turn_rad = HEADING_SD_RAD * turn + math.pi * (rng.integers(2) + (rng.random() < CROSSWISE) / 2)
        pose = type(centre)(*EYE_M, bearing_rad).moved(
            range_m * (1 + LASTING_RANGE_SD * lasting[0] + RANGE_SD * along),
            across_sd_m * across,
            centre.yaw_rad - bearing_rad + turn_rad,
        )
        seen = Box(pose, box.length_m * (1 + SIZE_SD * lasting[1]), box.width_m * (1 + SIZE_SD * lasting[2]))
        range_sd_m = math.hypot(LASTING_RANGE_SD, RANGE_SD) * range_m
        return Sighting(kind, rng.uniform(0.45, 0.95), seen, EYE_M, range_sd_m, across_sd_m)


def _hidden(actors: list[Actor], boxes: list[Box]) -> Array:
    """Those of which nearer, tall things cover both sides and the middle. The boxes are seen from the eye."""
    from tridrive.sim.actors import KINDS

    rows = np.reshape([box.row for box in boxes], (-1, 5))
    heights_m = np.array([KINDS[actor.kind].size_m[2] for actor in actors])
    ranges_m, bearings_rad = np.hypot(rows[:, 0], rows[:, 1]), np.arctan2(rows[:, 1], rows[:, 0])
    turns_rad = rows[:, 2] - bearings_rad
    halves_rad = np.arctan2(
        rows[:, 3] * np.abs(np.sin(turns_rad)) + rows[:, 4] * np.abs(np.cos(turns_rad)), 2 * ranges_m
    )
    rays_rad = bearings_rad[:, None] + halves_rad[:, None] * [-0.5, 0.0, 0.5]
    covered = np.abs(np.angle(np.exp(1j * (rays_rad[..., None] - bearings_rad)))) < halves_rad
    screens = (ranges_m < ranges_m[:, None]) & (heights_m > 0.75 * heights_m[:, None])
    return np.asarray((covered & screens[:, None]).any(axis=2).all(axis=1))
