"""An encoder's embeddings find the same street. The keys made from them find the same situation, and the same thing.

An embedding is a matrix. Its first rows each pool a region of the picture, and any others are single patches.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array

POOLED_ROWS = 4
FITTED_FROM, SITUATION_SIZE, ODDITY_SIZE = 256, 32, 64
SHRINKAGE, PATCH_SHRINKAGE = 0.3, 0.01
"""Without them, directions that the few training pictures happen not to vary in would be blown up."""
ODDITY_WEIGHT, ODDITY_POWER = 0.8, 6
"""Its usual length beside the situation's, and how strongly the oddest patches outweigh the others."""


@dataclass(frozen=True, eq=False)
class Whitening:
    situation: Array
    oddity: Array | None = None
    """For patches. Its last row is an offset."""


def fit_whitening(embeddings: Sequence[Array], kinds: Sequence[Hashable]) -> Whitening | None:
    """None if they are too few. It is rounded as a memory stores it."""
    if len(embeddings) < FITTED_FROM or len(set(kinds)) < 2:
        return None
    pooled = np.array([_pooled(one) for one in embeddings], float)
    situation, patches = _fit_situation(pooled, kinds), [_patches(one) for one in embeddings]
    if not patches[0].size:
        return Whitening(situation.astype(np.float16))
    oddity = _fit_oddity(patches)
    lengths = [
        _usual_length(keys) for keys in (pooled @ situation, np.array([_oddest(one, oddity) for one in patches]))
    ]
    return Whitening(
        situation.astype(np.float16), (oddity * ODDITY_WEIGHT * lengths[0] / lengths[1]).astype(np.float16)
    )


def whitened(embedding: Array, whitening: Whitening | None) -> Array:
    pooled, patches = _pooled(embedding), _patches(embedding)
    if whitening is None:
        return pooled
    if len(pooled) != len(whitening.situation) or (whitening.oddity is None) == bool(patches.size):
        raise InputError("an embedding does not fit this memory; check memory.encoder, or `tridrive memory reembed`")
    key = pooled @ whitening.situation
    return np.asarray(key if whitening.oddity is None else np.concatenate([key, _oddest(patches, whitening.oddity)]))


def _pooled(embedding: Array) -> Array:
    return np.atleast_2d(embedding)[:POOLED_ROWS].astype(np.float32).ravel()


def _patches(embedding: Array) -> Array:
    return np.atleast_2d(embedding)[POOLED_ROWS:]


def _usual_length(keys: Array) -> float:
    return float(np.linalg.norm(keys - keys.mean(0), axis=1).mean()) + 1e-12


def _fit_situation(pooled: Array, kinds: Sequence[Hashable]) -> Array:
    """Evens out how embeddings of one kind vary, with street and weather."""
    members = defaultdict(list)
    for index, kind in enumerate(kinds):
        members[kind].append(index)
    centred = pooled - pooled.mean(0)
    within = np.concatenate([centred[rows] - centred[rows].mean(0) for rows in members.values()])
    variances, axes = np.linalg.eigh(within.T @ within / len(within))
    whiten = axes / np.sqrt(variances + SHRINKAGE * variances.mean() + 1e-12)
    # Of the even directions, those that remain widest are those that tell the kinds apart.
    white = centred @ whiten
    return np.asarray(whiten @ np.linalg.eigh(white.T @ white)[1][:, ::-1][:, :SITUATION_SIZE])


def _fit_oddity(patches: Sequence[Array]) -> Array:
    """The directions in which familiar patches vary least. A thing of a new kind stands out in them."""
    mean = np.mean([one.mean(0, dtype=float) for one in patches], axis=0)
    scatter = sum((one - mean).T @ (one - mean) for one in patches)
    variances, axes = np.linalg.eigh(scatter / np.sum([len(one) for one in patches]))
    matrix = (axes / np.sqrt(np.abs(variances) + PATCH_SHRINKAGE * variances.mean() + 1e-12))[:, :ODDITY_SIZE]
    return np.vstack([matrix, -mean @ matrix])


def _oddest(patches: Array, oddity: Array) -> Array:
    """Wherever in the picture they are. Pooling a whole region would drown a far hazard, which fills one patch."""
    projected = patches.astype(np.float32) @ oddity[:-1] + oddity[-1]
    energies = np.square(projected).sum(1) + 1e-12
    weights = (energies / energies.max()) ** ODDITY_POWER
    return np.asarray(weights @ projected / weights.sum())
