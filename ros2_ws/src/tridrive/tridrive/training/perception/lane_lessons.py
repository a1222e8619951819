"""Lessons for the lane finder, from the towns' maps alone: the ground from above, as badly as cameras would show it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from tridrive.bench2drive.routes import RouteSpec
from tridrive.core.geometry import Array, Polyline, Pose
from tridrive.core.records import Command, RouteHint
from tridrive.core.route_hints import Target, hint_along
from tridrive.core.scene import STATIONS_M, Beside
from tridrive.data.nuscenes import TARGET_AHEAD_M, command_in_hindsight
from tridrive.perception import lane_clues
from tridrive.perception.ground import PLACES_M, SHAPE, layers_of
from tridrive.sim.maps.cache import route_map
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import plan_course, straight_on, wander
from tridrive.sim.render.mesh import Mesh
from tridrive.sim.render.signals import raise_signals
from tridrive.sim.render.streets import Streets
from tridrive.sim.render.textures import noise

TEXEL_M, MARGIN_M = 0.25, 70.0
WANDERS = 4
"""Other ways through each route's surroundings."""
FIELDS = 256
MIRRORED_SHARE = 0.15
"""Traffic keeps left."""
_MIRRORED = {
    Command.LEFT: Command.RIGHT,
    Command.RIGHT: Command.LEFT,
    Command.CHANGE_LEFT: Command.CHANGE_RIGHT,
    Command.CHANGE_RIGHT: Command.CHANGE_LEFT,
}
_FROM_EYE_M = (PLACES_M - (1.5, 0.0)).astype(np.float32)
_RANGES_M, _BEARINGS_RAD = np.hypot(*_FROM_EYE_M.T).T, np.arctan2(_FROM_EYE_M[..., 1], _FROM_EYE_M[..., 0])


@dataclass(frozen=True, eq=False)
class Way:
    ground: Array
    """The shares of road, white and yellow from above, of 255."""
    corner_m: Array
    line: Polyline
    """It runs on beyond the places that are asked about."""
    asked_m: float
    targets: list[Target]
    facts: Array
    """At each metre: both edges, the width, whether it is in a junction, and what lies on either side."""


def ways_of(route: RouteSpec, towns: str | None, rng: np.random.Generator) -> Iterator[Way]:
    town = route_map(route, towns)
    planned = plan_course(town, route.keypoints_m)
    roads = town.near(planned.points_m, MARGIN_M + 20)
    own = Course(roads, [roads.same_node(town, node) for node in planned.nodes])
    streets = Streets(roads, own.line.points, rng, snowy=False)
    raise_signals(roads, Mesh(), streets.paint, with_lights=False)
    ground, corner_m = _from_above(streets, own.line.points)
    near = np.unique(np.concatenate(roads.tree.query_ball_point(own.line.points[::10], 15.0)))
    others = (wander(roads, int(node), 110.0, rng) for node in rng.choice(near, WANDERS))
    for course in (own, *(Course(roads, nodes) for nodes in others if len(nodes) > 100)):
        whole = (
            Course(roads, course.nodes[:-1] + straight_on(roads, course.nodes[-1], 60.0)) if course is own else course
        )
        asked_m = min(course.line.length_m, whole.line.length_m - STATIONS_M[-1])
        if asked_m > 5:
            yield Way(
                ground,
                corner_m,
                whole.line,
                asked_m,
                course.targets,
                _facts_along(whole, roads.yaws_rad, ground, corner_m),
            )


def _from_above(streets: Streets, route_m: Array) -> tuple[Array, Array]:
    corner_m = route_m.min(axis=0) - MARGIN_M
    columns, rows = ((np.ptp(route_m, axis=0) + 2 * MARGIN_M) / TEXEL_M).astype(int)
    planes = np.zeros((3, 2 * rows, 2 * columns), np.uint8)
    for mesh in (streets.asphalt, streets.paint):
        for quad in mesh.all_quads():
            plane = 0 if mesh is streets.asphalt else 1 + (quad["colour"][0, 2] < 128)
            corners = ((quad["position"][:, :2] - corner_m) * 2 / TEXEL_M - 0.5) * 16
            cv2.fillConvexPoly(planes[plane], corners.astype(np.int32), 255 if plane == 0 else 140, shift=4)
    return np.dstack([cv2.resize(plane, (columns, rows), interpolation=cv2.INTER_AREA) for plane in planes]), corner_m


