"""Chooses what the connector's adapter passes on from a picture, before the language model learns anything.

A small probe stands in for the language model, and learns from a frame hundreds of times faster.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn import functional

from tridrive.core.geometry import Array
from tridrive.core.records import SITUATIONS, Command, PathAction, SpeedAction
from tridrive.data.demonstrations import Demonstration
from tridrive.vlm.compact.engine import LORA_SCALE

EPOCHS, BATCH, LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 12, 64, 2e-3, 0.5, 0.3
PATCH_WIDTH, HIDDEN, SPEEDS_MPS, STATISTICS_FRAMES = 48, 256, 11, 256
_CLASSES = (tuple(SpeedAction), tuple(PathAction), SITUATIONS)


class _Probe(nn.Module):
    """One projection serves every patch, since a weight for each place would learn the training streets by heart."""

    def __init__(self, sample: Tensor, rank: int) -> None:
        super().__init__()
        _, tokens, patches, width = sample.shape
        self.mean, self.spread = sample.mean((0, 1, 2)), sample.std((0, 1, 2)) + 1e-3
        self.patch, self.token = nn.Linear(width, PATCH_WIDTH, False), nn.Linear(patches * PATCH_WIDTH, rank, False)
        self.mix, self.place = (
            nn.Sequential(nn.Linear(rank, rank), nn.GELU(), nn.Dropout(DROPOUT)),
            nn.Linear(rank, tokens),
        )
        self.head = nn.Sequential(
            nn.LazyLinear(HIDDEN),
            nn.GELU(),
            nn.Dropout(DROPOUT),
            nn.Linear(HIDDEN, HIDDEN),
            nn.GELU(),
            nn.Linear(HIDDEN, sum(map(len, _CLASSES)) + 6),
        )

    def patch_matrix(self) -> Tensor:
        """On raw features. An adapter has no bias, so it is made blind to their mean."""
        weight, centre = self.patch.weight, functional.normalize(self.mean / self.spread, dim=0)
        return (weight - torch.outer(weight @ centre, centre)) / self.spread

    def forward(self, squares: Tensor, frames: Sequence[Demonstration]) -> Tensor:
        """Its loss."""
        tokens = self.token(functional.dropout(squares @ self.patch_matrix().T, DROPOUT).flatten(2))
        states, moves = (
            torch.tensor(np.array([part(one) for one in frames]), device=squares.device).float()
            for part in (_state, _moves)
        )
        *logits, moved = self.head(torch.cat([self.mix(tokens).flatten(1), states], 1)).split(
            [*map(len, _CLASSES), 6], 1
        )
        named = [(one.decision.speed, one.decision.path, one.situation) for one in frames]
        truths = torch.tensor(
            [[names.index(name) for names, name in zip(_CLASSES, row, strict=True)] for row in named],
            device=squares.device,
        )
        # The language model knows only distances between tokens, so each must say where in the picture it is.
        places = functional.log_softmax(self.place(tokens), 2).diagonal(dim1=1, dim2=2)
        losses = [functional.cross_entropy(one, truth) for one, truth in zip(logits, truths.T, strict=True)]
        return (
            torch.stack(losses).sum() + functional.smooth_l1_loss(moved.float(), moves, beta=0.2) - 0.2 * places.mean()
        )


def _state(frame: Demonstration) -> Array:
    speed = np.arange(SPEEDS_MPS) == np.minimum(np.round(frame.ego.speed_mps), SPEEDS_MPS - 1)
    return 2 * np.array(
        [*speed, *(frame.command == one for one in Command), *np.clip(np.array(frame.target_m) / 20, -2, 2)]
    )


def _moves(frame: Demonstration) -> Array:
    return np.ravel(frame.trajectory.at([1, 2, 3]) * [0.2, 0.5])


def fit_connector(
    connector: Any,
    frames: Sequence[Demonstration],
    features: Callable[[Demonstration], Array],
    autocast: torch.autocast,
) -> None:
    """Sets the first half of its LoRA, and a second half that speaks as loudly as the pretrained connector."""
    layer, rng = connector.modality_projection.proj, np.random.default_rng(0)
    down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight

    def squares(chosen: Sequence[Demonstration]) -> Tensor:
        raw = torch.from_numpy(np.stack([features(one) for one in chosen])).to(down.device)
        return (
            torch.as_tensor(connector.pixel_shuffle(raw, connector.scale_factor))
            .unflatten(2, (-1, raw.shape[2]))
            .float()
        )

    sample, steps = squares(frames[:STATISTICS_FRAMES]), -(-EPOCHS * len(frames) // BATCH)
    (probe := _Probe(sample, len(down)).to(down.device))(sample[:1], frames[:1])  # which sizes its lazy layer
    optimiser = torch.optim.AdamW(probe.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    for step in track(range(steps), "Fitting the connector", transient=True):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(10 * (step + 1) / steps, 1 - step / steps)
        chosen = [frames[index] for index in rng.integers(len(frames), size=min(BATCH, len(frames))).tolist()]
        with autocast:
            loss = probe(squares(chosen), chosen)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    with torch.no_grad():
        matrix, flat = (
            (probe.token.weight.unflatten(1, (-1, PATCH_WIDTH)) @ probe.patch_matrix()).flatten(1),
            sample.flatten(2),
        )
        down.copy_(matrix / (flat @ matrix.T).std())
        loudness = (flat @ layer.weight.float().T).std()
        up.copy_(nn.init.orthogonal_(torch.empty_like(up)) * loudness * (len(up) / len(down)) ** 0.5 / LORA_SCALE)
