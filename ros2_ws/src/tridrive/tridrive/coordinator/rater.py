"""ScpViT with its trained weights."""

from __future__ import annotations

import torch

from tridrive.coordinator.scpvit import ScpViT, mosaic
from tridrive.core.records import Frame, View
from tridrive.core.settings import CoordinatorSettings
from tridrive.core.weights import read_card, weights_path
from tridrive.runtime.checkpoints import load_into
from tridrive.runtime.devices import device_of, inference


class ScpViTRater:
    def __init__(self, settings: CoordinatorSettings) -> None:
        self._settings, self._device = settings, device_of(settings)
        path = weights_path("coordinator", settings.weights)
        card = read_card(path, "coordinator")
        self.entropy_threshold: float = (
            card["entropy_threshold"] if settings.entropy_threshold is None else settings.entropy_threshold
        )
        self._network = ScpViT(card["width"])
        load_into(self._network, path)
        self._network.to(self._device).eval()

    def probabilities(self, frame: Frame) -> list[float]:
        with inference(self._settings):
            pixels = torch.tensor(mosaic(frame.views[View.COORDINATOR])[None], device=self._device)
            return self._network(pixels)[0].softmax(-1).tolist()