def _facts_along(course: Course, yaws_rad: Array, ground: Array, corner_m: Array) -> Array:
    s_m, away_m = np.arange(0.0, course.line.length_m), np.arange(1.0, lane_clues.WIDEST_M + 0.1, 0.2)
    facts = np.zeros((len(s_m), 6), np.float32)
    facts[:, 2] = [course.lane_at(one).width_m for one in s_m]
    for gate in course.gates:
        facts[:, 3] += np.clip(np.minimum(s_m - gate.entry_m, gate.exit_m - s_m) + 0.5, 0, 1)
    for column, side in enumerate((1, -1)):
        spots = (course.line.at(s_m[:, None], side * away_m) - corner_m) / TEXEL_M - 0.5
        paved = cv2.remap(ground[..., 0], spots.astype(np.float32), None, cv2.INTER_LINEAR) > 60
        paved[:, -1] = False
        facts[:, column] = away_m[paved.argmin(axis=1)]
        for index in range(0, len(s_m), 4):
            node, beside = course.node_beside(s_m[index], side), Beside.NOTHING
            if node is not None:
                same_way = math.cos(yaws_rad[node] - course.line.yaw_at(s_m[index])) > 0
                beside = Beside.SAME_WAY if same_way else Beside.ONCOMING
            facts[index : index + 4, 4 + column] = list(Beside).index(beside)
    return facts


