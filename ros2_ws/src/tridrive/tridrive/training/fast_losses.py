"""nano's losses: imitation, and the detection, motion and map losses after Hungarian matching."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn import functional
from torchvision.ops import sigmoid_focal_loss

from tridrive.agents.fast.config import BASE_FROM_VAD, NANO, NANO_EDGES, NANO_OBJECTS
from tridrive.agents.fast.layers import cell_centres, to_metres
from tridrive.agents.fast.vad import BOX_VALUES, VadOutput
from tridrive.core.geometry import unit
from tridrive.core.records import STEP_S
from tridrive.data.clips.labels import Label

_BOX_WEIGHTS = torch.tensor([1.0, 0.6, 0.5, 0.5, 0.1, 0.1, 1.0, 1.0, 0.05, 0.05])
_PLAN_WEIGHTS = torch.tensor([[2.0, 2.0, 1.5, 1.0, 0.7, 0.5]]).T * torch.tensor([2.0, 1.0])
"""The controller follows the first second, and a metre sideways is worse than a metre along."""
MAX_MATCH_M = 3.0


@dataclass(frozen=True)
class Targets:
    """One frame's label in VAD's frame."""

    waypoints_m: Tensor
    object_classes: Tensor
    boxes: Tensor
    edge_classes: Tensor
    edges_m: Tensor

    @classmethod
    def of(cls, label: Label) -> Targets:
        classes, boxes = [], []
        for found in label.objects:
            centre = np.array(found.centre_m) @ BASE_FROM_VAD
            if found.kind in NANO_OBJECTS and np.all(
                (centre > NANO.lowest_m[:2]) & (centre < np.add(NANO.lowest_m, NANO.extent_m)[:2])
            ):
                log_length, log_width, log_height = np.log(found.size_m)
                velocity = found.speed_mps * unit(found.yaw_rad) @ BASE_FROM_VAD
                turn = (math.sin(2 * found.yaw_rad), math.cos(2 * found.yaw_rad))
                boxes.append([*centre, log_width, log_length, found.size_m[2] / 2, log_height, *turn, *velocity])
                classes.append(NANO_OBJECTS.index(found.kind))
        edges = np.array([edge.points_m for edge in label.edges]).reshape(-1, NANO.polyline_points, 2)
        return cls(
            torch.tensor(np.array(label.waypoints_m) @ BASE_FROM_VAD).float(),
            torch.tensor(classes, dtype=torch.long),
            torch.tensor(boxes).float().reshape(-1, BOX_VALUES),
            torch.tensor([NANO_EDGES.index(edge.kind) for edge in label.edges], dtype=torch.long),
            torch.tensor(edges @ BASE_FROM_VAD).float(),
        )


def nano_losses(output: VadOutput, targets: Sequence[Targets]) -> dict[str, Tensor]:
    error_m = output.ego_offsets_m[:, 0].cumsum(1) - torch.stack([target.waypoints_m for target in targets])
    losses = {"plan": (error_m.abs() * _PLAN_WEIGHTS).mean(), **_object_losses(output, targets)}
    if output.heat is not None:
        losses["heat"] = 0.5 * _heat_loss(output.heat.flatten(1, 2), targets)
    return {**losses, "map": 0.3 * _map_loss(output, targets)}


def _match(
    logits: Tensor, distances: Sequence[Tensor], classes: Sequence[Tensor], limit: float
) -> tuple[Tensor, Tensor, Tensor]:
    """Sample, query and target (numbered over the batch) of each pair, without pairs further apart than the limit."""
    pairs, first = [], 0
    scores = logits.detach().sigmoid().numpy()
    for sample, (distance, wanted) in enumerate(zip(distances, classes, strict=True)):
        apart = distance.numpy()
        rows, columns = linear_sum_assignment(np.minimum(apart, 2 * limit) - scores[sample][:, wanted.numpy()])
        pairs += [
            (sample, row, first + column)
            for row, column in zip(rows, columns, strict=True)
            if apart[row, column] < limit
        ]
        first += len(wanted)
    samples, queries, matched = torch.tensor(pairs, dtype=torch.long).reshape(-1, 3).T
    return samples, queries, matched


def _class_loss(logits: Tensor, samples: Tensor, queries: Tensor, classes: Tensor) -> Tensor:
    wanted = torch.zeros_like(logits)
    wanted[samples, queries, classes] = 1.0
    return sigmoid_focal_loss(logits, wanted, alpha=0.5, reduction="sum") / max(len(samples), 1)


def _object_losses(output: VadOutput, targets: Sequence[Targets]) -> dict[str, Tensor]:
    distances = [
        torch.cdist(boxes[:, :2], target.boxes[:, :2])
        for boxes, target in zip(output.boxes.detach(), targets, strict=True)
    ]
    classes = [target.object_classes for target in targets]
    samples, queries, matched = _match(output.object_logits, distances, classes, MAX_MATCH_M)
    boxes, count = torch.cat([target.boxes for target in targets])[matched], max(len(matched), 1)
    motion_error = (output.motion_offsets_m[samples, queries] - boxes[:, None, None, 8:] * STEP_S).abs().mean((2, 3))
    best_error, best_mode = motion_error.min(1)
    mode_loss = functional.cross_entropy(output.mode_logits[samples, queries], best_mode, reduction="sum")
    return {
        "class": 2 * _class_loss(output.object_logits, samples, queries, torch.cat(classes)[matched]),
        "box": 0.4 * ((output.boxes[samples, queries] - boxes).abs() * _BOX_WEIGHTS).sum() / count,
        "motion": 0.2 * (best_error.sum() + mode_loss) / count,
    }


def _heat_loss(logits: Tensor, targets: Sequence[Targets]) -> Tensor:
    """CenterNet's focal loss: cells near a centre are punished less for firing."""
    cells_m = to_metres(cell_centres(NANO, logits.device), NANO)
    wanted = torch.zeros_like(logits)
    for sample, target in enumerate(targets):
        distance = torch.cdist(cells_m, target.boxes[:, :2])
        closeness = torch.exp(-distance.square() / 4).scatter(0, distance.argmin(0, keepdim=True), 1.0)
        wanted[sample].scatter_reduce_(1, target.object_classes.expand_as(closeness), closeness, "amax")
    centres, score = wanted == 1, logits.sigmoid()
    hit = (1 - score).square() * functional.softplus(-logits)
    miss = (1 - wanted) ** 4 * score.square() * functional.softplus(logits)
    return torch.where(centres, hit, miss).sum() / centres.sum().clamp(min=1)


def _map_loss(output: VadOutput, targets: Sequence[Targets]) -> Tensor:
    points_m = to_metres(output.map_points, NANO)
    distances = [
        (lines[:, None] - target.edges_m).abs().mean((2, 3))
        for lines, target in zip(points_m.detach(), targets, strict=True)
    ]
    classes = [target.edge_classes for target in targets]
    samples, queries, matched = _match(output.map_logits, distances, classes, math.inf)
    error_m = points_m[samples, queries] - torch.cat([target.edges_m for target in targets])[matched]
    point_loss = (error_m.abs() * torch.tensor([2.0, 0.3])).mean((1, 2)).sum() / max(len(matched), 1)
    return point_loss + _class_loss(output.map_logits, samples, queries, torch.cat(classes)[matched])
