"""The six cameras as one picture, with the scene and the trajectory drawn in."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from tridrive.core.camera import Camera, resize
from tridrive.core.geometry import Polyline
from tridrive.core.records import Step, Trajectory
from tridrive.data.pictures import decode
from tridrive.report.colours import COLOURS
from tridrive.report.outlines import Outline, outlines
from tridrive.report.recorded import Shots

LAYOUT = (("CAM_FRONT_LEFT", "CAM_FRONT", "CAM_FRONT_RIGHT"), ("CAM_BACK_RIGHT", "CAM_BACK", "CAM_BACK_LEFT"))
"""Each row is a panorama."""
HALF_WIDTH_M, PIECE_M, OPACITY = 0.6, 0.5, "a0"
PIECES = 4
"""Of each line of an outline."""


def picture_of(jpeg: bytes, size: tuple[int, int]) -> Image.Image:
    return Image.fromarray(resize(decode(jpeg, "the run's bag", least_size=size), size))


def draw_trajectory(image: Image.Image, camera: Camera, trajectory: Trajectory, colour: str) -> None:
    """As a ribbon on flat ground, in pieces, so that a lens may bend it and a camera may see only some."""
    path, pen = Polyline(trajectory.path_m()), ImageDraw.Draw(image, "RGBA")
    s_m = np.linspace(0.0, path.length_m, int(path.length_m / PIECE_M) + 2)
    edges_m = (np.column_stack([path.at(s_m, side * HALF_WIDTH_M), 0 * s_m]) for side in (1, -1))
    left, right = (camera.places(edge_m) for edge_m in edges_m)
    for corners in np.stack([left[:-1], left[1:], right[1:], right[:-1]], axis=1):
        if np.all(np.abs(corners - 0.5) < 2):
            pen.polygon([(x, y) for x, y in (corners * image.size).tolist()], colour + OPACITY)


def draw_outlines(image: Image.Image, camera: Camera, lines: Sequence[Outline]) -> None:
    pen = ImageDraw.Draw(image)
    for _, colour, points_m in lines:
        places = camera.places(np.linspace(points_m[:-1], points_m[1:], PIECES + 1, axis=1).reshape(-1, 3))
        pieces = np.stack([places[:-1], places[1:]], axis=1)
        for piece in pieces[np.all(np.abs(pieces - 0.5) < 2, axis=(1, 2))] * image.size:
            pen.line(piece.ravel().tolist(), colour)


def mosaic(step: Step, shots: Shots, tile: tuple[int, int]) -> Image.Image:
    sheet = Image.new("RGB", (3 * tile[0], 2 * tile[1]), "#1c2228")
    lines = list(outlines(step.scene)) if step.scene else []
    for row, names in enumerate(LAYOUT):
        for column, name in enumerate(names):
            if name in shots:
                camera, jpeg = shots[name]
                draw_trajectory(image := picture_of(jpeg, tile), camera, step.trajectory, COLOURS[step.source])
                draw_outlines(image, camera, lines)
                sheet.paste(image, (column * tile[0], row * tile[1]))
    return sheet
