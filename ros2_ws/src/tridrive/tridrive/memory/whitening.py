"""An encoder's embeddings find the same street. This projection makes them find the same situation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array

FITTED_FROM, KEY_SIZE = 256, 32
SHRINKAGE = 0.3
"""Without it, directions that the few training pictures happen not to vary in would be blown up."""


def fit_whitening(embeddings: Array, kinds: Sequence[Hashable]) -> Array | None:
    """A matrix that evens out how embeddings of one kind vary, with street and weather. None if they are too few."""
    members = defaultdict(list)
    for index, kind in enumerate(kinds):
        members[kind].append(index)
    if len(embeddings) < FITTED_FROM or len(members) < 2:
        return None
    centred = embeddings.astype(float) - embeddings.mean(0)
    within = np.concatenate([centred[rows] - centred[rows].mean(0) for rows in members.values()])
    variances, axes = np.linalg.eigh(within.T @ within / len(within))
    whiten = axes / np.sqrt(variances + SHRINKAGE * variances.mean() + 1e-12)
    # Of the even directions, those that remain widest are those that tell the kinds apart.
    white = centred @ whiten
    return np.asarray(whiten @ np.linalg.eigh(white.T @ white)[1][:, ::-1][:, :KEY_SIZE], np.float16)


def whitened(embeddings: Array, whitening: Array | None) -> Array:
    if whitening is not None and embeddings.shape[-1] != len(whitening):
        raise InputError("an embedding is not as long as those of this memory; check memory.encoder")
    return embeddings if whitening is None else embeddings.astype(np.float32) @ whitening.astype(np.float32)
