"""Cameras and their pictures."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np
from PIL import Image

from tridrive.core.geometry import Array
from tridrive.core.lens import Lens

Picture = Array
"""Height x width x 3, RGB, uint8."""

CAMERA_NAMES = ("CAM_FRONT", "CAM_FRONT_LEFT", "CAM_FRONT_RIGHT", "CAM_BACK", "CAM_BACK_LEFT", "CAM_BACK_RIGHT")
FRONT = CAMERA_NAMES[0]
ROAD_AHEAD = (0.15, 0.1, 0.85, 0.9)
"""Left, top, right and bottom in the front picture."""
_FOVEA_COLUMNS = ((0.0, 0.0), (0.25, 0.17), (0.75, 0.83), (1.0, 1.0))
_FOVEA_ROWS = ((0.1, 0.0), (0.44, 0.22), (0.69, 0.72), (1.0, 1.0))
"""Pairs of a place in the front picture and its place in the square."""
LINK_FROM_OPTICAL = np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]])
"""The optical axes in a frame that looks along x, with z up."""


@dataclass(frozen=True, eq=False)
class Camera:
    name: str
    width: int
    height: int
    intrinsics: Array
    """3x3, for a picture of `width` x `height`."""
    base_from_optical: Array
    """4x4: the optical frame (x right, y down, z forward) in `base_link`."""
    lens: Lens = Lens()  # noqa: RUF009 - it is frozen

    @property
    def origin_m(self) -> Array:
        return self.base_from_optical[:3, 3]

    def resized(self, width: int, height: int) -> Camera:
        scale = np.diag([width / self.width, height / self.height, 1.0])
        return replace(self, width=width, height=height, intrinsics=scale @ self.intrinsics)

    def image_from_base(self) -> Array:
        """4x4 projection to (u x depth, v x depth, depth, 1), with u and v from 0 to 1. It ignores the lens."""
        projection = np.eye(4)
        projection[:3, :3] = self.resized(1, 1).intrinsics
        return np.asarray(projection @ np.linalg.inv(self.base_from_optical))

    def rays(self, places: Array) -> Array:
        """The unit directions in `base_link` through places in the picture, which run from 0 to 1."""
        to_plane = np.linalg.inv(self.resized(1, 1).intrinsics)
        return np.asarray(
            self.lens.rays(places @ to_plane[:2, :2].T + to_plane[:2, 2]) @ self.base_from_optical[:3, :3].T
        )

    def places(self, points_m: Array) -> Array:
        """Where points in `base_link` are in the picture, from 0 to 1; NaN for those that the lens cannot see."""
        intrinsics = self.resized(1, 1).intrinsics
        on_plane = self.lens.project((points_m - self.origin_m) @ self.base_from_optical[:3, :3])
        return np.asarray(on_plane @ intrinsics[:2, :2].T + intrinsics[:2, 2])

    def ground_point(self, u: float, v: float) -> Array | None:
        """Where the ray through (u, v), each from 0 to 1, meets flat ground, in `base_link`."""
        ray, origin = self.rays(np.array([u, v])), self.origin_m
        if not ray[2] < -1e-3:
            return None
        return np.asarray((origin - ray * origin[2] / ray[2])[:2])


def resize(picture: Picture, size: tuple[int, int]) -> Picture:
    """Shrinks by averaging areas, so that a distant lamp dims instead of vanishing, and enlarges without blocks."""
    method = Image.Resampling.BILINEAR if size[0] > picture.shape[1] else Image.Resampling.BOX
    return np.asarray(Image.fromarray(picture).resize(size, method))


def road_ahead(front: Picture, side: int) -> Picture:
    """The middle of the front picture as a square, for a model that needs true shapes."""
    height, width = front.shape[:2]
    left, top, right, bottom = ROAD_AHEAD
    window = (left * width, top * height, right * width, bottom * height)
    return np.asarray(Image.fromarray(front).resize((side, side), Image.Resampling.BICUBIC, box=window))


def foveated(front: Picture, side: int) -> Picture:
    """A square that spends most of its few pixels on the far road, and still shows what the car is passing."""
    picture, square = Image.fromarray(front), Image.new("RGB", (side, side))
    for columns, rows in product(pairwise(_FOVEA_COLUMNS), pairwise(_FOVEA_ROWS)):
        corners = np.array([columns[0], rows[0], columns[1], rows[1]])
        left, top, right, bottom = (round(side * share) for share in corners[:, 1])
        window = tuple(corners[:, 0] * [*picture.size, *picture.size])
        square.paste(picture.resize((right - left, bottom - top), Image.Resampling.BICUBIC, box=window), (left, top))
    return np.asarray(square)
