"""Shows what one rig's cameras would see, from the pictures of another's.

Pictures carry no depth, so the world is taken to be flat ground inside a distant dome. That is exact for the road and
for where things stand on it; their upper parts lean by as much as the two cameras are apart.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array

DOME_M = 60.0
KEPT_RIGS = 8
SMALLEST_HALF_PX = 400


@dataclass(frozen=True, eq=False)
class Patch:
    """The part of a target picture that one source camera fills."""

    source: Camera
    """At a size that is about as sharp as the target."""
    pixels: Array
    """Their numbers in the target, row by row."""
    places: Array
    """Where each is in the source, from 0 to 1."""


def patches(sources: Sequence[Camera], target: Camera) -> list[Patch]:
    """The camera of the same name comes first, then those that look the most alike. What none sees is left out."""
    columns, rows = np.meshgrid(*((np.arange(count) + 0.5) / count for count in (target.width, target.height)))
    rays = target.rays(np.column_stack([columns.ravel(), rows.ravel()]))
    reach_m = target.origin_m[2] / np.maximum(-rays[:, 2:], target.origin_m[2] / DOME_M)
    points_m, missing, found = target.origin_m + rays * reach_m, np.arange(len(rays)), []
    axis = target.base_from_optical[:3, 2]
    for source in sorted(sources, key=lambda one: (one.name != target.name, -one.base_from_optical[:3, 2] @ axis)):
        places = source.places(points_m[missing])
        inside = ((places >= 0) & (places <= 1)).all(axis=1)
        if inside.any():
            scale = min(1.0, 1.25 * target.intrinsics[0, 0] / source.intrinsics[0, 0])
            sized = source.resized(max(2, round(source.width * scale)), max(2, round(source.height * scale)))
            found.append(Patch(sized, missing[inside], places[inside].astype(np.float32)))
        missing = missing[~inside]
    return found


def calibration_key(cameras: Sequence[Camera]) -> tuple[object, ...]:
    return tuple(
        (one.name, one.width, one.height, one.lens, one.intrinsics.tobytes(), one.base_from_optical.tobytes())
        for one in cameras
    )


class _Window:
    """A target that is a part of one source's picture."""

    def __init__(self, source: Camera, target: Camera, corners: Array) -> None:
        self._name, self._size, self._corners = source.name, (target.width, target.height), corners.clip(0, 1)
        self._least_width = max(target.width / float(np.ptp(self._corners[:, 0])), SMALLEST_HALF_PX)

    def __call__(self, pyramids: Mapping[str, Pyramid]) -> Picture:
        image = Image.fromarray(pyramids[self._name].smallest(self._least_width))
        left, top, right, bottom = (self._corners * image.size).ravel().tolist()
        return np.asarray(image.resize(self._size, Image.Resampling.BILINEAR, (left, top, right, bottom), 2.0))


class _Warp:
    def __init__(self, sources: Sequence[Camera], target: Camera) -> None:
        self._shape, self._parts = (target.height, target.width), []
        for patch in patches(sources, target):
            size = (patch.source.width, patch.source.height)
            spots, mask = np.zeros((*self._shape, 2), np.float32), np.zeros(self._shape, np.uint8)
            spots.reshape(-1, 2)[patch.pixels], mask.ravel()[patch.pixels] = patch.places * size - 0.5, 1
            self._parts.append((patch.source.name, size, spots, mask))

    def __call__(self, pyramids: Mapping[str, Pyramid]) -> Picture:
        import cv2

        result = np.zeros((*self._shape, 3), np.uint8)
        for name, size, spots, mask in self._parts:
            source = cv2.resize(pyramids[name].smallest(size[0]), size)
            cv2.copyTo(cv2.remap(source, spots, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), mask, result)
        return result


def _resampler(sources: Sequence[Camera], target: Camera) -> _Window | _Warp:
    for source in sources:
        same_mount = np.allclose(source.base_from_optical, target.base_from_optical, atol=1e-3)
        if same_mount and source.lens.is_pinhole and target.lens.is_pinhole:
            corners = source.places(target.origin_m + target.rays(np.array([[0.0, 0.0], [1.0, 1.0]])))
            if np.all((corners > -1e-3) & (corners < 1 + 1e-3)):
                return _Window(source, target, corners)
    return _Warp(sources, target)


class Pyramid:
    """A picture and its halves, each made once. OpenCV halves ten times faster than Pillow shrinks."""

    def __init__(self, picture: Picture) -> None:
        self._levels = [np.ascontiguousarray(picture)]

    def smallest(self, least_width: float) -> Picture:
        level = 0
        while (picture := self._levels[level]).shape[1] >= 2 * max(least_width, 1):
            if (level := level + 1) == len(self._levels):
                import cv2

                # For a half this is the mean of four, and unlike INTER_AREA it is fast for odd sizes too.
                size = (picture.shape[1] // 2, max(1, len(picture) // 2))
                self._levels.append(cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR))
        return picture


Pictures = Mapping[str, Picture | Pyramid]


def pyramid_of(picture: Picture | Pyramid) -> Pyramid:
    return picture if isinstance(picture, Pyramid) else Pyramid(picture)


class Reprojector:
    """Onto fixed target cameras. It keeps the tables of the rigs that it has met last."""

    def __init__(self, targets: Sequence[Camera]) -> None:
        self._targets = targets
        self._known: dict[tuple[object, ...], list[_Window | _Warp]] = {}

    def __call__(self, pictures: Pictures, cameras: Sequence[Camera]) -> dict[str, Picture]:
        if (key := calibration_key(cameras)) not in self._known:
            if len(self._known) == KEPT_RIGS:
                self._known.clear()
            self._known[key] = [_resampler(cameras, target) for target in self._targets]
        makers = self._known[key]
        pyramids = {name: pyramid_of(picture) for name, picture in pictures.items()}
        return {target.name: make(pyramids) for target, make in zip(self._targets, makers, strict=True)}
