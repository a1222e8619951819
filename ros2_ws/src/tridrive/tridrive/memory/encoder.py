"""From a front picture, or the crop of a thing, to the key of its experience."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from tridrive.core.camera import Picture, foveated, resize, road_ahead
from tridrive.core.errors import InputError
from tridrive.core.files import read_json
from tridrive.core.geometry import Array
from tridrive.core.settings import MemorySettings
from tridrive.runtime.graphs import graph_of
from tridrive.runtime.hub import OPEN_CLIP, model_folder, model_type

if TYPE_CHECKING:
    from torch import nn

PATCHES = 12
REGIONS = (np.s_[3:6, 4:8], np.s_[6:10, 3:9], np.s_[4:, :3], np.s_[4:, 9:])
"""In patches: the lane far and near, and the road to each side."""
ROAD = np.s_[3:11, 1:11]
THING, SURROUNDINGS_SHARE = np.s_[4:11, 2:10], 0.5
"""In the patches of a crop. So much of its rim is taken off, or the weather and the street would decide."""
POOLING = 3
"""Part of the caches' keys. Raise it when an embedding changes."""


class Encoder:
    """It looks at the road ahead: a whole picture would find the same street, not the same situation."""

    def __init__(self, settings: MemorySettings) -> None:
        self._embed = _OpenClip(settings) if settings.encoder.startswith(OPEN_CLIP) else _Dino(settings)

    def embed(self, front: Picture) -> Array:
        return self._embed(front).astype(np.float16)

    def thing_key(self, crop: Picture) -> Array:
        """Of length 1."""
        key = self._embed.thing(crop)
        return np.asarray(key / max(float(np.linalg.norm(key)), 1e-12))


class _Dino:
    def __init__(self, settings: MemorySettings) -> None:
        if model_type(model := settings.encoder) != "dinov2":
            raise InputError(f"memory.encoder: '{model}' is not a DINOv2 model; for OpenCLIP, start with {OPEN_CLIP}")
        folder = model_folder(model)
        self._side_px = PATCHES * read_json(folder / "config.json")["patch_size"]

        def network() -> nn.Module:
            from tridrive.memory.networks import DinoPatches

            return DinoPatches(folder).eval()

        self._patches = graph_of(network, [np.zeros((self._side_px, self._side_px, 3), np.uint8)], settings, folder)

    def __call__(self, front: Picture) -> Array:
        """Pools each region by itself, since where a thing is decides what to do. The road's patches follow."""
        grid = self._grid(foveated(front, self._side_px))
        return np.vstack([*(grid[region].mean((0, 1)) for region in REGIONS), *grid[ROAD]])

    def thing(self, crop: Picture) -> Array:
        grid = self._grid(resize(crop, (self._side_px, self._side_px)))
        rim = np.vstack([grid[0], grid[-1], grid[1:-1, 0], grid[1:-1, -1]])
        return np.asarray(grid[THING].mean((0, 1)) - SURROUNDINGS_SHARE * rim.mean(0))

    def _grid(self, square: Picture) -> Array:
        return self._patches([square])[0].reshape(PATCHES, PATCHES, -1)


class _OpenClip:
    def __init__(self, settings: MemorySettings) -> None:
        from tridrive.memory.networks import open_clip

        self.thing = open_clip(model_folder(settings.encoder), settings)

    def __call__(self, front: Picture) -> Array:
        return self.thing(road_ahead(front, min(front.shape[:2])))[None]
