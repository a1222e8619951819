"""Pictures to feature maps."""

from __future__ import annotations

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.config import VadConfig
from tridrive.agents.fast.layers import Holder

RESNET_CHANNELS = (512, 1024, 2048)
COMPACT_CHANNELS = (24, 48)
COMPACT_WIDTH = 24


def conv_block(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def resnet50(stages: int) -> nn.Module:
    import timm  # slow to load, and nano does without

    return timm.create_model("resnet50", features_only=True, out_indices=tuple(range(5 - stages, 5)))


class CompactBackbone(nn.Module):
    """Features at strides 4 and 8."""

    def __init__(self) -> None:
        super().__init__()
        fine, coarse = COMPACT_CHANNELS
        self.fine = nn.Sequential(conv_block(3, 12, 2), conv_block(12, fine, 2))
        self.coarse = nn.Sequential(conv_block(fine, coarse, 2), conv_block(coarse, coarse))

    def forward(self, pictures: Tensor) -> list[Tensor]:
        fine = self.fine(pictures)
        return [fine, self.coarse(fine)]


class Neck(nn.Module):
    """A feature pyramid with no norm and no activation."""

    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        channels = COMPACT_CHANNELS if config.compact else RESNET_CHANNELS[-config.resnet_stages :]
        width, kernel = (COMPACT_WIDTH, 1) if config.compact else (config.width, 3)
        self.lateral_convs = nn.ModuleList(Holder(conv=nn.Conv2d(count, width, 1)) for count in channels)
        self.fpn_convs = nn.ModuleList(
            Holder(conv=nn.Conv2d(width, width, kernel, 1 if level < len(channels) else 2, kernel // 2))
            for level in range(config.levels)
        )

    def forward(self, stages: Sequence[Tensor]) -> list[Tensor]:
        merged = [held.get_submodule("conv")(stage) for held, stage in zip(self.lateral_convs, stages, strict=True)]
        for index in range(len(merged) - 1, 0, -1):
            merged[index - 1] = merged[index - 1] + functional.interpolate(merged[index], merged[index - 1].shape[-2:])
        levels: list[Tensor] = []
        for index, held in enumerate(self.fpn_convs):
            levels.append(held.get_submodule("conv")(merged[index] if index < len(merged) else levels[-1]))
        return levels
