"""Traffic lights, signs, stop lines and crossings."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Pose
from tridrive.sim.maps.roads import Approach, Lane, RoadMap
from tridrive.sim.render.mesh import Colour, Mesh, lifted
from tridrive.sim.render.shapes.model import RED, STEEL, WHITE
from tridrive.sim.render.streets import PAINTS
from tridrive.sim.signposts import LAMP_HEIGHTS_M, SIGN_HEIGHT_M, signposts

LAMP_M = 0.4
"""Larger than life, since the pictures have a quarter of the rig's resolution."""
LAMPS: dict[str, tuple[float, Colour]] = {
    "red": (LAMP_HEIGHTS_M["red"], (255, 25, 20)),
    "yellow": (LAMP_HEIGHTS_M["yellow"], (255, 215, 0)),
    "green": (LAMP_HEIGHTS_M["green"], (0, 255, 120)),
}


@dataclass(frozen=True)
class Light:
    junction: int | None
    approach: Approach
    facing: Pose
    ground_m: float


def raise_signals(roads: RoadMap, solids: Mesh, paint: Mesh, *, with_lights: bool) -> list[Light]:
    lights = []
    for post in signposts(roads):
        lane, face = post.lane, post.face
        _paint_lines(paint, lane, post.entry)
        if face and lane.signal == "light" and with_lights:
            solids.add(_light_head(roads, lane, face, outermost=post.outermost), face, post.ground_m)
            lights.append(Light(lane.junction, post.approach, face.moved(0.3), post.ground_m))
        elif face and lane.signal in ("stop", "yield"):
            solids.add(_sign(str(lane.signal)), face, post.ground_m)
    return lights


def _paint_lines(paint: Mesh, lane: Lane, entry: Pose) -> None:
    def bar(from_m: float, to_m: float, right_m: float, left_m: float) -> None:
        corners = entry.to_parent([[from_m, right_m], [to_m, right_m], [to_m, left_m], [from_m, left_m]])
        paint.quads(lifted(corners, lane.points_m[0, 2]), PAINTS["White"])

    if lane.signal != "yield":
        bar(-0.7, 0.0, -lane.width_m / 2, lane.width_m / 2)
    for left_m in (np.arange(3) - 1) * lane.width_m / 3 if lane.signal != "stop" else ():
        bar(*((0.8, 3.2) if lane.signal == "light" else (-0.5, 0.0)), left_m - 0.25, left_m + 0.25)


def _light_head(roads: RoadMap, lane: Lane, head: Pose, *, outermost: bool) -> Mesh:
    mesh, reach_m = Mesh(), lane.width_m
    mesh.block(Pose(), (0.3, 0.95), (4.0, 6.4), (28, 28, 28))
    for z_m, colour in LAMPS.values():
        mesh.disc(Pose(0.2), 0.25, z_m, np.multiply(colour, 0.12) + 22, 6)
    off_road_m = [
        left_m for left_m in (4.0, 6.0, 8.0) if outermost and roads.tree.query(head.moved(0, left_m).xy)[0] > 3.0
    ]
    if off_road_m:
        reach_m = off_road_m[0]
        mesh.limb([(0, reach_m, -0.3), (0, reach_m, 6.6)], [0.14, 0.1], STEEL, 4)
    mesh.limb([(0, 0, 6.45), (0, reach_m, 6.45)], 0.08, STEEL, 4)
    return mesh


def _sign(signal: str) -> Mesh:
    mesh = Mesh()
    mesh.limb([(0, 0, -0.2), (0, 0, SIGN_HEIGHT_M)], 0.05, STEEL, 4)
    if signal == "yield":
        for ahead_m, radius_m, colour in ((0.08, 0.7, RED), (0.12, 0.42, WHITE)):
            mesh.disc(Pose(ahead_m), radius_m, 2.4, colour, 3, -math.pi / 2)
        return mesh
    for ahead_m, radius_m, colour in ((0.08, 0.62, WHITE), (0.11, 0.56, RED)):
        mesh.disc(Pose(ahead_m), radius_m, SIGN_HEIGHT_M, colour)
    for left_m in (-0.33, -0.11, 0.11, 0.33):
        mesh.panel(Pose(0.15, left_m), 0.15, (2.16, 2.44), WHITE)
    mesh.disc(Pose(0.06, 0.0, math.pi), 0.62, SIGN_HEIGHT_M, STEEL)
    return mesh
