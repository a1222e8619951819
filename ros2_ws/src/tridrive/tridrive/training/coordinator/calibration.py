"""What is fitted once ScpViT has learnt: its temperature, its gates, and the edge of its domain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.progress import track
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax
from torch import Tensor

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.domain import appearance
from tridrive.coordinator.figures import Truth, rating_figures
from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.scpvit import ScpViT
from tridrive.coordinator.trained import load_network
from tridrive.core.geometry import Array
from tridrive.core.records import Level
from tridrive.core.settings import Profile
from tridrive.core.weights import FILE_NAMES
from tridrive.runtime.checkpoints import save_weights
from tridrive.runtime.devices import device_of
from tridrive.training.coordinator.frames import Frames, prepare
from tridrive.training.store import FrameStore

BATCH = 16
FALLBACK_SHARES = (0.10, 0.20)
DOMAIN_FRAMES = 4000


def calibrate(weights: Path, data: Path, profile: Profile, out: Path) -> dict[str, Any]:
    """Writes the weights anew, and returns their card. Their domain stays what they were trained on."""
    network, card = load_network(weights)
    frames = prepare(data, profile, out, with_train=False)
    card = calibrated(network.to(device_of(profile.coordinator)), card, frames)
    save_weights(out / FILE_NAMES["coordinator"], "coordinator", network.state_dict(), card)
    return card


def calibrated(network: ScpViT, card: Mapping[str, Any], frames: Frames) -> dict[str, Any]:
    """The card, with a temperature, gates and figures from the validation frames."""
    held, thresholds = frames.validation, Thresholds(**card["score_thresholds"])
    truths = [Truth(thresholds.level(score), score) for score in held.scores(card["factor_weights"])]
    logits, novelties = _outputs(network, frames.store, held.numbers)
    temperature = fit_temperature(logits, np.array([list(Level).index(truth.level) for truth in truths]))
    ratings = [
        Rating(tuple(row), novelty=novelty)
        for row, novelty in zip(softmax(logits / temperature, 1).tolist(), novelties.tolist(), strict=True)
    ]
    wrong = np.array([rating.level != truth.level for rating, truth in zip(ratings, truths, strict=True)])
    gates = Gates(*fallback_gates(ratings, wrong))
    return {
        **card,
        "calibrated_on": {"domain": frames.domain, "frames": len(truths)},
        "temperature": temperature,
        "gates": asdict(gates),
        "figures": rating_figures(ratings, truths, gates),
    }


def fit_temperature(logits: Array, levels: Array) -> float:
    def surprise(log_temperature: float) -> float:
        return float(-log_softmax(logits / np.exp(log_temperature), 1)[np.arange(len(levels)), levels].mean())

    return round(float(np.exp(minimize_scalar(surprise, bounds=(-1.5, 2.5), method="bounded").x)), 4)


def fallback_gates(ratings: Sequence[Rating], wrong: Array) -> tuple[float, float]:
    """The entropy and the confidence with the widest gap in error rate, of those that 10 to 20% of frames fall back by.

    Where ties allow no such share, they are those that come nearest.
    """
    entropies, confidences = np.array([(rating.entropy, rating.confidence) for rating in ratings]).T
    least, most = FALLBACK_SHARES
    shares = np.linspace(0.0, most, 21)

    def merit(gates: tuple[float, float]) -> tuple[float, float]:
        doubted = (entropies > gates[0]) | (confidences < gates[1])
        gap = wrong[doubted].mean() - wrong[~doubted].mean() if 0 < doubted.mean() < 1 else -1.0
        return -max(least - doubted.mean(), doubted.mean() - most, 0.0), gap

    candidates = product(np.quantile(entropies, 1 - shares).tolist(), [0.0, *np.quantile(confidences, shares).tolist()])
    return max(candidates, key=merit)


def fit_domain(network: ScpViT, frames: Frames) -> None:
    def appearances(numbers: Array) -> Tensor:
        spread_out = numbers[:: -(-len(numbers) // DOMAIN_FRAMES)]
        return torch.cat([appearance(sheets) for sheets in _batches(frames.store, spread_out)])

    network.domain.fit(appearances(frames.train.numbers), appearances(frames.validation.numbers))


@torch.no_grad()
def _outputs(network: ScpViT, store: FrameStore, numbers: Array) -> list[Array]:
    """The levels' logits and the novelties."""
    batches, device = [], network.place.device
    for sheets in _batches(store, numbers):
        batches.append((network(sheets.to(device)).level_logits, network.domain(sheets.to(device))))
    return [torch.cat(column).cpu().numpy() for column in zip(*batches, strict=True)]


def _batches(store: FrameStore, numbers: Array) -> Iterator[Tensor]:
    for first in track(range(0, len(numbers), BATCH), "Rating frames", transient=True):
        records = store.read(numbers[first : first + BATCH])
        yield torch.tensor(np.array([one["sheet"] for one in records]))
