"""Tracks for a lone training frame: its labelled velocities, as patchy and as wrong as the tracker's are."""

from __future__ import annotations

import numpy as np

from tridrive.agents.fast.classes import SOLIDS
from tridrive.core.geometry import Array
from tridrive.training.store import Record

BLIND_SHARE, YOUNG_SHARE, GROWING_SHARE = 0.1, 0.2, 0.15
"""Frames with no track, as an episode's first; objects with none; and objects whose track is trusted only in part."""
ERROR_MPS, ERROR_TAIL = (0.2, 0.022), 0.8
"""This much, and this much more for each metre of range; times a log-normal factor of that spread."""
LAGGING_SHARE, LAG_MPS = 0.15, 2.5
"""A track is late to notice that its object brakes or sets off."""


def imagined_tracks(record: Record, rng: np.random.Generator) -> Array:
    boxes = record["boxes"][record["classes"] < len(SOLIDS)]
    count, places_m, directions = len(boxes), boxes[:, :2], -boxes[:, 6:8]
    ages = (rng.random(count) - YOUNG_SHARE) / GROWING_SHARE
    trust = np.clip(ages, 0.0, 1.0) * (rng.random() > BLIND_SHARE)
    spread_mps = (ERROR_MPS[0] + ERROR_MPS[1] * np.hypot(*places_m.T)) * rng.lognormal(0.0, ERROR_TAIL, count)
    lag_mps = np.maximum(rng.normal(0.0, LAG_MPS, count), -np.hypot(*boxes[:, 8:].T))
    errors_mps = rng.normal(0.0, spread_mps[:, None] * (2 - trust[:, None]), (count, 2))
    errors_mps += directions * (lag_mps * (rng.random(count) < LAGGING_SHARE))[:, None]
    return np.column_stack([places_m, boxes[:, 8:] + errors_mps, trust]).astype(np.float32)
