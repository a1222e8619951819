"""How unlike the training frames a sheet looks.

The features are statistics of its edges and colours. ScpViT's own would not do: it learns to ignore whatever does not
change the level, and so finds most real streets as familiar as simulated ones.
"""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

LUMA_AND_CHROMA = ((0.299, 0.587, 0.114), (1.0, 0.0, -1.0), (-0.5, 1.0, -0.5))
SCALES = 3
"""Squares of 2, 4 and 8 pixels. Single pixels would tell a JPEG from a live picture."""
EDGE_STRENGTHS = (4, 8, 16, 32, 64)
FEATURES = 3 * (2 * SCALES * len(EDGE_STRENGTHS) + 2)
SHRINKAGE, FAMILIAR_SHARE = 0.02, 0.98


def appearance(sheets: Tensor) -> Tensor:
    """Batch x `FEATURES`, from sheets with channels last."""
    planes = (sheets.float() @ torch.tensor(LUMA_AND_CHROMA, device=sheets.device).T).permute(0, 3, 1, 2).contiguous()
    means = planes.mean((2, 3))
    spreads, brightness = (planes - means[..., None, None]).square().mean((2, 3)).sqrt(), means[:, :1] + 2
    features = [brightness.log(), means[:, 1:] / brightness, (spreads + 1).log()]
    for _ in range(SCALES):
        planes = functional.avg_pool2d(planes, 2)
        for steps in ((planes[..., 1:] - planes[..., :-1]).abs(), (planes[:, :, 1:] - planes[:, :, :-1]).abs()):
            features += [(steps.clamp(max=most).mean((2, 3)) / most + 1e-3).log() for most in EDGE_STRENGTHS]
    return torch.cat(features, 1)


class Domain(nn.Module):
    usual: Tensor
    whitening: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("usual", torch.zeros(FEATURES))
        self.register_buffer("whitening", torch.zeros(FEATURES, FEATURES))

    def forward(self, sheets: Tensor) -> Tensor:
        """The novelty: the Mahalanobis distance from the training frames, in units of the domain's edge."""
        return ((appearance(sheets) - self.usual) @ self.whitening).norm(dim=1)

    def fit(self, train: Tensor, held: Tensor) -> None:
        """The training frames' appearances give its shape, and held-out ones its edge, so other streets are within."""
        train, held = train.double(), held.double()
        mean, spread = train.mean(0), train.std(0) + 1e-3 * train.std(0).mean() + 1e-9
        scaled = (train - mean) / spread
        variances, axes = torch.linalg.eigh(scaled.T @ scaled / len(scaled))
        whitening = axes / (variances + SHRINKAGE).sqrt() / spread[:, None]
        edge = ((held - mean) @ whitening).norm(dim=1).quantile(FAMILIAR_SHARE).clamp(min=1e-6)
        self.usual.copy_(mean)
        self.whitening.copy_(whitening / edge)
