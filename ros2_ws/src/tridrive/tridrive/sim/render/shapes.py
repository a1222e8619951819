"""What each kind of actor looks like, about its own centre."""

from __future__ import annotations

import math

from tridrive.core.geometry import Pose
from tridrive.sim.actors import SIZES_M
from tridrive.sim.render.mesh import Colour, Mesh

_PAINTS = ((200, 30, 35), (35, 70, 170), (230, 230, 228), (35, 36, 40), (150, 155, 160), (30, 110, 70), (220, 180, 40))
_SKINS = ((232, 190, 160), (190, 140, 105), (110, 75, 55))
_TROUSERS = ((35, 45, 85), (30, 30, 32), (120, 100, 75), (70, 90, 130))
_GLASS, _TYRE, _ORANGE, _WHITE = (45, 60, 75), (18, 18, 20), (250, 105, 15), (240, 240, 240)
_HERE = Pose()


def actor_mesh(kind: str, look: int) -> Mesh:
    mesh = Mesh()
    draw = {"car": _car, "truck": _truck, "pedestrian": _person, "cone": _cone, "barrier": _barrier, "kiosk": _kiosk}
    draw[kind](mesh, look)
    return mesh


def _paint(look: int) -> Colour:
    return _PAINTS[look % len(_PAINTS)]


def _running_gear(mesh: Mesh, kind: str) -> None:
    length_m, width_m, _ = SIZES_M[kind]
    mesh.block(_HERE, (length_m - 0.2, width_m), (0.0, 0.02), (30, 30, 32))  # its shadow
    for side in (1, -1):
        for end in (1, -1):
            axle = Pose(end * (length_m / 2 - 0.85), side * (width_m / 2 - 0.13))
            mesh.block(axle, (0.5, 0.25), (0.0, 0.4), _TYRE)
            mesh.disc(axle.moved(0, side * 0.15, side * math.pi / 2), 0.37, 0.35, _TYRE)
            mesh.disc(axle.moved(0, side * 0.18, side * math.pi / 2), 0.2, 0.35, (170, 172, 178))
        mesh.panel(Pose(length_m / 2 + 0.03, side * 0.62), 0.36, (0.62, 0.8), (255, 255, 225))
        mesh.panel(Pose(-length_m / 2 - 0.03, side * 0.62, math.pi), 0.4, (0.66, 0.84), (255, 25, 20))
    for facing in (Pose(length_m / 2 + 0.03), Pose(-length_m / 2 - 0.03, 0, math.pi)):
        mesh.panel(facing, width_m, (0.25, 0.44), (40, 40, 44))
        mesh.panel(facing, 0.45, (0.48, 0.62), (215, 215, 205))


def _car(mesh: Mesh, look: int) -> None:
    length_m, width_m, height_m = SIZES_M["car"]
    mesh.block(_HERE, (length_m, width_m), (0.25, 0.78), _paint(look))
    mesh.block(_HERE, (length_m, width_m), (0.78, 0.95), _paint(look), (0.92, 0.94))
    mesh.block(Pose(-0.25), (3.0, 1.66), (0.95, height_m - 0.06), _GLASS, (0.55, 0.8))
    mesh.block(Pose(-0.25), (1.7, 1.36), (height_m - 0.06, height_m), _paint(look), (0.9, 0.9))
    _running_gear(mesh, "car")


def _truck(mesh: Mesh, look: int) -> None:
    length_m, width_m, height_m = SIZES_M["truck"]
    mesh.block(_HERE, (length_m, width_m), (0.3, 1.25), _paint(look))
    mesh.block(Pose(2.0), (1.6, 2.0), (1.25, 2.05), _GLASS, (0.75, 0.92), _paint(look))
    mesh.block(Pose(-0.85), (4.1, width_m), (1.25, height_m), (220, 220, 215))
    _running_gear(mesh, "truck")


def _person(mesh: Mesh, look: int) -> None:
    skin, shirt = _SKINS[look % len(_SKINS)], _paint(look)
    for side in (1, -1):
        mesh.column(Pose(side * 0.12, side * 0.1), (0.07, 0.11), (0.0, 0.9), _TROUSERS[look % len(_TROUSERS)])
        mesh.column(Pose(-side * 0.08, side * 0.27), (0.04, 0.05), (0.8, 1.1), skin)
        mesh.column(Pose(-side * 0.05, side * 0.26), (0.06, 0.07), (1.1, 1.46), shirt)
    mesh.block(_HERE, (0.28, 0.36), (0.88, 1.49), shirt, (1.0, 1.2))
    mesh.column(_HERE, (0.06, 0.115), (1.49, 1.68), skin)
    mesh.column(_HERE, (0.12, 0.07), (1.68, SIZES_M["pedestrian"][2]), (50, 35, 25))


def _cone(mesh: Mesh, _look: int) -> None:
    mesh.block(_HERE, SIZES_M["cone"][:2], (0.0, 0.05), _ORANGE)
    mesh.column(_HERE, (0.2, 0.13), (0.05, 0.36), _ORANGE)
    mesh.column(_HERE, (0.13, 0.09), (0.36, 0.54), _WHITE)
    mesh.column(_HERE, (0.09, 0.03), (0.54, SIZES_M["cone"][2]), _ORANGE)


def _barrier(mesh: Mesh, _look: int) -> None:
    _, width_m, height_m = SIZES_M["barrier"]
    for side in (1, -1):
        mesh.block(Pose(0.15, side * 1.0), (0.1, 0.1), (0.0, height_m), (120, 120, 125))
    for stripe in range(6):
        for row, bottom_m in enumerate((0.55, 1.1)):
            colour = _ORANGE if (stripe + row) % 2 else _WHITE
            mesh.block(Pose(0, (stripe - 2.5) * width_m / 6), (0.1, width_m / 6), (bottom_m, bottom_m + 0.4), colour)


def _kiosk(mesh: Mesh, _look: int) -> None:
    length_m, width_m, height_m = SIZES_M["kiosk"]
    mesh.block(_HERE, (length_m, width_m), (0.0, height_m), (45, 95, 135), top_colour=_WHITE)
