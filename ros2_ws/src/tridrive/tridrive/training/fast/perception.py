"""VAD's detection, motion and map losses, after Hungarian matching."""

from __future__ import annotations

import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn import functional
from torchvision.ops import sigmoid_focal_loss

from tridrive.agents.fast.config import VadConfig
from tridrive.agents.fast.head import Scene
from tridrive.agents.fast.layers import to_metres, to_units
from tridrive.training.fast.targets import Targets

Pairs = tuple[Tensor, Tensor, Tensor]
"""Sample, query and target."""

# The weights of VAD's end-to-end training. Matching uses the same ones.
CLASS_WEIGHT = 2.0
BOX_WEIGHT = 0.25
MAP_POINTS_WEIGHT = 1.0
MAP_DIRECTION_WEIGHT = 0.005
MOTION_WEIGHT = 0.2
FOCAL_ALPHA = 0.25


def perception_losses(scene: Scene, targets: Targets, config: VadConfig) -> dict[str, Tensor]:
    """Detection and map losses are summed over the decoder's layers. Frames without such labels are left out."""
    losses: dict[str, Tensor] = {}
    for layer in range(config.layers):
        parts: dict[str, Tensor] = {}
        if targets.labelled[:, 0].any():
            pairs, parts = _detection(scene.object_logits[layer].float(), scene.boxes[layer].float(), targets)
            parts |= _motion(scene, targets, pairs) if layer == config.layers - 1 else {}
        if targets.labelled[:, 1].any():
            parts |= _map(scene.map_logits[layer].float(), scene.map_points[layer].float(), targets, config)
        losses |= {name: losses.get(name, 0) + value for name, value in parts.items()}
    return losses


@torch.no_grad()
def match(logits: Tensor, classes: Tensor, distances: Tensor) -> Pairs:
    """The cheapest one-to-one assignment. `distances` are batch x queries x targets."""
    as_present, as_absent = (
        sigmoid_focal_loss(logits, torch.full_like(logits, truth), FOCAL_ALPHA) for truth in (1.0, 0.0)
    )
    class_costs = (as_present - as_absent).take_along_dim(classes.clamp(min=0)[:, None], 2)
    costs, pairs = (CLASS_WEIGHT * class_costs + distances).nan_to_num(1e9).cpu().numpy(), []
    for sample, count in enumerate((classes >= 0).sum(1).tolist()):
        pairs += [(sample, *pair) for pair in zip(*linear_sum_assignment(costs[sample, :, :count]), strict=True)]
    samples, queries, matched = torch.tensor(pairs, dtype=torch.long, device=logits.device).reshape(-1, 3).T
    return samples, queries, matched


def _class_loss(logits: Tensor, classes: Tensor, pairs: Pairs, labelled: Tensor) -> Tensor:
    samples, queries, matched = pairs
    wanted = torch.zeros_like(logits)
    wanted[samples, queries, classes[samples, matched]] = 1.0
    return CLASS_WEIGHT * sigmoid_focal_loss(logits, wanted, FOCAL_ALPHA)[labelled].sum() / max(len(samples), 1)


def _detection(logits: Tensor, boxes: Tensor, targets: Targets) -> tuple[Pairs, dict[str, Tensor]]:
    scales = boxes.new_tensor([1.0] * 8 + [0.2] * 2)
    errors = (boxes.detach()[:, :, None, :8] - targets.boxes[:, None, :, :8]).abs()
    samples, queries, matched = match(logits, targets.classes, BOX_WEIGHT * errors.sum(-1))
    error = (boxes[samples, queries] - targets.boxes[samples, matched]).abs() * scales
    return (samples, queries, matched), {
        "class": _class_loss(logits, targets.classes, (samples, queries, matched), targets.labelled[:, 0]),
        "box": BOX_WEIGHT * error.sum() / max(len(samples), 1),
    }


def _motion(scene: Scene, targets: Targets, pairs: Pairs) -> dict[str, Tensor]:
    """The mode that ends nearest the truth learns; where the end is unknown, the first."""
    samples, queries, matched = pairs
    true_m, modes_m = targets.offsets_m[samples, matched][:, None], scene.motion_offsets_m[samples, queries].float()
    errors_m = torch.where(true_m.isfinite(), modes_m - true_m.nan_to_num(), 0.0)
    best = (errors_m.sum(2).norm(dim=-1) * true_m[..., -1, 0].isfinite()).argmin(1)
    chosen, count = functional.one_hot(best, modes_m.shape[1]).float(), max(len(samples), 1)
    mode_loss = sigmoid_focal_loss(scene.mode_logits[samples, queries].float(), chosen, FOCAL_ALPHA).sum()
    return {
        "motion": MOTION_WEIGHT * (errors_m.abs().sum((2, 3)) * chosen).sum() / count,
        "mode": MOTION_WEIGHT * mode_loss / count,
    }


def point_orders(lines_m: Tensor) -> Tensor:
    """The ways to number each line's points: both directions, or from any corner of a closed shape."""
    points, closed = lines_m.shape[-2], (lines_m[..., 0, :] - lines_m[..., -1, :]).norm(dim=-1) < 1e-3
    steps = torch.arange(points, device=lines_m.device)
    turned = lines_m[..., (steps + steps[:-1, None]) % (points - 1), :]
    either_way = lines_m[..., torch.where(steps[:-1, None] % 2 == 0, steps, steps.flip(0)), :]
    return torch.where(closed[..., None, None, None], turned, either_way)


def _map(logits: Tensor, points: Tensor, targets: Targets, config: VadConfig) -> dict[str, Tensor]:
    orders_m = point_orders(targets.lines_m)
    orders = to_units(orders_m, config)
    distances = torch.cdist(points.detach().flatten(2), orders.flatten(3).flatten(1, 2), p=1.0)
    distances, best = distances.unflatten(2, orders.shape[1:3]).min(-1)
    pairs = samples, queries, matched = match(logits, targets.line_classes, MAP_POINTS_WEIGHT * distances)
    found, true, count = points[samples, queries], (samples, matched, best[pairs]), max(len(samples), 1)
    alike = functional.cosine_similarity(to_metres(found, config).diff(dim=1), orders_m[true].diff(dim=1), dim=-1)
    return {
        "map_class": _class_loss(logits, targets.line_classes, pairs, targets.labelled[:, 1]),
        "map_points": MAP_POINTS_WEIGHT * (found - orders[true]).abs().sum() / count,
        "map_direction": MAP_DIRECTION_WEIGHT * (1 - alike).sum() / count,
    }
