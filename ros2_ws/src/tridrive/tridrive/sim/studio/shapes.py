"""Shapes that the test track lacks, each drawn anew from its model's random numbers."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Array, Pose
from tridrive.sim.render.shapes import creatures, vehicles
from tridrive.sim.render.shapes.model import BLACK, ORANGE, RED, SHADOW, STEEL, WHITE, Model

_LIT = {
    "red": ((255, 20, 20), (255, 70, 30), (255, 50, 70)),
    "yellow": ((255, 200, 20), (255, 225, 70), (255, 175, 20)),
    "green": ((0, 255, 120), (60, 255, 60), (40, 255, 210)),
}
_HOUSINGS = ((22, 22, 24), (22, 22, 24), (45, 42, 45), (70, 74, 70), (190, 150, 30), (30, 55, 40))


def any_colour(rng: np.random.Generator) -> Array:
    """Mostly dull, as things outdoors are."""
    grey = rng.uniform(15, 235)
    return np.asarray(grey + (rng.uniform(0, 255, 3) - grey) * rng.random() ** 2)


def motorcycle(model: Model) -> None:
    body, paint = model.body, any_colour(model.rng)
    model.length_m, model.width_m, model.height_m = 2.1, 0.8, 1.7
    if model.rng.random() < 0.8:
        legs = [[(0.42, side * 0.28, 0.78), (0.2, side * 0.28, 0.35)] for side in (1, -1)]
        arms = [[(0.35, side * 0.33, 1.2), (0.6, side * 0.33, 1.08)] for side in (1, -1)]
        creatures.person(model, np.array(legs), np.array(arms), model.rng.uniform(0.05, 0.3), any_colour(model.rng))
    else:
        model.height_m = 1.15
    for x_m in (-0.7, 0.72):
        body.ball((x_m, 0, 0.32), (0.34, 0.11, 0.33), BLACK, 8)
        body.limb(
            [(x_m, -0.11, 0.32), (x_m, -0.1, 0.32), (x_m, 0.1, 0.32), (x_m, 0.11, 0.32)], [0, 0.17, 0.17, 0], STEEL
        )
    body.ball((0.05, 0, 0.48), (0.5, 0.24, 0.26), (60, 60, 64))
    body.ball((0.3, 0, 0.85), (0.42, 0.22, 0.2), paint)
    body.ball((-0.55, 0, 0.78), (0.5, 0.2, 0.14), paint)
    body.limb([(0.72, 0, 0.32), (0.52, 0, 1.08)], 0.06, STEEL, 4)
    body.limb([(0.56, -0.4, 1.08), (0.56, 0.4, 1.08)], 0.025, BLACK, 4)
    body.limb([(-0.95, -0.2, 0.42), (0.0, -0.2, 0.3)], 0.06, STEEL, 4)
    model.lamps.panel(Pose(-1.05, 0, math.pi), 0.16, (0.72, 0.82), (220, 25, 25))
    model.lamps.disc(Pose(0.76), 0.09, 0.92, (250, 250, 225))
    body.patch((1.0, 0.3), SHADOW)


def bus(model: Model) -> None:
    model.length_m, model.width_m, model.height_m = model.rng.uniform(7, 13), 2.5, model.rng.uniform(2.8, 3.6)
    size_m, glass = (model.length_m, model.width_m), (30, 38, 46)
    model.body.block(Pose(), size_m, (0.3, model.height_m), model.paint)
    model.body.block(Pose(), (size_m[0] + 0.02, size_m[1] + 0.02), (0.9, 1.2), any_colour(model.rng))
    for turn_rad in (0.0, math.pi):
        model.body.panel(Pose(0, 0, turn_rad).moved(size_m[0] / 2 + 0.03), 2.2, (1.4, model.height_m - 0.4), glass)
        for along_m in np.arange(1.0 - size_m[0] / 2, size_m[0] / 2 - 0.5, 1.4):
            side = Pose(0, 0, turn_rad + math.pi / 2).moved(1.28, along_m)
            model.body.panel(side, 1.25, (1.4, model.height_m - 0.5), glass)
    vehicles.running_gear(model, 0.48, 0.8)


def lamp(model: Model, signal: str) -> None:
    """A signal head of true size, whose bottom is at the origin. With no signal, it is dark."""
    rng, housing = model.rng, model.one_of(_HOUSINGS)
    model.length_m, model.width_m, model.height_m = 0.3, rng.uniform(0.32, 0.5), rng.uniform(0.95, 1.3)
    model.body.block(Pose(), (0.3, model.width_m), (0.0, model.height_m), housing)
    for index, (name, colours) in enumerate(_LIT.items()):
        z_m, radius_m = model.height_m * (5 - 2 * index) / 6, model.height_m * rng.uniform(0.11, 0.14)
        if name != signal:
            model.body.disc(Pose(0.16), radius_m, z_m, np.multiply(colours[0], rng.uniform(0, 0.2)) + 15)
            continue
        colour = model.one_of(colours)
        model.lamps.disc(Pose(0.17), radius_m * rng.uniform(1.0, 1.6), z_m, colour)
        if rng.random() < 0.5:  # a bright lamp burns out its middle
            burnt = (255, rng.uniform(120, 220), 70) if name == "red" else colour + 110
            model.lamps.disc(Pose(0.19), radius_m * rng.uniform(0.4, 0.8), z_m, burnt)


def stop_sign(model: Model) -> None:
    radius_m = model.rng.uniform(0.35, 0.5)
    model.length_m, model.width_m, model.height_m = 0.1, 2 * radius_m, 2 * radius_m
    model.body.disc(Pose(0.06), radius_m, radius_m, WHITE)
    model.body.disc(Pose(0.08), 0.92 * radius_m, radius_m, np.multiply(RED, model.rng.uniform(0.6, 1.1)))
    model.body.disc(Pose(0.04, 0.0, math.pi), radius_m, radius_m, STEEL)
    for share in (-0.54, -0.18, 0.18, 0.54):
        model.body.panel(Pose(0.1, share * radius_m), 0.24 * radius_m, (0.75 * radius_m, 1.25 * radius_m), WHITE)


def pole(model: Model) -> None:
    """It reaches down from the origin, to carry a lamp or a sign."""
    model.body.limb([(-0.1, 0, -7.0), (-0.1, 0, 0.3)], model.rng.uniform(0.04, 0.09), STEEL, 4)


def work_zone_marker(model: Model) -> None:
    """A drum, a post or a cone, in bands."""
    rng = model.rng
    radius_m, taper = rng.choice([0.07, 0.16, 0.2, 0.3]), rng.choice([0.15, 0.8])
    model.length_m, model.width_m, model.height_m = 0.45, max(0.45, 2 * radius_m), rng.uniform(0.5, 1.1)
    bands = 2 * int(rng.integers(0, 3)) + 1
    shares = np.repeat(np.linspace(0, 1, bands + 1), 2)[1:-1] + np.arange(2 * bands) * 1e-3
    colours = np.repeat(np.resize([model.one_of([ORANGE, ORANGE, (235, 55, 25)]), WHITE], (bands, 3)), 2, axis=0)
    model.body.limb(shares[:, None] * [0, 0, model.height_m], radius_m * (1 + (taper - 1) * shares), 1.2 * colours)
    model.body.block(Pose(), (0.42, 0.42), (0.0, 0.05), model.one_of([BLACK, ORANGE]))


def road_block(model: Model) -> None:
    """Of plastic or concrete, or striped boards on legs."""
    rng = model.rng
    model.length_m, model.width_m, model.height_m = 0.5, rng.uniform(1.2, 2.6), rng.uniform(0.8, 1.3)
    colours = [model.one_of([ORANGE, RED]), model.one_of([WHITE, ORANGE])]
    count, boards = int(rng.integers(1, 8)), rng.random() < 0.5
    for z_m in ((0.3, 0.5), (model.height_m - 0.25, model.height_m)) if boards else ((0.0, model.height_m),):
        for index in range(count):
            at = Pose(0.0, model.width_m * ((index + 0.5) / count - 0.5))
            model.body.block(at, (0.05 if boards else 0.45, model.width_m / count), z_m, colours[index % 2])
    for side in (1, -1):
        model.body.block(Pose(0.0, side * 0.45 * model.width_m), (0.5, 0.06), (0.0, 0.1), BLACK)
        model.body.block(Pose(0.05, side * 0.45 * model.width_m), (0.05, 0.06), (0.0, model.height_m), WHITE)


def junk(model: Model) -> None:
    """A heap of no kind at all, which teaches what `unknown` means."""
    rng, colour = model.rng, any_colour(model.rng)
    size_m = np.exp(rng.uniform(np.log([0.5, 0.5, 0.35]), np.log([2.5, 3.0, 1.6])))
    model.length_m, model.width_m, model.height_m = size_m.tolist()
    for index in range(int(rng.integers(1, 6))):
        part_m = size_m * (rng.uniform(0.25, 0.9, 3) if index else rng.uniform(0.8, 1.0, 3))
        x_m, y_m, _ = (size_m - part_m) * rng.uniform(-0.5, 0.5, 3)
        colour = colour * rng.uniform(0.7, 1.3) if rng.random() < 0.6 else any_colour(rng)
        if (form := rng.random()) < 0.35:
            model.body.block(Pose(x_m, y_m, rng.normal(0, 0.3)), tuple(part_m[:2]), (0.0, part_m[2]), colour)
        elif form < 0.75:
            shades, bumps = colour * rng.uniform(0.7, 1.2, (5, 6, 1)), rng.uniform(0.7, 1.2, (5, 6, 1))
            model.body.ball((x_m, y_m, 0.4 * part_m[2]), part_m * (0.5, 0.5, 0.6), shades, bumps=bumps)
        else:
            ends_m = [(x_m, -size_m[1] / 2, rng.uniform(0.1, size_m[2])), (-x_m, size_m[1] / 2, 0.15)]
            model.body.limb(ends_m, rng.uniform(0.06, 0.25), colour)
    if rng.random() < 0.5:
        model.body.patch((0.55 * size_m[0], 0.55 * size_m[1]), SHADOW)


def hoarding(model: Model) -> None:
    """A wall, a container, a shed or a vending machine. It is as large as a vehicle, and has no wheels."""
    rng, colours = model.rng, [any_colour(model.rng) for _ in range(3)]
    model.length_m, model.width_m = float(np.exp(rng.uniform(0, 2.8))), rng.choice([0.3, 0.9, 2.0])
    model.height_m, panels = rng.uniform(0.9, 3.2), int(rng.integers(1, 7))
    waist_m = rng.uniform(0.1, 0.6) * model.height_m
    for index in range(panels):
        at, length_m = Pose(model.length_m * ((index + 0.5) / panels - 0.5)), model.length_m / panels - 0.06
        model.body.block(at, (length_m, model.width_m + 0.1), (0.0, waist_m), colours[0] * rng.uniform(0.9, 1.1))
        paint = colours[1] if rng.random() < 0.8 else colours[2]
        model.body.block(at, (length_m, model.width_m), (waist_m, model.height_m), paint * rng.uniform(0.85, 1.15))
        if rng.random() < 0.3:
            low_m, high_m = np.sort(rng.uniform(0.2, 0.95, 2)) * model.height_m
            model.body.block(at, (length_m * rng.uniform(0.2, 0.8), model.width_m + 0.14), (low_m, high_m), colours[2])


def street_furniture(model: Model) -> None:
    """Posts, signs, bins, bushes and fences: beside the road, they are nothing to report."""
    rng, body, colour = model.rng, model.body, any_colour(model.rng)
    model.length_m, model.width_m, model.height_m = 0.6, 0.6, 2.0
    if (form := rng.random()) < 0.2:
        body.limb([(0, 0, 0), (0, 0, rng.choice([0.9, 1.4, 4.0, 8.0]))], rng.uniform(0.05, 0.22), colour)
    elif form < 0.45:
        z_m, radius_m, corners = rng.uniform(1.8, 3.5), rng.uniform(0.25, 0.6), int(rng.choice([3, 4, 12]))
        body.limb([(0, 0, 0), (0, 0, z_m)], 0.04, STEEL, 4)
        rim = model.one_of([RED, WHITE, (30, 70, 170), (235, 200, 30), (20, 110, 60)])
        for ahead_m, share, paint in ((0.06, 1.0, rim), (0.08, 0.75, WHITE), (0.1, 0.3, BLACK)):
            body.disc(Pose(ahead_m), share * radius_m, z_m, paint, corners, math.pi / 4)
        body.disc(Pose(0.05, 0.0, math.pi), radius_m, z_m, STEEL, corners, math.pi / 4)
    elif form < 0.6:
        junk(model)
    elif form < 0.75:
        leaves = np.array([60, 95, 45]) * rng.uniform(0.4, 1.5) * rng.uniform(0.5, 1.4, (5, 10, 1))
        body.ball((0, 0, 0.6), rng.uniform(0.5, 1.6, 3), leaves, 10, rng.uniform(0.75, 1.2, (5, 10, 1)))
    else:
        model.length_m, top_m = rng.uniform(5, 16), rng.uniform(0.7, 2.4)
        for rail_m in [(0.0, top_m)] if rng.random() < 0.4 else [(top_m - rng.uniform(0.05, 0.3), top_m), (0.3, 0.36)]:
            body.block(Pose(), (model.length_m, 0.15), rail_m, colour)
        for x_m in np.arange(-model.length_m / 2, model.length_m / 2, rng.choice([0.4, 1.0, 2.5])):
            body.block(Pose(x_m), (0.08, 0.2), (0.0, top_m), colour * 0.8)
