"""From a front picture, or the crop of a thing, to the key of its experience."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel

from tridrive.core.camera import Picture, foveated, resize, road_ahead
from tridrive.core.errors import InputError
from tridrive.core.files import read_json
from tridrive.core.geometry import Array
from tridrive.core.settings import MemorySettings
from tridrive.runtime.devices import device_of, imagenet_pixels, inference
from tridrive.runtime.hub import OPEN_CLIP, OPEN_CLIP_WEIGHTS, model_folder, quiet_transformers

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
        kind = _OpenClip if settings.encoder.startswith(OPEN_CLIP) else _Dino
        self._settings, self._embed = settings, kind(settings.encoder, device_of(settings))

    def embed(self, front: Picture) -> Array:
        with inference(self._settings):
            return self._embed(front).half().cpu().numpy()

    def thing_key(self, crop: Picture) -> Array:
        """Of length 1."""
        with inference(self._settings):
            return functional.normalize(self._embed.thing(crop).float(), dim=0).cpu().numpy()


class _Dino:
    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        self._network: Any = AutoModel.from_pretrained(model_folder(model))
        if self._network.config.model_type != "dinov2":
            raise InputError(f"memory.encoder: '{model}' is not a DINOv2 model; for OpenCLIP, start with {OPEN_CLIP}")
        self._network.to(device).eval()
        self._side_px = PATCHES * self._network.config.patch_size

    def __call__(self, front: Picture) -> Tensor:
        """Pools each region by itself, since where a thing is decides what to do. The road's patches follow."""
        grid = self._grid(foveated(front, self._side_px))
        return torch.cat([torch.stack([grid[region].mean((0, 1)) for region in REGIONS]), grid[ROAD].flatten(0, 1)])

    def thing(self, crop: Picture) -> Tensor:
        grid = self._grid(resize(crop, (self._side_px, self._side_px)))
        rim = torch.cat([grid[0], grid[-1], grid[1:-1, 0], grid[1:-1, -1]])
        return grid[THING].mean((0, 1)) - SURROUNDINGS_SHARE * rim.mean(0)

    def _grid(self, square: Picture) -> Tensor:
        patches = self._network(pixel_values=imagenet_pixels(square, self._network.device)).last_hidden_state[0, 1:]
        return patches.unflatten(0, (PATCHES, PATCHES))


class _OpenClip:
    def __init__(self, model: str, device: torch.device) -> None:
        if find_spec("open_clip") is None:
            raise InputError("memory.encoder: OpenCLIP needs `pip install 'tridrive[clip]'`")
        from open_clip import create_model_from_pretrained

        folder = model_folder(model)
        read_json(folder / "open_clip_config.json")
        if not (folder / OPEN_CLIP_WEIGHTS).is_file():
            raise InputError(f"{folder}: has no {OPEN_CLIP_WEIGHTS}")
        network, self._prepare = create_model_from_pretrained(f"local-dir:{folder}", device=device)
        self._network, self._device = network.visual.eval(), device

    def __call__(self, front: Picture) -> Tensor:
        return self.thing(road_ahead(front, min(front.shape[:2])))[None]

    def thing(self, crop: Picture) -> Tensor:
        return self._network(self._prepare(Image.fromarray(crop))[None].to(self._device))[0]
