"""ScpViT's backbone, MobileViTv2 with SimAM in its MV2 blocks, and the others of the paper's Table 2."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import timm
import torch
from timm.layers import ConvNormAct
from timm.models.byobnet import BottleneckBlock, ByobNet
from timm.models.mobilevit import model_cfgs
from torch import Tensor, nn

from tridrive.core.views import SHEET_SIZE

SIMAM_LAMBDA = 0.1  # as in SimAM's ImageNet runs
VIT_STAGES = 4
FOLD = 2
"""Squares of this many pixels become channels. That keeps every pixel, at a quarter of the cost."""
_SIZE = (SHEET_SIZE[1] // FOLD, SHEET_SIZE[0] // FOLD)
_INPUT = {"in_chans": 3 * FOLD**2, "num_classes": 0}
_TIMM_NAMES = {
    "mobilenetv1": "mobilenetv1_100",
    "mobilenetv2": "mobilenetv2_100",
    "mobilenetv3": "mobilenetv3_small_100",
    "mobilevitv1": "mobilevit_xs",
}
"""timm's models that are nearest to the paper's in size."""


def pooled(features: Tensor) -> Tensor:
    """Each channel's mean. A plain `mean` gives gradients with channels first, which halves the speed of training."""
    return features.permute(0, 2, 3, 1).sum((1, 2)) / (features.shape[2] * features.shape[3])


class SimAM(nn.Module):
    """Attention with no parameters (Yang et al., 2021): a pixel counts more the more it stands out."""

    def forward(self, features: Tensor) -> Tensor:
        centred, pixels = features + (-pooled(features))[..., None, None], features.shape[2] * features.shape[3]
        deviation = centred * centred
        variance = pooled(deviation) * (pixels / max(pixels - 1, 1))
        return features * torch.sigmoid(deviation * (0.25 / (variance + SIMAM_LAMBDA))[..., None, None] + 0.5)


class Backbone(nn.Module):
    def __init__(self, name: str, width: float) -> None:
        """Only scpvit and mobilevitv2 have a width. At 1.0 they are timm's `mobilevitv2_100`."""
        super().__init__()
        self.model: Any = _model(name, width)
        self._stages = VIT_STAGES if name == "vit" else None

    def forward(self, sheets: Tensor) -> list[Tensor]:
        """A map of features from each stage. The sheets are uint8, with channels last."""
        squares = sheets.reshape(-1, _SIZE[0], FOLD, _SIZE[1], FOLD, 3).permute(0, 1, 3, 5, 2, 4)
        folded = squares.flatten(3).permute(0, 3, 1, 2).float() / 127.5 - 1
        return self.model.forward_intermediates(folded, self._stages, intermediates_only=True)


def _model(name: str, width: float) -> nn.Module:
    if name == "vit":
        return timm.create_model("vit_tiny_patch16_224", img_size=_SIZE, patch_size=16 // FOLD, **_INPUT)
    if name in _TIMM_NAMES:
        return timm.create_model(_TIMM_NAMES[name], **_INPUT)
    full = model_cfgs["mobilevitv2_100"]
    stages = (stage if isinstance(stage, tuple) else (stage,) for stage in full.blocks)
    blocks = tuple(tuple(replace(block, c=int(block.c * width)) for block in stage) for stage in stages)
    model = ByobNet(replace(full, blocks=blocks, stem_chs=int(full.stem_chs * width)), **_INPUT)
    for block in [module for module in model.modules() if isinstance(module, BottleneckBlock) and name == "scpvit"]:
        depthwise: ConvNormAct = block.conv2_kxk
        depthwise.add_module("conv", nn.Sequential(depthwise.conv, SimAM()))
    return model
