"""Cars, vans, lorries and emergency vehicles."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from tridrive.core.geometry import Array, Pose
from tridrive.sim.render.mesh import lifted
from tridrive.sim.render.shapes.model import BLACK, RED, SHADOW, STEEL, WHITE, Model

_GLASS = np.array([(22, 28, 34), (22, 28, 34), (88, 108, 126), (88, 108, 126)])
"""Dark below, and mirroring the sky above."""
_TRIM = (30, 30, 33)


def _outline(rear_m: float, front_m: float, width_m: float, corner_m: float) -> Array:
    """Twelve points: a rectangle with rounded corners."""
    x, y, c = (front_m - rear_m) / 2, width_m / 2, corner_m
    quarter = np.array([[x, y - c], [x - 0.3 * c, y - 0.3 * c], [x - c, y]])
    half = np.vstack([quarter, quarter[::-1] * [-1, 1]])
    return np.asarray(np.vstack([half, -half]) + np.array([(front_m + rear_m) / 2, 0.0]))


def _hull(model: Model, waist_m: float, nose_drop_m: float) -> None:
    half_m, rings = model.length_m / 2, []
    for share, inset_m in ((0.22, 0.12), (0.38, 0.02), (0.62, 0.0), (0.88, 0.03), (1.0, 0.14)):
        ring = _outline(inset_m - half_m, half_m - inset_m, model.width_m - 1.6 * inset_m, 0.36)
        rings.append(lifted(ring, share * (waist_m - nose_drop_m * (ring[:, 0] > 0))))
    gloss = np.array([0.35, 0.75, 0.95, 1.2, 1.15])[:, None, None]
    model.body.skin(rings, model.paint * gloss + 30 * (gloss > 1))
    model.body.lid(rings[-1], model.paint * 1.05 + 22)


def _cabin(model: Model, base_m: tuple[float, float], roof_m: tuple[float, float], z_m: tuple[float, float]) -> None:
    body, paint, width_m = model.body, model.paint, model.width_m
    bottom = lifted(_outline(*base_m, width_m - 0.2, 0.14), z_m[0])
    top = lifted(_outline(*roof_m, width_m - 0.52, 0.12), z_m[1] - 0.07)
    for index in range(12):
        wall = [bottom[index], bottom[(index + 1) % 12], top[(index + 1) % 12], top[index]]
        body.quads(wall, _GLASS if index % 3 == 2 else paint, shaded=index % 3 != 2)
    crown = lifted(_outline(roof_m[0] + 0.15, roof_m[1] - 0.15, width_m - 0.8, 0.12), z_m[1])
    body.loft(top, crown, paint * 1.1 + 15)
    middle_m = sum(roof_m) / 2
    for side in (1, -1):
        body.limb(
            [(middle_m, side * (width_m / 2 - 0.11), z_m[0]), (middle_m, side * (width_m / 2 - 0.27), z_m[1] - 0.07)],
            0.05,
            _TRIM,
            4,
        )
        body.block(
            Pose(base_m[1] - 0.45, side * (width_m / 2 + 0.04)), (0.1, 0.2), (z_m[0] + 0.04, z_m[0] + 0.17), paint * 0.8
        )


def running_gear(model: Model, wheel_m: float, lamp_z_m: float) -> None:
    body, half_m, side_m = model.body, model.length_m / 2, model.width_m / 2
    body.lid(lifted(_outline(-half_m - 0.1, half_m + 0.1, model.width_m + 0.2, 0.4), 0.02), SHADOW, shaded=False)
    for side in (1, -1):
        for end in (1, -1):
            face = Pose(end * (half_m - 0.88), side * side_m, side * math.pi / 2)
            body.block(face.moved(-0.13), (0.26, 1.2 * wheel_m), (0.0, 1.2 * wheel_m), BLACK)
            body.disc(face.moved(0.01), wheel_m + 0.05, wheel_m + 0.03, (12, 12, 13), 10)
            body.disc(face.moved(0.04), 0.62 * wheel_m, wheel_m, (176, 178, 184))
            body.disc(face.moved(0.06), 0.22 * wheel_m, wheel_m, (70, 70, 74), 4)
        lamp_m = side * (side_m - 0.36)
        model.lamps.panel(Pose(half_m + 0.02, lamp_m), 0.38, (lamp_z_m - 0.16, lamp_z_m - 0.03), (250, 250, 225))
        glow = (255, 45, 35) if model.phase else (165, 18, 20)
        model.lamps.panel(
            Pose(-half_m - 0.02, lamp_m, math.pi), 0.42, (lamp_z_m - 0.05 * model.phase, lamp_z_m + 0.14), glow
        )
    front, back = Pose(half_m + 0.02), Pose(-half_m - 0.02, 0.0, math.pi)
    body.panel(front, model.width_m - 1.15, (lamp_z_m - 0.2, lamp_z_m - 0.03), BLACK)
    for facing, plate_m in ((front, 0.36), (back, lamp_z_m - 0.16)):
        body.panel(facing, model.width_m - 0.5, (0.24, 0.38), _TRIM)
        body.panel(facing.moved(0.02), 0.46, (plate_m, plate_m + 0.12), (215, 215, 205))


def _beacons(model: Model, x_m: float, z_m: float) -> None:
    for side, colour in ((1, (255, 30, 30)), (-1, (40, 90, 255))):
        model.lamps.block(Pose(x_m, side * 0.36), (0.3, 0.66), (z_m, z_m + 0.17), np.multiply(colour, 1.5))


def _stripe(model: Model, x_m: float, length_m: float, z_m: tuple[float, float], colour: ArrayLike) -> None:
    for side in (1, -1):
        model.body.panel(Pose(x_m, side * (model.width_m / 2 + 0.02), side * math.pi / 2), length_m, z_m, colour)


def _car(
    model: Model, waist_m: float, base_m: tuple[float, float], roof_m: tuple[float, float], wheel_m: float
) -> None:
    _hull(model, waist_m, 0.12)
    _cabin(model, base_m, roof_m, (waist_m - 0.09, model.height_m))
    running_gear(model, wheel_m, waist_m - 0.25)


def sedan(model: Model) -> None:
    _car(model, 1.0, (-1.75, 1.15), (-1.0, 0.3), 0.33)


def hatchback(model: Model) -> None:
    _car(model, 1.0, (-1.88, 1.1), (-1.45, 0.3), 0.31)


def suv(model: Model) -> None:
    _car(model, 1.17, (-2.22, 1.15), (-1.9, 0.45), 0.39)


def police_car(model: Model) -> None:
    model.paint = np.array([28, 29, 34])
    sedan(model)
    _stripe(model, -0.1, 1.9, (0.35, 0.86), WHITE)
    _beacons(model, -0.3, model.height_m)


def _box_truck(model: Model, cab_m: float, cab_height_m: float, box_colour: ArrayLike) -> None:
    body, half_m = model.body, model.length_m / 2
    _hull(model, 1.3, 0.1)
    _cabin(model, (half_m - cab_m - 0.2, half_m - 0.45), (half_m - cab_m - 0.2, half_m - 0.95), (1.18, cab_height_m))
    body.block(Pose(-cab_m / 2), (model.length_m - cab_m, model.width_m), (0.85, model.height_m), box_colour)
    back = Pose(-half_m - 0.02, 0.0, math.pi)
    for left_m in (-model.width_m / 2 + 0.1, 0.0, model.width_m / 2 - 0.1):
        body.panel(back.moved(0.0, left_m), 0.05, (0.95, model.height_m - 0.1), np.multiply(box_colour, 0.45))
    running_gear(model, 0.42, 0.72)


def van(model: Model) -> None:
    _box_truck(model, 1.9, model.height_m, model.paint)
    for side in (1, -1):
        model.body.panel(Pose(-model.length_m / 2 - 0.03, side * 0.45, math.pi), 0.7, (1.4, 1.95), _GLASS)


def lorry(model: Model) -> None:
    _box_truck(model, 1.8, 2.3, model.one_of([(235, 235, 230), (200, 203, 208), (60, 100, 160), (215, 190, 120)]))
    _stripe(model, -0.9, 3.0, (1.8, 2.3), model.paint * 0.8)


def ambulance(model: Model) -> None:
    model.paint = np.array(WHITE)
    _box_truck(model, 2.0, 2.1, WHITE)
    _stripe(model, -1.0, 3.9, (1.05, 1.35), RED)
    model.body.panel(Pose(-model.length_m / 2 - 0.04, 0.0, math.pi), model.width_m, (1.05, 1.35), RED)
    for length_m, z_m in ((0.9, (1.85, 2.1)), (0.26, (1.55, 2.4))):
        _stripe(model, -1.0, length_m, z_m, RED)
    _beacons(model, 0.8, model.height_m)


def fire_engine(model: Model) -> None:
    model.paint = np.array([215, 25, 22])
    _box_truck(model, 2.2, 2.7, model.paint)
    for x_m in (-2.6, -1.1, 0.4):
        _stripe(model, x_m, 1.2, (1.3, 2.6), (190, 193, 198))
    for side in (1, -1):
        model.body.limb([(-3.4, side * 0.3, 3.1), (2.2, side * 0.3, 3.3)], 0.08, STEEL, 4)
    _beacons(model, 2.3, 2.7)


def door(model: Model) -> None:
    model.body.block(Pose(), (model.length_m, model.width_m), (0.28, 0.95), model.paint)
    model.body.block(Pose(-0.1), (model.length_m - 0.25, 0.05), (0.95, model.height_m), _GLASS[2] * 0.6)
