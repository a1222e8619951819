"""Shows what one rig's cameras would see, from the pictures of another's.

Pictures carry no depth, so the world is taken to be flat ground inside a distant dome. That is exact for the road and
for where things stand on it; their upper parts lean by as much as the two cameras are apart.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from tridrive.core.camera import Camera, Picture, resize
from tridrive.core.geometry import Array

DOME_M = 60.0
KEPT_RIGS = 8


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

    def __call__(self, pictures: Mapping[str, Picture]) -> Picture:
        image = Image.fromarray(pictures[self._name])
        left, top, right, bottom = (self._corners * image.size).ravel().tolist()
        return np.asarray(image.resize(self._size, Image.Resampling.BILINEAR, (left, top, right, bottom), 2.0))


class _Warp:
    def __init__(self, sources: Sequence[Camera], target: Camera) -> None:
        self._shape, self._parts = (target.height, target.width, 3), []
        for patch in patches(sources, target):
            width, height = patch.source.width, patch.source.height
            spots = np.clip(patch.places * [width, height] - 0.5, 0, [width - 1.001, height - 1.001])
            (column, row), (right, down) = spots.astype(int).T, (spots % 1).T
            taps = row * width + column + np.array([0, 1, width, width + 1])[:, None]
            weights = np.array([(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down])
            self._parts.append((patch, taps, weights.astype(np.float32)[..., None]))

    def __call__(self, pictures: Mapping[str, Picture]) -> Picture:
        result = np.zeros(self._shape, np.uint8)
        for patch, taps, weights in self._parts:
            source = resize(pictures[patch.source.name], (patch.source.width, patch.source.height))
            result.reshape(-1, 3)[patch.pixels] = (source.reshape(-1, 3).take(taps, axis=0) * weights).sum(axis=0) + 0.5
        return result


def _resampler(sources: Sequence[Camera], target: Camera) -> _Window | _Warp:
    for source in sources:
        same_mount = np.allclose(source.base_from_optical, target.base_from_optical, atol=1e-3)
        if same_mount and source.lens.is_pinhole and target.lens.is_pinhole:
            corners = source.places(target.origin_m + target.rays(np.array([[0.0, 0.0], [1.0, 1.0]])))
            if np.all((corners > -1e-3) & (corners < 1 + 1e-3)):
                return _Window(source, target, corners)
    return _Warp(sources, target)


class Reprojector:
    """Onto fixed target cameras. It keeps the tables of the rigs that it has met last."""

    def __init__(self, targets: Sequence[Camera]) -> None:
        self._targets = targets
        self._known: dict[tuple[object, ...], list[_Window | _Warp]] = {}

    def __call__(self, pictures: Mapping[str, Picture], cameras: Sequence[Camera]) -> dict[str, Picture]:
        if (key := calibration_key(cameras)) not in self._known:
            if len(self._known) == KEPT_RIGS:
                self._known.clear()
            self._known[key] = [_resampler(cameras, target) for target in self._targets]
        return {target.name: make(pictures) for target, make in zip(self._targets, self._known[key], strict=True)}
