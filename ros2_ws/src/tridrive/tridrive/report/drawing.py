"""The cameras as one picture, with the scene, the advice, the plan and the driven path drawn in."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tridrive.core.camera import FRONT, Camera
from tridrive.core.geometry import Array, Polyline
from tridrive.core.records import Step, Trajectory
from tridrive.data.pictures import decode
from tridrive.report.colours import COLOURS, SCENE_COLOURS
from tridrive.report.outlines import Outline, outlines
from tridrive.report.recorded import Kept

LAYOUT = (("CAM_FRONT_LEFT", "CAM_FRONT", "CAM_FRONT_RIGHT"), ("CAM_BACK_RIGHT", "CAM_BACK", "CAM_BACK_LEFT"))
"""Each row is a panorama."""
TILE_PX = (720, 480, 320)
"""The width of each picture, with one, two and three in a row."""
TALLEST, BOLD_FROM_PX, QUALITY = 0.75, 480, 60
DOT_M, LABEL_M = 1.0, 1.6
HALF_WIDTH_M, PIECE_M, OPACITY = 0.6, 0.5, "a0"
PIECES = 4
"""Of each line of an outline."""


def picture_of(jpeg: bytes, size: tuple[int, int]) -> Image.Image:
    picture = decode(jpeg, "the run's bag", least_size=size)
    method = cv2.INTER_AREA if picture.shape[1] > 1.5 * size[0] else cv2.INTER_LINEAR
    return Image.fromarray(cv2.resize(picture, size, interpolation=method))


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
    pen, width_px = ImageDraw.Draw(image), 1 + image.width // BOLD_FROM_PX
    for _, colour, points_m in lines:
        places = camera.places(np.linspace(points_m[:-1], points_m[1:], PIECES + 1, axis=1).reshape(-1, 3))
        pieces = np.stack([places[:-1], places[1:]], axis=1)
        for piece in pieces[np.all(np.abs(pieces - 0.5) < 2, axis=(1, 2))] * image.size:
            pen.line(piece.ravel().tolist(), colour, width_px)


def _spots(image: Image.Image, camera: Camera, points_m: Array, up_m: float) -> list[tuple[float, float]]:
    """Those that are in the picture."""
    places = camera.places(np.column_stack([points_m, np.full(len(points_m), up_m)]))
    return [(x, y) for x, y in (places[np.all(np.abs(places - 0.5) < 0.5, axis=1)] * image.size).tolist()]


def draw_step(image: Image.Image, camera: Camera, step: Step, driven_m: Array | None) -> None:
    draw_trajectory(image, camera, step.trajectory, COLOURS[step.source])
    draw_outlines(image, camera, list(outlines(step.scene)) if step.scene else [])
    pen, radius_px = ImageDraw.Draw(image), 1.5 + image.width / 400
    if driven_m is not None:
        path = Polyline(Trajectory(driven_m).path_m())
        for x, y in _spots(image, camera, path.at(np.arange(0, path.length_m, DOT_M)), 0.0):
            pen.ellipse((x - radius_px, y - radius_px, x + radius_px, y + radius_px), SCENE_COLOURS["driven"], "black")
    for advice in step.advice:
        place_m = advice.box_odom.seen_from(step.ego.pose_odom).centre.xy
        for spot in _spots(image, camera, place_m[None], LABEL_M):
            words, font = advice.action.replace("_", " "), ImageFont.load_default(10 + image.width // 130)
            pen.text(spot, words, "white", font, "md", stroke_width=3, stroke_fill=COLOURS[advice.agent])


def layout_of(cameras: Sequence[Camera]) -> tuple[list[list[str]], tuple[int, int]]:
    """The rows of names, without any row or column that is empty, and the size of each picture."""
    names, front = {one.name for one in cameras}, next((one for one in cameras if one.name == FRONT), cameras[0])
    rows = [[name for name in row if name in names] for row in LAYOUT if names & set(row)]
    if len(names) <= len(LAYOUT[0]):
        rows = [[name for row in rows for name in row]]
    width = TILE_PX[max(map(len, rows)) - 1]
    height = min(width * front.height / front.width, TALLEST * width)
    return rows, (2 * round(height * front.width / front.height / 2), 2 * round(height / 2))


def mosaic(kept: Kept, driven_m: Array | None, scale: float = 1.0) -> Image.Image:
    rows, tile = layout_of([camera for camera, _ in kept.shots.values()])
    width, height = (round(side * scale) for side in tile)
    sheet = Image.new("RGB", (max(map(len, rows)) * width, len(rows) * height), "#1c2228")
    for row, names in enumerate(rows):
        for column, name in enumerate(names):
            camera, jpeg = kept.shots[name]
            draw_step(image := picture_of(jpeg, (width, height)), camera, kept.step, driven_m)
            sheet.paste(image, ((sheet.width - len(names) * width) // 2 + column * width, row * height))
    return sheet


def address_of(picture: Image.Image | bytes) -> str:
    """For a page that holds its pictures."""
    if isinstance(picture, Image.Image):
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=QUALITY)
        picture = jpeg.getvalue()
    return f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"
