"""How wrong the head is about a batch from the shelf."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tridrive.core.geometry import Array
from tridrive.perception import outputs
from tridrive.perception.head import Head
from tridrive.perception.surfaces import Surface
from tridrive.training.perception.shelf import LEVELS

DROPPED = 0.15
"""The share of the features that is hidden from each slice, so that none is relied on alone."""
PAINT_WEIGHT = 2.5
NEAR_HORIZON = 6.0
"""In patches. Lower down, nothing shows where the horizon is."""
_MEASURE_WEIGHTS = torch.tensor([2.0, 3.0, 1.5, 2.0, 2.0, 0.0, 0.5, 0.5, 0.7, 0.7])


def head_losses(
    head: Head, batches: Sequence[Array], precision: torch.dtype, rng: np.random.Generator
) -> dict[str, Tensor]:
    device, said = head.reduce.weight.device, []

    def field(batch: Array, name: str) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(batch[name].swapaxes(1, 2))).to(device)

    for batch in batches:
        features = field(batch, "features").to(precision)
        kept = torch.tensor(rng.random((len(batch), 1, 1, features.shape[-1])) > DROPPED).to(features)
        features *= kept / (LEVELS * (1 - DROPPED))
        with torch.autocast(device.type, precision, precision != torch.float32):
            said.append(head(features, field(batch, "inside")[..., None]).flatten(0, 2))
    names = ("measures", "conditions", "weights", "surfaces", "classes")
    measures, conditions, weights, surfaces, classes = (
        torch.cat([field(batch, name).flatten(0, 2) for batch in batches]).float() for name in names
    )
    answers = torch.cat(said).float()
    shown, sure = classes > 0, classes >= 0
    # A patch is to be only as sure of a thing as its vote is good, so that stray votes make no things of their own.
    errors = _errors(answers[:, : outputs.DROP].detach(), measures[:, : outputs.DROP])
    worth = shown * (1.2 - errors[:, outputs.MIDDLE].sum(1) - 1.2 * errors[:, outputs.RANGE]).clamp(0.1, 1)
    presence = functional.binary_cross_entropy_with_logits(answers[:, outputs.PRESENCE], worth, reduction="none")
    logits = answers[:, outputs.SURFACES].reshape(-1, len(Surface)).T.contiguous()
    shares = surfaces.reshape(-1, len(Surface)).T / 255
    shares[Surface.WHITE : Surface.YELLOW + 1] *= PAINT_WEIGHT
    drops = measures[:, outputs.DROP].where(measures[:, outputs.DROP] < NEAR_HORIZON, torch.nan)
    return {
        "presence": 12 * (presence * sure * weights.sqrt()).mean(),
        "surfaces": -4 * (shares * logits.log_softmax(0)).sum() / shares.sum().clamp(min=1),
        "horizon": _errors(answers[:, outputs.DROP], drops).sum() / drops.isfinite().sum().clamp(min=1),
        "conditions": _errors(answers[:, outputs.CONDITIONS].sigmoid(), conditions).mean(),
        **_thing_losses(answers[shown], measures[shown], classes[shown].long() - 1, weights[shown]),
    }


def _errors(said: Tensor, true: Tensor) -> Tensor:
    """Zero where the truth is not known."""
    return (said - true.nan_to_num()).abs() * true.isfinite()


def _thing_losses(answers: Tensor, measures: Tensor, classes: Tensor, weights: Tensor) -> dict[str, Tensor]:
    weights = weights / weights.sum().clamp(min=1)
    errors = _errors(answers[:, : outputs.DROP], measures[:, : outputs.DROP])
    range_errors, is_ranged = errors[:, outputs.RANGE], measures[:, outputs.RANGE].isfinite()
    doubts = answers[:, outputs.RANGE_DOUBT]
    return {
        "class": functional.cross_entropy(answers[:, outputs.CLASS], classes, reduction="none") @ weights,
        "box": errors @ _MEASURE_WEIGHTS.to(errors) @ weights,
        "range": 5 * range_errors @ weights,
        "doubt": 0.1 * ((range_errors.detach() * (-doubts).exp() + doubts) * is_ranged) @ weights,
    }
