"""The detectors in torch. Each gives scores, classes, and boxes by their centres and sides from 0 to 1."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForObjectDetection, AutoModelForZeroShotObjectDetection, AutoProcessor

from tridrive.runtime.devices import imagenet_pixels
from tridrive.runtime.hub import quiet_transformers


class Detr(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        quiet_transformers()
        self.network: Any = AutoModelForObjectDetection.from_pretrained(folder, attn_implementation="eager")

    def forward(self, picture: Tensor) -> tuple[Tensor, ...]:
        output = self.network(pixel_values=imagenet_pixels(picture))
        return *output.logits[0].softmax(-1)[:, :-1].max(-1), output.pred_boxes[0]


class Owl(nn.Module):
    """It looks for what it was last asked."""

    queries: Tensor

    def __init__(self, folder: Path) -> None:
        super().__init__()
        quiet_transformers()
        self._processor: Any = AutoProcessor.from_pretrained(folder)
        self.network: Any = AutoModelForZeroShotObjectDetection.from_pretrained(folder, attn_implementation="eager")
        self.register_buffer("queries", torch.zeros(0))

    @torch.no_grad()
    def ask(self, names: Sequence[str]) -> Owl:
        texts = [f"a photo of a {re.sub(r'^(an?|the) ', '', words)}" for words in names]
        longest = self.network.config.text_config.max_position_embeddings
        given = self._processor.tokenizer(
            texts, padding="max_length", truncation=True, max_length=longest, return_tensors="pt"
        ).to(self.network.device)
        clip = self.network.owlvit if hasattr(self.network, "owlvit") else self.network.owlv2
        self.queries = clip.text_projection(clip.text_model(**given).pooler_output)[None]
        return self

    def forward(self, square: Tensor) -> tuple[Tensor, ...]:
        scaling = self._processor.image_processor
        mean, spread = (torch.tensor(one, device=square.device) for one in (scaling.image_mean, scaling.image_std))
        grid = self.network.image_embedder(((square.float() / 255 - mean) / spread).permute(2, 0, 1)[None])[0]
        logits = self.network.class_predictor(grid.flatten(1, 2), self.queries)[0]
        return *logits[0].sigmoid().max(-1), self.network.box_predictor(grid.flatten(1, 2), grid)[0]
