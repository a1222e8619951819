"""ScpViT: MobileViTv2 with SimAM in its MV2 blocks, on a mosaic of the six cameras."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import torch
from timm.layers import ConvNormAct
from timm.models.byobnet import BottleneckBlock, ByobNet
from timm.models.mobilevit import model_cfgs
from torch import Tensor, nn

from tridrive.core.camera import CAMERA_NAMES, Picture
from tridrive.core.records import Level

SIMAM_LAMBDA = 0.1  # as in SimAM's ImageNet runs


class SimAM(nn.Module):
    """Attention with no parameters (Yang et al., 2021): a pixel counts more the more it stands out."""

    def forward(self, features: Tensor) -> Tensor:
        deviation = (features - features.mean((2, 3), keepdim=True)).square()
        variance = deviation.sum((2, 3), keepdim=True) / max(features.shape[2] * features.shape[3] - 1, 1)
        return features * torch.sigmoid(deviation / (4 * (variance + SIMAM_LAMBDA)) + 0.5)


class ScpViT(nn.Module):
    def __init__(self, width: float) -> None:
        """Width 1.0 is timm's `mobilevitv2_100`."""
        super().__init__()
        full = model_cfgs["mobilevitv2_100"]
        stages = (stage if isinstance(stage, tuple) else (stage,) for stage in full.blocks)
        blocks = tuple(tuple(replace(block, c=int(block.c * width)) for block in stage) for stage in stages)
        self.backbone = ByobNet(
            replace(full, blocks=blocks, stem_chs=int(full.stem_chs * width)), num_classes=len(Level)
        )
        for block in [module for module in self.backbone.modules() if isinstance(module, BottleneckBlock)]:
            depthwise: ConvNormAct = block.conv2_kxk
            depthwise.add_module("conv", nn.Sequential(depthwise.conv, SimAM()))

    def forward(self, mosaics: Tensor) -> Tensor:
        """Logits of the three levels, from uint8 mosaics with channels last."""
        return self.backbone.forward_head(self.features(mosaics))

    def features(self, mosaics: Tensor) -> Tensor:
        return self.backbone.forward_features(mosaics.permute(0, 3, 1, 2).float() / 127.5 - 1)


def mosaic(view: Mapping[str, Picture]) -> Picture:
    """The front picture with two half-size ones beside it and three below."""
    front, *others = (view[name] for name in CAMERA_NAMES)
    return np.vstack([np.hstack([front, np.vstack(others[:2])]), np.hstack(others[2:])])
