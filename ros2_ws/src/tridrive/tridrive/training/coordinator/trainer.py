"""`tridrive train coordinator`: the paper's recipe, with the factors and the counts as further losses."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor
from torch.nn import functional

from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.figures import Figures
from tridrive.coordinator.scpvit import ScpViT
from tridrive.coordinator.trained import load_weights
from tridrive.core.geometry import Array
from tridrive.core.records import Level
from tridrive.core.weights import FILE_NAMES
from tridrive.report.terminal import say
from tridrive.runtime.checkpoints import save_weights
from tridrive.runtime.devices import device_of
from tridrive.training.coordinator.calibration import calibrated, fit_domain
from tridrive.training.coordinator.frames import prepare, varied
from tridrive.training.loop import Job, Loop, accelerator_on
from tridrive.training.store import Record

LEARNING_RATE, WEIGHT_DECAY = 2e-3, 0.05


def train(job: Job) -> Figures:
    frames, weights = prepare(job.data, job.profile, job.out), job.profile.labels.factor_weights
    thresholds = Thresholds.fit(frames.train.scores(weights))

    def level_of(bands: Array) -> int:
        return list(Level).index(thresholds.level(Factors.of_bands(bands.tolist()).score(weights)))

    levels = list(map(level_of, frames.train.bands))
    for index, level in enumerate(Level):
        if index not in levels:
            say(f"Warning: no training frame is of {level} complexity, as too many scores tie; add other scenes")
    card: dict[str, Any] = {
        **job.origin,
        "domain": frames.domain,
        "data": {"train_frames": len(levels), "validation_frames": len(frames.validation.numbers)},
        "backbone": job.backbone,
        "width": job.width,
        "factor_weights": list(weights),
        "score_thresholds": asdict(thresholds),
    }
    device, network = device_of(job.profile.coordinator), ScpViT(card)
    card["parameters"] = sum(value.numel() for value in network.parameters())
    if job.init:
        load_weights(network, job.init)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        chosen = rng.integers(len(levels), size=job.batch)
        records = [varied(record, rng) for record in frames.store.read(frames.train.numbers[chosen])]
        return _losses(network, records, [level_of(record["bands"]) for record in records])

    decayed, free = ([value for value in network.parameters() if (value.ndim > 1) == kind] for kind in (True, False))
    groups = [{"params": decayed, "weight_decay": WEIGHT_DECAY}, {"params": free, "weight_decay": 0.0}]
    loop = Loop("coordinator", job, frames.key, accelerator_on(device))
    loop.run(network, torch.optim.AdamW(groups, LEARNING_RATE, fused=True), losses)
    fit_domain(network, frames)
    card = calibrated(network, card, frames)
    figures: Figures = card["figures"]
    loop.curves.add({f"validation/{name}": value for name, value in figures.items() if value is not None}, job.steps)
    save_weights(job.out / FILE_NAMES["coordinator"], "coordinator", network.state_dict(), card)
    return figures


def _losses(network: ScpViT, records: list[Record], levels: list[int]) -> dict[str, Tensor]:
    def tensor(arrays: ArrayLike) -> Tensor:
        return torch.tensor(np.array(arrays), device=network.place.device)

    output = network(tensor([record["sheet"] for record in records]))
    bands = np.array([record["bands"] for record in records], int).T
    parts = {
        "level": functional.cross_entropy(output.level_logits, tensor(levels)),
        "factors": 0.5 * torch.stack(list(map(functional.cross_entropy, output.factor_logits, tensor(bands)))).sum(),
    }
    if boxed := [index for index, record in enumerate(records) if "counts" in record]:
        counts, found = tensor([records[index]["counts"] for index in boxed]).float(), output.log_counts[boxed]
        deviance = found.exp() - counts * found - (counts - counts.xlogy(counts))
        parts["counts"] = 0.4 * deviance.sum() / len(records)
    return parts
