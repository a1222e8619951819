"""Labels a moment of the simulator from its true state."""

from __future__ import annotations

import math

import numpy as np

from tridrive.coordinator.complexity import Factors
from tridrive.core.geometry import Array
from tridrive.core.records import EgoState
from tridrive.data.clips import Label, LabelledObject, LaneEdge, Point
from tridrive.sim.actors import SIZES_M
from tridrive.sim.expert import advise
from tridrive.sim.world import World

LABEL_RANGE_M = 45.0
COUNT_RANGE_M = 30.0
EDGE_LENGTH_M, EDGE_POINTS = 24.0, 6
FOG_FROM, RAIN_FROM = 40.0, 30.0
ILLUMINATION_BY_SUN_DEG = ((25.0, "normal"), (10.0, "low"), (0.0, "mid"), (-math.inf, "high"))


def label(world: World, ego: EgoState) -> Label:
    advice, hint = advise(world, ego), world.course.hint(world.ego_s_m, ego.pose_odom)
    seen = [(actor, actor.pose.seen_from(ego.pose_odom)) for actor in world.actors]
    objects = [
        LabelledObject(
            kind=actor.kind,
            centre_m=_points(pose.xy)[0],
            size_m=SIZES_M[actor.kind],
            yaw_rad=round(pose.yaw_rad, 3),
            speed_mps=round(actor.speed_mps, 2),
        )
        for actor, pose in seen
        if np.linalg.norm(pose.xy) < LABEL_RANGE_M
    ]
    return Label(
        speed_mps=ego.speed_mps,
        command=hint.command,
        target_m=hint.target_base_m,
        waypoints_m=_points(advice.trajectory.waypoints_m),
        decision=advice.decision,
        situation=advice.situation,
        objects=objects,
        edges=_lane_edges(world, ego),
        factors=_factors(world, objects),
        perturbed=ego is not world.ego,
    )


def _points(points_m: Array) -> list[Point]:
    return [(x, y) for x, y in np.round(points_m, 3).reshape(-1, 2).tolist()]


def _factors(world: World, objects: list[LabelledObject]) -> Factors:
    weather = world.weather
    near = [found.kind for found in objects if math.hypot(*found.centre_m) < COUNT_RANGE_M]
    return Factors(
        weather="fog"
        if weather.fog_density >= FOG_FROM
        else "rainy"
        if weather.precipitation >= RAIN_FROM
        else "clear",
        illumination=next(name for lowest, name in ILLUMINATION_BY_SUN_DEG if weather.sun_altitude_angle >= lowest),
        boxes=len(near),
        participant_types=len(set(near)),
        distribution_shift="cone" in near,
    )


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
