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
from torch.nn import functional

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


class SimAM(nn.Module):
    """Attention with no parameters (Yang et al., 2021): a pixel counts more the more it stands out."""

    def forward(self, features: Tensor) -> Tensor:
        deviation = (features - features.mean((2, 3), keepdim=True)).square()
        variance = deviation.sum((2, 3), keepdim=True) / max(features.shape[2] * features.shape[3] - 1, 1)
        return features * torch.sigmoid(deviation / (4 * (variance + SIMAM_LAMBDA)) + 0.5)


class Backbone(nn.Module):
    def __init__(self, name: str, width: float) -> None:
        """Only scpvit and mobilevitv2 have a width. At 1.0 they are timm's `mobilevitv2_100`."""
        super().__init__()
        self.model: Any = _model(name, width)
        self._stages = VIT_STAGES if name == "vit" else None

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """A map of features from each stage."""
        folded = functional.pixel_unshuffle(pixels, FOLD).contiguous(memory_format=torch.channels_last)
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
