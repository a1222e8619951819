"""VAD's three planning constraints. Each holds the plan against what the network itself predicts, in metres."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

MIN_SCORE = 0.5
DIVIDER, BOUNDARY, VEHICLE_CLASSES = 0, 2, 5
"""nuScenes' class numbers, which upstream keeps for Bench2Drive too."""
BOUNDARY_MARGIN_M = 1.0
COLLISION_MARGINS_M, COLLISION_REACH_M = (1.5, 3.0), 3.0
DIVIDER_REACH_M, MIN_TRAVEL_M = 2.0, 1.0
FAR_M = 1e6


def _nearest(plan_m: Tensor, lines_m: Tensor, scores: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each waypoint: the distance to the nearest vertex of a confident line, that line, the vertex's number."""
    distances_m = (plan_m[:, :, None, None] - lines_m[:, None]).norm(dim=-1)
    distance_m, index = distances_m.masked_fill(scores[:, None, :, None] < MIN_SCORE, FAR_M).flatten(2).min(-1)
    points = lines_m.shape[2]
    return distance_m, lines_m.take_along_dim((index // points)[..., None, None], 1), index % points


def _cross(one: Tensor, other: Tensor) -> Tensor:
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def boundary_loss(plan_m: Tensor, lines_m: Tensor, map_scores: Tensor) -> Tensor:
    """Once the plan has crossed a boundary, pushing it away would only push it further out."""
    distance_m, line_m, _ = _nearest(plan_m, lines_m, map_scores[..., BOUNDARY])
    starts_m = functional.pad(plan_m[:, :-1], (0, 0, 1, 0))[:, :, None]
    legs_m, edges_m, apart_m = plan_m[:, :, None] - starts_m, line_m.diff(dim=2), line_m[:, :, :-1] - starts_m
    shares = torch.stack([_cross(apart_m, edges_m), _cross(apart_m, legs_m)]) / _cross(legs_m, edges_m)
    crosses = ((shares >= 0) & (shares <= 1)).all(0).any(-1)
    return ((BOUNDARY_MARGIN_M - distance_m).relu() * (crosses.cumsum(1) == 0)).mean()


def collision_loss(plan_m: Tensor, futures_m: Tensor, object_scores: Tensor) -> Tensor:
    """`futures_m` are each object's likeliest centres: batch x objects x steps x 2."""
    score, kind = object_scores.max(-1)
    apart_m = plan_m[:, None] - futures_m
    counts = ((score >= MIN_SCORE) & (kind < VEHICLE_CLASSES))[..., None] & (apart_m.norm(dim=-1) <= COLLISION_REACH_M)
    gaps_m = apart_m.abs().masked_fill(~counts[..., None], FAR_M).amin(1)
    return (plan_m.new_tensor(COLLISION_MARGINS_M) - gaps_m).relu().mean()


def direction_loss(plan_m: Tensor, lines_m: Tensor, map_scores: Tensor) -> Tensor:
    distance_m, line_m, vertex = _nearest(plan_m, lines_m, map_scores[..., DIVIDER])
    edge_m = line_m.diff(dim=2).take_along_dim(vertex.clamp(max=line_m.shape[2] - 2)[..., None, None], 2)[:, :, 0]
    legs_m = plan_m.diff(dim=1)
    legs_m = torch.cat([legs_m, legs_m[:, -1:]], 1)
    angle_rad = torch.atan2(_cross(legs_m, edge_m).abs(), (legs_m * edge_m).sum(-1).abs() + 1e-6)
    moves = (plan_m[:, -1] - plan_m[:, 0]).norm(dim=-1, keepdim=True) >= MIN_TRAVEL_M
    return (angle_rad * (moves & (distance_m <= DIVIDER_REACH_M))).mean()
