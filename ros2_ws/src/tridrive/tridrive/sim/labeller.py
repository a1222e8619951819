"""Annotates a moment of the simulator from its true state."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import count

import numpy as np

from tridrive.control.controller import Controller
from tridrive.coordinator.complexity import COUNT_RANGE_M
from tridrive.core.bicycle import GRAVITY_MPS2
from tridrive.core.camera import Camera
from tridrive.core.geometry import Array, Pose, rotation
from tridrive.core.records import EgoState, RouteHint, SpeedAction, Trajectory
from tridrive.data.clips.annotations import OURS, Annotation, Body, annotate, objects_of
from tridrive.data.clips.labels import LaneEdge, Lesson, Point, Signal, factors_of
from tridrive.data.clips.reader import FORMAT_VERSION
from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.expert.advice import Advice, advise
from tridrive.sim.expert.path import Path
from tridrive.sim.scenarios.catalogue import LONG_TAIL
from tridrive.sim.signposts import LAMP_HEIGHTS_M, SIGN_HEIGHT_M, signposts
from tridrive.sim.world import World

LABEL_RANGE_M, LANES_RANGE_M = 80.0, 36.0
PATH_M = np.arange(2.0, 41.0, 2.0)
PATH_SPEED_MPS = 6.0
"""The expert's way back to its lane depends on its speed, which a picture does not show."""
NEAR_TARGET_M = 6.0
EDGE_LENGTH_M, EDGE_POINTS = 24.0, 6
EGO_HEIGHT_M = 1.49


class Labeller:
    def __init__(self, world: World, cameras: Sequence[Camera]) -> None:
        self._world, self._cameras = world, cameras
        self._ids: dict[Actor, int] = defaultdict(count(1).__next__)
        self._signposts = [post for post in signposts(world.roads) if post.lane.signal != "yield"]

    def annotation(self, ego: EgoState, advice: Advice | None = None, learner: Trajectory | None = None) -> Annotation:
        """Of the ego, or of a pose near it. The controls are the expert's, whoever is at the wheel."""
        world, vehicle, base_link = self._world, self._world.vehicle, ego.pose_odom
        advice = advice or advise(world, ego)
        seen = [actor for actor in world.actors if actor.category and actor.pose.distance_m(base_link) < LABEL_RANGE_M]
        centre = vehicle.footprint(base_link).centre
        own, *others = zip(
            *(column.tolist() for column in world.roads.stance([centre, *(actor.pose for actor in seen)])), strict=True
        )
        far = world.hint(ego)
        near = RouteHint(
            far.command, _points(base_link.to_child(world.course.line.at(world.along_m(ego) + NEAR_TARGET_M)))[0]
        )
        annotation = annotate(
            base_link,
            Body(0, "ego", "car", centre, own, (vehicle.length_m, vehicle.width_m, EGO_HEIGHT_M), ego.speed_mps),
            [
                Body(
                    self._ids[actor],
                    actor.kind,
                    actor.category,
                    actor.pose,
                    stance,
                    KINDS[actor.kind].size_m,
                    actor.speed_mps,
                )
                for actor, stance in zip(seen, others, strict=True)
            ],
            self._cameras,
            {"near": near, "far": far},
        )
        weather, long_tail = asdict(world.weather), any(spec.type in LONG_TAIL for spec in world.route.scenarios)
        directed = any(abs(part.halt_m - world.ego_s_m) < COUNT_RANGE_M for part in world.behaviours)
        lesson = Lesson(
            waypoints_m=_points(advice.trajectory.waypoints_m),
            decision=advice.decision,
            situation=advice.situation,
            edges=_lane_edges(world, ego),
            factors=factors_of(weather, objects_of(annotation, base_link), unusual=directed),
            perturbed=ego is not world.ego,
            long_tail=long_tail,
            path_m=_points(base_link.to_child(Path(world, replace(ego, speed_mps=PATH_SPEED_MPS)).line.at(PATH_M))),
            signals=self._signals(base_link, *own),
            lane_centres=_lane_centres(world, base_link),
            learner_waypoints_m=_points(learner.waypoints_m) if learner else None,
        )
        ours = {"format_version": FORMAT_VERSION, "time_s": world.time_s, **lesson.model_dump(mode="json")}
        return annotation | self._controls(ego, advice) | {"weather": weather, OURS: ours}

    def _signals(self, base_link: Pose, ground_m: float, climb_rad: float) -> list[Signal]:
        world, signals = self._world, []
        for post in self._signposts:
            if (face := post.face) and face.distance_m(base_link) < LABEL_RANGE_M:
                lit = post.lane.signal == "light"
                kind = world.lights.state(post.lane.junction, post.approach, world.time_s) if lit else "stop"
                seen, up_m = face.seen_from(base_link), post.ground_m + LAMP_HEIGHTS_M.get(kind, SIGN_HEIGHT_M)
                x, y, z = ([seen.x_m, seen.y_m, up_m - ground_m] @ rotation(0.0, -climb_rad, 0.0)).round(2)
                signals.append(Signal(kind=kind, centre_m=(x, y, z), yaw_rad=round(seen.yaw_rad, 3)))
        return signals

    def _controls(self, ego: EgoState, advice: Advice) -> Annotation:
        vehicle = self._world.vehicle
        steering_rad, forward_mps2 = Controller(vehicle).follow(advice.trajectory, ego.speed_mps)
        yaw_rate = -ego.speed_mps * math.tan(steering_rad) / vehicle.wheelbase_m
        brakes = advice.decision.speed == SpeedAction.STOP
        return {
            "throttle": max(0.0, forward_mps2 / vehicle.max_acceleration_mps2),
            "brake": max(0.0, -forward_mps2 / vehicle.max_braking_mps2),
            "steer": -steering_rad / vehicle.max_steering_rad,
            "reverse": False,
            "should_brake": brakes,
            "only_ap_brake": brakes,
            "acceleration": [
                forward_mps2 if ego.speed_mps or forward_mps2 > 0 else 0.0,
                yaw_rate * ego.speed_mps,
                GRAVITY_MPS2,
            ],
            "angular_velocity": [0.0, 0.0, yaw_rate],
        }


def _points(points_m: Array) -> list[Point]:
    return [(x, y) for x, y in np.round(points_m, 3).reshape(-1, 2).tolist()]


def _lane_centres(world: World, base_link: Pose) -> list[tuple[float, float, float]]:
    roads = world.roads
    nodes = np.sort(roads.tree.query_ball_point(base_link.moved(LANES_RANGE_M / 3).xy, LANES_RANGE_M)).astype(int)[::2]
    rows = np.column_stack([base_link.to_child(roads.points_m[nodes, :2]), roads.yaws_rad[nodes] - base_link.yaw_rad])
    return [(x, y, yaw) for x, y, yaw in rows.round(2).tolist()]


def _lane_edges(world: World, ego: EgoState) -> list[LaneEdge]:
    """Both edges of the route's lane, up to the next junction."""
    from_m = world.along_m(ego) + world.vehicle.front_m
    to_m = min([from_m + EDGE_LENGTH_M] + [gate.entry_m for gate in world.course.gates if gate.exit_m > from_m])
    if to_m - from_m < 3.0:
        return []
    lane, along_m = world.course.lane_at(from_m), np.linspace(from_m, to_m, EDGE_POINTS)
    return [
        LaneEdge(
            kind="divider" if side in lane.neighbours else "boundary",
            points_m=_points(ego.pose_odom.to_child(world.course.line.at(along_m, side * lane.width_m / 2))),
        )
        for side in (1, -1)
    ]
