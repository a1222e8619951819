"""The small pictures that the shipped networks take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array
from tridrive.core.reprojection import Reprojector
from tridrive.core.rig import CameraMount

SHEET_SIZE = (320, 256)


def _band(
    name: str, place_m: tuple[float, float], yaw_deg: float, fov_deg: float, rows: tuple[int, int], width: int
) -> Camera:
    """`rows` are those above and below the horizon."""
    x_m, y_m = place_m
    size = {"width": width, "height": sum(rows), "centre_px": (width / 2, rows[0])}
    return CameraMount.model_validate(
        {"x_m": x_m, "y_m": y_m, "z_m": 1.6, "yaw_deg": yaw_deg, "fov_deg": fov_deg, **size}
    ).camera(name)


FAST_CAMERAS = (
    _band("CAM_FRONT", (2.2, 0.0), 0, 70, (56, 72), 320),
    _band("CAM_FRONT_LEFT", (1.67, 0.55), 55, 70, (12, 36), 160),
    _band("CAM_FRONT_RIGHT", (1.67, -0.55), -55, 70, (12, 36), 160),
    _band("CAM_BACK_LEFT", (1.08, 0.55), 110, 70, (12, 36), 160),
    _band("CAM_BACK_RIGHT", (1.08, -0.55), -110, 70, (12, 36), 160),
    _band("CAM_BACK", (-0.6, 0.0), 180, 110, (10, 22), 320),
)
"""The cameras of the fast view, whatever the real rig: Bench2Drive's, cut to the band round the horizon."""

fast_view = Reprojector(FAST_CAMERAS)


def sheet_tiles() -> Iterator[tuple[Camera, int, int]]:
    """Each camera with its left and top. Left and right lie side by side, so the sheet can be mirrored."""
    left = top = 0
    for camera in FAST_CAMERAS:
        yield camera, left, top
        left, top = (left + camera.width) % SHEET_SIZE[0], top + camera.height * (left + camera.width == SHEET_SIZE[0])


def sheet_of(view: Mapping[str, Picture]) -> Picture:
    """The fast view's six pictures as one, so that one pass of a small network reads them all."""
    sheet = np.empty((*SHEET_SIZE[::-1], 3), np.uint8)
    for camera, left, top in sheet_tiles():
        sheet[top : top + camera.height, left : left + camera.width] = view[camera.name]
    return sheet


def sheet_pixels(points_m: Array, margin_px: float) -> Array:
    """Where points in `base_link` are on the sheet, in the camera that has each nearest to its middle.

    What no camera sees is put at the edge of a tile, less the margin.
    """
    pixels, asides = [], []
    for camera, left, top in sheet_tiles():
        places, size = np.nan_to_num(camera.places(points_m), nan=1e3), np.array([camera.width, camera.height])
        pixels.append((places * size).clip(margin_px, size - margin_px) + np.array([left, top]))
        asides.append(np.abs(places[:, 0] - 0.5))
    return np.asarray(np.array(pixels)[np.argmin(asides, axis=0), np.arange(len(points_m))])
