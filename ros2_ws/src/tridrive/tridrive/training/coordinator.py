"""Trains ScpViT on Eq. 1's levels, and picks the entropy above which it falls back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.routing import entropy_nats
from tridrive.coordinator.scpvit import ScpViT, mosaic
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.geometry import Array
from tridrive.core.records import Level
from tridrive.core.views import COORDINATOR_FRONT_SIZE, coordinator_view
from tridrive.core.weights import FILE_NAMES
from tridrive.data.clips.reader import Sample
from tridrive.runtime.checkpoints import load_into, save_weights
from tridrive.training.cache import cached
from tridrive.training.loop import Job, optimise

WIDTH = 0.25
BATCH = 24
MAX_BANDS = 4
LEARNING_RATE = 3e-3
FALLBACK_SHARES = np.linspace(0.10, 0.20, 11)


def _mosaic_of(sample: Sample) -> Array:
    return mosaic(coordinator_view({name: sample.picture(name) for name in CAMERA_NAMES}))


def train(job: Job) -> dict[str, float]:
    thresholds = Thresholds.fit([sample.label.factors.score() for sample in job.dataset.train])

    def prepared(samples: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        what = f"mosaics {COORDINATOR_FRONT_SIZE}"
        mosaics = cached(job.dataset, what, samples, _mosaic_of)
        levels = [list(Level).index(thresholds.level(sample.label.factors.score())) for sample in samples]
        return torch.from_numpy(mosaics), torch.tensor(levels)

    mosaics, levels = prepared(job.dataset.train)
    for index, level in enumerate(Level):
        if not (levels == index).any():
            print(f"Warning: no training frame is of {level} complexity, so it cannot be learnt; collect more routes")
    network = ScpViT(WIDTH)
    if job.init:
        load_into(network, job.init)
    # Three classes say little about why a scene is hard. Learning each factor too, with a head that is
    # dropped afterwards, gets much further in the same minutes.
    factors = torch.tensor([sample.label.factors.indices() for sample in job.dataset.train])
    bands = torch.stack([column.unique(return_inverse=True)[1] for column in factors.T], 1)
    factor_head = nn.Linear(network.backbone.num_features, MAX_BANDS * bands.shape[1])

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        indices = rng.integers(len(levels), size=BATCH)
        batch = mosaics[indices].flip(2) if rng.random() < 0.5 else mosaics[indices]
        features = network.features(batch)
        factor_logits = factor_head(features.mean((2, 3))).unflatten(1, (MAX_BANDS, -1))
        return {
            "level": functional.cross_entropy(network.backbone.forward_head(features), levels[indices]),
            "factors": 3 * functional.cross_entropy(factor_logits, bands[indices]),
        }

    optimise("coordinator", job, nn.ModuleList([network, factor_head]), LEARNING_RATE, losses)
    held_mosaics, held_levels = prepared(job.dataset.validation)
    with torch.inference_mode():
        probabilities = torch.cat([network(batch).softmax(-1) for batch in held_mosaics.split(BATCH)]).numpy()
    truth = held_levels.numpy()
    wrong, entropies = probabilities.argmax(1) != truth, np.array([entropy_nats(row.tolist()) for row in probabilities])
    threshold = fallback_threshold(entropies, wrong)
    figures = {
        "accuracy": 1 - wrong.mean(),
        "balanced_accuracy": np.mean([1 - wrong[truth == index].mean() for index in np.unique(truth)]),
        "fallback_share": (entropies > threshold).mean(),
        "errors_caught_by_fallback": wrong[entropies > threshold].sum() / max(wrong.sum(), 1),
        **{f"train_share_{level}": (levels.numpy() == index).mean() for index, level in enumerate(Level)},
    }
    figures = {name: round(float(value), 3) for name, value in figures.items()}
    card = job.card(width=WIDTH, score_thresholds=asdict(thresholds), entropy_threshold=threshold, figures=figures)
    save_weights(job.out / FILE_NAMES["coordinator"], "coordinator", network.state_dict(), card)
    return figures


def fallback_threshold(entropies: Array, wrong: Array) -> float:
    """The entropy that best separates wrong from right predictions, with 10 to 20% of frames above it."""

    def error_gap(threshold: float) -> float:
        above = entropies > threshold
        return float(wrong[above].mean() - wrong[~above].mean()) if above.any() else -1.0

    return float(max(np.quantile(entropies, 1 - FALLBACK_SHARES), key=error_gap))