@cache
def _fields() -> Array:
    """Smooth noise with a deviation of 1, stretched along the lines of sight as a camera's errors are."""
    spots = np.dstack([_BEARINGS_RAD * 40, np.log(_RANGES_M + 2) * 14]).astype(np.float32)
    tables = (
        noise(index, (64, 256), (blur, 1.0)).astype(np.float32)
        for index, blur in enumerate([1, 2, 4, 8] * (FIELDS // 4))
    )
    return np.array([cv2.remap(one, spots, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP) for one in tables])


def lane_lesson(way: Way, rng: np.random.Generator) -> tuple[Array, Array, Array, Array]:
    """The layers and the clues, and the lane's true points and facts."""
    here_m, mirror = rng.uniform(0, way.asked_m), np.array([1, -1 if rng.random() < MIRRORED_SHARE else 1])
    scale, is_astray = np.exp(rng.normal(0, 0.07)), rng.random() < 0.25
    left_m, turn_rad = (rng.uniform(-4.2, 4.2), rng.normal(0, 0.2)) if is_astray else rng.normal(0, [0.4, 0.04])
    pose = way.line.pose_at(here_m, left_m).moved(0.0, 0.0, turn_rad)
    stations_m = here_m + STATIONS_M / scale
    points_m = pose.to_child(way.line.at(stations_m)) * mirror * scale
    facts = way.facts[np.minimum(stations_m.round().astype(int), len(way.facts) - 1)]
    facts = facts[:, [0, 1, 2, 3, 4, 5] if mirror[1] > 0 else [1, 0, 2, 3, 5, 4]] * (scale, scale, scale, 1, 1, 1)
    hint = _hint(way, here_m, pose, rng, needed=bool(np.abs(points_m[:15, 1]).max() > 8 and facts[:15, 3].any()))
    last = None
    if rng.random() < 0.8 or (is_astray and hint == RouteHint()):
        wrong_m = rng.choice([-3.5, 3.5]) * (hint != RouteHint() and rng.random() < 0.04)
        last = Pose(0.0, points_m[0, 1] + wrong_m + rng.normal(0, 0.4), -turn_rad * mirror[1] + rng.normal(0, 0.05))
    if hint != RouteHint():
        x_m, y_m = hint.target_base_m * mirror * scale + rng.normal(0, 0.25, 2)
        hint = RouteHint(_MIRRORED.get(hint.command, hint.command) if mirror[1] < 0 else hint.command, (x_m, y_m))
    to_texels = np.column_stack([pose.rotation * mirror / scale, pose.xy - way.corner_m]) / TEXEL_M
    layers = _as_seen(way.ground, to_texels - [[0, 0, 0.5]] * 2, rng)
    return layers, lane_clues.clues_of(hint, last), points_m.astype(np.float32), facts.astype(np.float32)


def _hint(way: Way, here_m: float, pose: Pose, rng: np.random.Generator, *, needed: bool) -> RouteHint:
    """As CARLA gives it, as nuScenes' is made up, or none."""
    if (draw := rng.random()) < (0.03 if needed else 0.15):
        return RouteHint()
    if draw > 0.3:
        return hint_along(way.line, way.targets, here_m, pose)
    soon_m, target_m = pose.to_child(way.line.at(here_m + np.array([rng.uniform(5, 30), TARGET_AHEAD_M])))
    return RouteHint(command_in_hindsight(soon_m[1]), tuple(target_m))


def _as_seen(ground: Array, to_texels: Array, rng: np.random.Generator) -> Array:
    def field(blur: int) -> Array:
        return np.asarray(_fields()[4 * rng.integers(FIELDS // 4) + blur])

    badness = rng.choice([0.3, 0.6, 1.0, 1.6])
    # The ground is never quite level, and a far cell of a picture spans metres of it.
    stretch = 1 + _RANGES_M * np.float32(badness * 0.0015) * (np.float32(rng.normal(0, 1.5)) + field(3))
    spread = _RANGES_M * np.float32(rng.uniform(0.001, 0.004))
    to_texels = np.column_stack([to_texels[:, :2], to_texels @ (1.5, 0.0, 1.0)])
    shares = np.zeros((*SHAPE, 3), np.float32)
    for step in (-1, 0, 1):
        factors = stretch + step * spread
        spots = cv2.transform(_FROM_EYE_M * cv2.merge([factors, factors]), to_texels)
        cv2.accumulate(cv2.remap(ground, spots, None, cv2.INTER_LINEAR), shares)
    road, white, yellow = cv2.split(cv2.GaussianBlur(shares * np.float32(1 / 765), (3, 3), rng.uniform(0.3, 0.9)))
    doubt = np.float32(badness) * (0.15 + _RANGES_M / 120)
    road = (0.5 + (road - 0.5) * (1.3 - doubt).clip(0.3) + doubt * (field(2) + 0.4 * field(0))).clip(0, 1)
    paint = (1 + 0.35 * badness * field(2) - _RANGES_M / np.float32(rng.uniform(30, 90))).clip(0, 1.3)
    paint *= np.float32(rng.uniform(0.6, 1.4) * (rng.random() > 0.12))
    if rng.random() < 0.25:  # the middle line is white in many countries
        white, yellow = white + yellow, 0 * yellow
    white = white * paint + road * (field(0) + field(1) - 4.2 + badness).clip(0, 1) * np.float32(0.3)
    return layers_of(cv2.merge([road, white.astype(np.float32), (yellow * paint).astype(np.float32)]), _seen(rng))


def _seen(rng: np.random.Generator) -> Array:
    """By fewer cameras or by more, on the first frame or later, and past things in the way."""
    seen = 1 / (1 + (_RANGES_M / np.float32(rng.uniform(35, 130))) ** 2)
    remembered_m = 0.0 if rng.random() < 0.2 else rng.uniform(3, 20)
    if rng.random() < 0.4:
        seen *= np.abs(PLACES_M[..., 1]) < (PLACES_M[..., 0] + remembered_m) * rng.uniform(0.55, 2.0)
    seen *= (rng.uniform(4, 6) < _RANGES_M) | (remembered_m > 0)
    for _ in range(int(rng.integers(0, 5))):
        range_m, bearing_rad = rng.uniform(6, 30), rng.normal(0, rng.choice([0.08, 0.6]))
        hidden = (np.abs(_BEARINGS_RAD - bearing_rad) < rng.uniform(1, 2) / range_m) & (range_m < _RANGES_M)
        seen[hidden] *= rng.random() ** 2
    return np.asarray(seen, np.float32)
