"""Things that stand or lie on the road."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Pose
from tridrive.sim.render.shapes.model import BLACK, ORANGE, RED, SHADOW, STEEL, WHITE, Model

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


def _blots(model: Model, *layers: tuple[float, tuple[int, int, int]]) -> None:
    """Each layer has its share of the model's size."""
    for index, (share, colour) in enumerate(layers):
        radii_m = (share * model.length_m / 2, share * model.width_m / 2)
        model.body.patch(radii_m, colour, 0.02 + 0.02 * index, model.rng.uniform(0.92, 1.12, 12))


def _lumps(model: Model, count: int, radius_m: float, colour: tuple[int, int, int], ring_share: float) -> None:
    for angle in model.rng.uniform(0, math.tau, count):
        centre_m = (
            ring_share * model.length_m / 2 * math.cos(angle),
            ring_share * model.width_m / 2 * math.sin(angle),
            0.0,
        )
        model.body.ball(centre_m, radius_m * model.rng.uniform(0.5, 1.2, 3), colour, 4)


def dirt(model: Model) -> None:
    _blots(model, (1.0, (112, 94, 70)), (0.6, (92, 74, 54)))
    _lumps(model, 4, 0.1, (120, 105, 85), 0.6)


def flood(model: Model) -> None:
    _blots(model, (1.12, (52, 50, 46)), (1.0, (112, 128, 132)), (0.7, (138, 166, 188)), (0.3, (190, 208, 220)))


def oil(model: Model) -> None:
    _blots(model, (1.0, (10, 9, 12)), (0.55, (58, 34, 88)), (0.4, (30, 84, 78)), (0.25, (10, 9, 12)))
    model.body.limb(
        [(2.4, -1.3, 0.3), (2.4, -1.3, 0.3 + 1e-3), (2.9, -0.6, 0.3), (2.9, -0.599, 0.3)],
        [0, 0.3, 0.3, 0],
        (30, 70, 170),
        8,
    )


def sinkhole(model: Model) -> None:
    _blots(model, (1.1, (128, 108, 82)), (0.9, (58, 44, 32)), (0.7, (6, 5, 5)))
    _lumps(model, 10, 0.25, (84, 82, 82), 1.0)


def crate(model: Model) -> None:
    card = model.one_of([(190, 150, 100), (165, 120, 75), (205, 175, 130)])
    model.body.block(Pose(), (model.length_m, model.width_m), (0.0, model.height_m), card)
    model.body.block(Pose(), (model.length_m + 0.03, 0.14), (0.0, model.height_m + 0.02), (225, 215, 190))
    model.body.patch((0.7, 0.65), SHADOW)


def rock(model: Model) -> None:
    shades = np.array([150, 140, 128]) * model.rng.uniform(0.7, 1.2, (5, 6, 1))
    model.body.ball((0, 0, 0.35), (0.62, 0.56, 0.55), shades, bumps=model.rng.uniform(0.8, 1.2, (5, 6, 1)))
    model.body.patch((0.75, 0.7), SHADOW)
    _lumps(model, 3, 0.16, (140, 132, 120), 1.2)


def fallen_tree(model: Model) -> None:
    body, rng = model.body, model.rng
    body.limb(
        [(0.5, -3.2, 0.5), (0.5, -3.1, 0.45), (0.1, -1.0, 0.35), (-0.2, 1.6, 0.4)],
        [0.0, 0.45, 0.28, 0.14],
        (110, 80, 55),
    )
    for y_m in (-0.4, 0.5, 1.3):
        crown_m = (rng.uniform(-0.4, 0.4), y_m, rng.uniform(0.7, 1.2))
        body.limb([(0.0, y_m - 0.7, 0.4), np.add(crown_m, (0.0, 0.3, 0.9))], [0.09, 0.03], (95, 68, 48), 4)
        leaves = np.array([70, 120, 48]) * rng.uniform(0.55, 1.3, (5, 8, 1))
        body.ball(crown_m, (0.8, 0.75, 0.65), leaves, 8, rng.uniform(0.7, 1.25, (5, 8, 1)))
    body.patch((1.1, 2.2), SHADOW)


def boom(model: Model) -> None:
    body, half_m = model.body, model.width_m / 2
    body.block(Pose(0.0, -half_m), (0.35, 0.35), (0.0, model.height_m), (240, 200, 40))
    for index, left_m in enumerate(np.linspace(-half_m, half_m, 8, endpoint=False)):
        body.block(Pose(0.0, left_m + half_m / 8), (0.1, half_m / 4), (0.95, 1.13), WHITE if index % 2 else RED)
    body.disc(_TO_TRAFFIC.moved(0.1, -0.3), 0.42, 1.05, RED, 12)
    body.panel(_TO_TRAFFIC.moved(0.13, -0.3), 0.6, (0.97, 1.13), WHITE)
    model.lamps.ball((0.0, -half_m, model.height_m + 0.12), (0.14, 0.14, 0.14), (400, 40, 30), 4)
