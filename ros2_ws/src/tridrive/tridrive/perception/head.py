"""The small trained network over the encoder's features. It is shallow, so as not to learn the simulator's look."""

from __future__ import annotations

from torch import Tensor, nn
from torch.nn import functional

from tridrive.perception import outputs
from tridrive.perception.encoder import FEATURES

WIDTH, MIXERS = 192, 2


class _Mixer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.neighbours = nn.Conv2d(WIDTH, WIDTH, 3, padding=1, groups=WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, patches: Tensor) -> Tensor:
        mixed = self.norm(patches + self.neighbours(patches.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        return patches + self.narrow(functional.relu(self.widen(mixed)))


class Head(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reduce, self.answer = nn.Linear(FEATURES, WIDTH), nn.Linear(WIDTH, outputs.COUNT)
        self.mixers = nn.ModuleList(_Mixer() for _ in range(MIXERS))

    def forward(self, features: Tensor, inside: Tensor | float = 1.0) -> Tensor:
        """Batch x rows x columns x channels. `inside` is zero between windows that lie side by side."""
        patches = self.reduce(features)
        for mixer in self.mixers:
            patches = mixer(patches * inside)
        return self.answer(patches)
