"""Work zones and street furniture."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Pose
from tridrive.sim.render.shapes.model import BLACK, ORANGE, SHADOW, STEEL, WHITE, Model

_TO_TRAFFIC = Pose(0.0, 0.0, math.pi)


def cone(model: Model) -> None:
    model.body.block(Pose(), (0.45, 0.45), (0.0, 0.05), np.multiply(ORANGE, 0.75))
    heights_m = np.array([0.05, 0.3, 0.301, 0.42, 0.421, 0.53, 0.531, 0.66, 0.661, model.height_m])
    colours = np.repeat([ORANGE, WHITE, ORANGE, WHITE, ORANGE], 2, axis=0) * 1.25
    model.body.limb(heights_m[:, None] * [0, 0, 1], 0.19 - 0.19 * heights_m, colours)


def barrier(model: Model) -> None:
    body, half_m = model.body, model.width_m / 2
    for side in (1, -1):
        body.block(Pose(0.1, side * 0.95), (0.08, 0.08), (0.0, model.height_m), (225, 225, 225))
        body.block(Pose(0.1, side * 0.95), (0.6, 0.14), (0.0, 0.08), BLACK)
        model.lamps.ball((0.05, side * 0.95, model.height_m + 0.08), (0.1, 0.1, 0.1), (400, 260, 40), 4)
    edges_m = np.linspace(half_m, -half_m, 9)
    for bottom_m in (0.35, 0.75, 1.15):
        body.block(Pose(0.04), (0.04, model.width_m), (bottom_m, bottom_m + 0.28), STEEL)
        for index in range(8):
            lower, upper = edges_m[index : index + 2], np.maximum(edges_m[index : index + 2] - 0.2, -half_m)
            corners = [
                (0, lower[0], bottom_m),
                (0, lower[1], bottom_m),
                (0, upper[1], bottom_m + 0.28),
                (0, upper[0], bottom_m + 0.28),
            ]
            body.quads(corners, BLACK if index % 2 else (255, 215, 30))


def warning_sign(model: Model) -> None:
    model.body.block(Pose(0.08), (0.06, 0.06), (0.0, 1.3), STEEL)
    for step, (radius_m, colour) in enumerate(((0.6, BLACK), (0.53, (255, 150, 20)))):
        model.body.disc(_TO_TRAFFIC.moved(0.03 * step), radius_m, 1.2, colour, 4, 0.0)
    for z_m in ((1.12, 1.5), (0.92, 1.03)):
        model.body.panel(_TO_TRAFFIC.moved(0.06), 0.1, z_m, BLACK)


def kiosk(model: Model) -> None:
    model.body.block(Pose(), (model.length_m, model.width_m), (0.0, model.height_m), model.paint)
    for wall in range(4):
        model.lamps.panel(
            Pose(0, 0, wall * math.pi / 2).moved(0.57 - 0.1 * (wall % 2)), 0.6, (0.9, 1.8), (170, 190, 200)
        )


def billboard(model: Model) -> None:
    model.body.block(Pose(), (model.length_m, model.width_m), (0.0, model.height_m), (60, 62, 66))
    for facing in (Pose(0.17), _TO_TRAFFIC.moved(0.17)):
        model.lamps.panel(facing, 1.3, (0.4, 2.15), np.array([model.paint, model.paint, WHITE, WHITE]) * 0.8)
        model.lamps.disc(facing.moved(0.02), 0.35, 1.5, (200, 160, 40))


def container(model: Model) -> None:
    model.body.block(Pose(), (model.length_m, model.width_m), (0.15, 1.4), model.one_of([(40, 105, 70), (45, 80, 140)]))
    model.body.block(Pose(), (model.length_m + 0.1, model.width_m + 0.1), (1.4, model.height_m), (45, 47, 50))
    model.body.patch((1.1, 0.75), SHADOW)
