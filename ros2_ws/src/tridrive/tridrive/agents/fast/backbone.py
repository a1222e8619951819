"""Pictures to feature maps."""

from __future__ import annotations

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.config import VadConfig
from tridrive.agents.fast.layers import Holder

RESNET_CHANNELS = (512, 1024, 2048)


def resnet50(stages: int) -> nn.Module:
    import timm  # slow to load, and nano does without

    return timm.create_model("resnet50", features_only=True, out_indices=tuple(range(5 - stages, 5)))


class Neck(nn.Module):
    """A feature pyramid with no norm and no activation."""

    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        channels, width = RESNET_CHANNELS[-config.resnet_stages :], config.width
        self.lateral_convs = nn.ModuleList(Holder(conv=nn.Conv2d(count, width, 1)) for count in channels)
        self.fpn_convs = nn.ModuleList(
            Holder(conv=nn.Conv2d(width, width, 3, 1 if level < len(channels) else 2, 1))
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
