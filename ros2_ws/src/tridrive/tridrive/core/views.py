"""The small pictures that the shipped networks take."""

from __future__ import annotations

from collections.abc import Mapping

from tridrive.core.camera import FRONT, Camera, Picture, resize
from tridrive.core.reprojection import Reprojector
from tridrive.core.settings import CameraMount

COORDINATOR_FRONT_SIZE = (128, 64)
"""The other five cameras get half the width and half the height."""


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


def coordinator_view(pictures: Mapping[str, Picture]) -> dict[str, Picture]:
    width, height = COORDINATOR_FRONT_SIZE
    return {
        name: resize(picture, (width, height) if name == FRONT else (width // 2, height // 2))
        for name, picture in pictures.items()
    }
