"""Muon (Jordan et al., 2024) for weight matrices, and Adam for the rest.

The versions in torch and timm orthogonalise in bfloat16, which most processors only emulate.
"""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor

MIN_SIDE = 16
MOMENTUM = 0.95
_QUINTIC = (3.4445, -4.7750, 2.0315)


def orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps bring all its singular values near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = wide @ wide.T
        wide = torch.addmm(
            wide, torch.addmm(gram, gram, gram, beta=_QUINTIC[1], alpha=_QUINTIC[2]), wide, beta=_QUINTIC[0]
        )
    return wide.T if tall else wide


class Muon(torch.optim.AdamW):
    """A matrix's update is scaled to the size of Adam's, so that one learning rate serves both."""

    def __init__(self, parameters: Iterable[Tensor], learning_rate: float, weight_decay: float) -> None:
        groups: dict[bool, list[Tensor]] = {False: [], True: []}
        for value in parameters:
            groups[value.ndim > 1 and min(len(value), value[0].numel()) >= MIN_SIDE].append(value)
        super().__init__(
            [{"params": groups[False], "weight_decay": 0.0}, {"params": groups[True], "weight_decay": weight_decay}],
            learning_rate,
            betas=(0.9, 0.98),
            foreach=True,
        )

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        group = self.param_groups[1]
        for value in group["params"]:
            if value.grad is None:
                continue
            momentum = self.state[value].setdefault("momentum", torch.zeros_like(value))
            self.state[value].setdefault("step", torch.zeros(()))  # Adam expects one when it loads a state
            update = value.grad.lerp(momentum.lerp_(value.grad, 1 - MOMENTUM), MOMENTUM).flatten(1)
            value.mul_(1 - group["lr"] * group["weight_decay"])
            value.sub_(orthogonalised(update).reshape(value.shape), alpha=group["lr"] * 0.2 * max(update.shape) ** 0.5)
            value.grad = None  # so that Adam leaves it alone
        super().step()
