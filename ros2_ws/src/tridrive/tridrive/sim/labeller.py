"""Annotates a moment of the simulator from its true state."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from itertools import count

import numpy as np

from tridrive.control.controller import Controller
from tridrive.core.camera import Camera
from tridrive.core.geometry import Array
from tridrive.core.records import EgoState, RouteHint, SpeedAction
from tridrive.data.clips.annotations import OURS, Annotation, Body, annotate, objects_of
from tridrive.data.clips.labels import COUNT_RANGE_M, LaneEdge, Lesson, Point, factors_of
from tridrive.data.clips.reader import FORMAT_VERSION
from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.expert.advice import Advice, advise
from tridrive.sim.scenarios.catalogue import LONG_TAIL
from tridrive.sim.world import World

LABEL_RANGE_M = 50.0
NEAR_TARGET_M = 6.0
EDGE_LENGTH_M, EDGE_POINTS = 24.0, 6
EGO_HEIGHT_M = 1.49
GRAVITY_MPS2 = 9.81


class Labeller:
    def __init__(self, world: World, cameras: Sequence[Camera]) -> None:
        self._world, self._cameras = world, cameras
        self._ids: dict[Actor, int] = defaultdict(count(1).__next__)

    def annotation(self, ego: EgoState, advice: Advice | None = None) -> Annotation:
        """Of the ego, or of a pose near it. The controls are the expert's, whoever is at the wheel."""
        world, vehicle, base_link = self._world, self._world.vehicle, ego.pose_odom
        advice = advice or advise(world, ego)
        seen = [actor for actor in world.actors if actor.category and actor.pose.distance_m(base_link) < LABEL_RANGE_M]
        centre = vehicle.footprint(base_link).centre
        own, *others = zip(
            *(column.tolist() for column in world.roads.stance([centre, *(actor.pose for actor in seen)])), strict=True
        )
        far = world.course.hint(world.ego_s_m, base_link)
        near = RouteHint(
            far.command, _points(base_link.to_child(world.course.line.at(world.ego_s_m + NEAR_TARGET_M)))[0]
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
        )
        ours = {"format_version": FORMAT_VERSION, "time_s": world.time_s, **lesson.model_dump(mode="json")}
        return annotation | self._controls(ego, advice) | {"weather": weather, OURS: ours}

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


def _lane_edges(world: World, ego: EgoState) -> list[LaneEdge]:
    """Both edges of the route's lane, up to the next junction."""
    from_m = world.ego_s_m + world.vehicle.front_m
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
