"""Which frames nano should see more often. It goes by what a frame shows, never by what the expert then did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import numpy as np

from tridrive.agents.fast.classes import SOLIDS
from tridrive.core.geometry import Array, Polyline
from tridrive.training.store import Record

NEAR_POINTS, CORRIDOR_M, DETOUR_M = 10, 2.2, 0.6
MOST_SHARE = 8.0
"""The rarest kind is drawn at most this many times as often as the commonest."""
_SOON_S = np.array([0.0, 0.75, 1.5, 2.25])


def kind_of(record: Record) -> tuple[object, ...]:
    """Whether the path leaves the lane, and the nearest thing that is on it or soon will be, with how that moves."""
    path_m, boxes, edges_m = np.nan_to_num(record["path_m"][:NEAR_POINTS]), record["boxes"], record["lines_m"]
    # From the fifth point on, where a path from a perturbed pose is back in its lane.
    detours = len(edges_m) > 0 and np.abs(Polyline(edges_m.mean(axis=0)).project(path_m[4:])[1]).max() > DETOUR_M
    soon_m = boxes[:, None, :2] + boxes[:, None, 8:] * _SOON_S[:, None]
    apart_m = np.linalg.norm(soon_m[:, :, None] - path_m[1:], axis=-1).min(axis=(1, 2))
    in_the_way = np.flatnonzero((apart_m < CORRIDOR_M) & (record["classes"] < len(SOLIDS)) & (boxes[:, 1] > 0))
    if not len(in_the_way):
        return (detours,)
    nearest = in_the_way[np.linalg.norm(boxes[in_the_way, :2], axis=1).argmin()]
    angle_deg = np.degrees(np.abs(np.arctan2(-boxes[nearest, 6], -boxes[nearest, 7])))
    moves = np.hypot(*boxes[nearest, 8:]) > 0.3
    return detours, record["classes"][nearest], moves and 1 + np.digitize(angle_deg, [10, 45, 150])


def shares(records: Iterable[Record]) -> Array:
    kinds = [kind_of(record) for record in records]
    counts = Counter(kinds)
    weights = np.minimum(np.array([max(counts.values()) / counts[kind] for kind in kinds]) ** 0.4, MOST_SHARE)
    return np.asarray(weights / weights.sum())
