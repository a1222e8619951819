"""From a front picture to the key of its experience."""

from __future__ import annotations

from typing import Any

import torch
from transformers import AutoModel

from tridrive.core.camera import Picture, road_ahead
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import MemorySettings
from tridrive.runtime.devices import device_of, imagenet_pixels, inference
from tridrive.runtime.hub import model_folder, quiet_transformers

PATCHES = 12


class Encoder:
    def __init__(self, settings: MemorySettings) -> None:
        quiet_transformers()
        self._settings, self._device = settings, device_of(settings)
        self._network: Any = AutoModel.from_pretrained(model_folder(settings.encoder))
        if self._network.config.model_type != "dinov2":
            raise InputError(f"memory.encoder: '{settings.encoder}' is not a DINOv2 model")
        self._network.to(self._device).eval()

    def embed(self, front: Picture) -> Array:
        """Pools the patches over the lane ahead: a whole picture would find the same street, not the same situation."""
        with inference(self._settings):
            pixels = imagenet_pixels(road_ahead(front, PATCHES * self._network.config.patch_size), self._device)
            patches: torch.Tensor = self._network(pixel_values=pixels).last_hidden_state[0, 1:]
            return patches.unflatten(0, (PATCHES, PATCHES))[1:9, 3:9].mean((0, 1)).cpu().numpy()
