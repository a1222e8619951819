"""The core of deformable attention: weighted sums of bilinear samples, for each head by itself.

Values are batch x rows x columns x heads x channels. Places are batch x queries x heads x points x 2, from 0 to 1, and
weights are the same without the last axis. The result is batch x queries x heads x channels.
"""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

CHUNK_QUERIES = 512
"""So few that their indices stay in the processor's cache."""


def weighted_samples(values: Tensor, places: Tensor, weights: Tensor) -> Tensor:
    many_on_cpu = places.shape[1] > CHUNK_QUERIES and len(values) == 1 and not values.is_cuda
    return (by_rows if many_on_cpu and not torch.is_grad_enabled() else by_grid)(values, places, weights)


def by_grid(values: Tensor, places: Tensor, weights: Tensor) -> Tensor:
    planes, grid = values.permute(0, 3, 4, 1, 2).flatten(0, 1), places.transpose(1, 2).flatten(0, 1) * 2 - 1
    sampled = functional.grid_sample(planes, grid, align_corners=False)
    total = (sampled * weights.transpose(1, 2).flatten(0, 1)[:, None]).sum(-1)
    return total.unflatten(0, (len(values), -1)).permute(0, 3, 1, 2)


def by_rows(values: Tensor, places: Tensor, weights: Tensor) -> Tensor:
    """For one frame. `grid_sample` fetches a channel at a time; `embedding_bag` sums whole rows, which is faster."""
    _, rows, columns, heads, channels = values.shape
    # A border of zeros stands for everything outside.
    table = functional.pad(values[0].permute(2, 0, 1, 3).float(), (0, 0, 1, 2, 1, 2)).reshape(-1, channels)
    stride, size = columns + 3, places.new_tensor([columns, rows], dtype=torch.float32)
    starts = torch.arange(heads, dtype=torch.int32)[:, None] * (rows + 3) * stride
    parts = []
    for its_places, its_weights in zip(places[0].split(CHUNK_QUERIES), weights[0].split(CHUNK_QUERIES), strict=True):
        x, y = ((its_places[..., axis] * size[axis] + 0.5).nan_to_num().clamp(0, size[axis] + 1) for axis in (0, 1))
        first, right, lower = starts + y.int() * stride + x.int(), x.frac(), its_weights * y.frac()
        upper = its_weights - lower
        corners = torch.cat([first, first + 1, first + stride, first + stride + 1], -1)
        shares = torch.cat([upper - upper * right, upper * right, lower - lower * right, lower * right], -1)
        parts.append(
            functional.embedding_bag(corners.flatten(0, 1), table, mode="sum", per_sample_weights=shares.flatten(0, 1))
        )
    return torch.cat(parts).view(1, -1, heads, channels)
