"""How measured velocities reach the network: each proposal takes that of the track it lies on."""

from __future__ import annotations

from dataclasses import replace

import torch
from torch import Tensor

from tridrive.agents.fast.classes import SOLIDS
from tridrive.agents.fast.nano.sight import Proposals, gathered

TRACK_VALUES = 5
"""Place, velocity over the ground, and trust from 0 to 1. A row with no trust is padding."""
ALONG_SIGHT_M, ACROSS_SIGHT_M = (0.4, 0.045), (0.25, 0.012)
"""The error of a detection: this much, and this much more for each metre of range."""
GATE = 11.0
"""A detection further from a track than this, in squared standard deviations, is another object."""
TRACKED_SCORE, SCORE_MARGIN = 0.3, 0.1
"""A fainter object is not tracked."""


def with_tracks(proposals: Proposals, tracks: Tensor) -> tuple[Proposals, Tensor]:
    """The proposals with their guessed velocities mended, and how far each was."""
    places_m, guesses_mps = proposals.boxes[..., :2], proposals.boxes[..., 8:]
    range_m = places_m.norm(dim=-1, keepdim=True).clamp(min=0.1)
    (sight_x, sight_y), (x_m, y_m) = (
        part.unbind(-1) for part in ((places_m / range_m)[:, :, None], tracks[:, None, :, :2] - places_m[:, :, None])
    )
    along = (x_m * sight_x + y_m * sight_y) / (ALONG_SIGHT_M[0] + ALONG_SIGHT_M[1] * range_m)
    across = (x_m * sight_y - y_m * sight_x) / (ACROSS_SIGHT_M[0] + ACROSS_SIGHT_M[1] * range_m)
    costs, nearest = (along.square() + across.square() + GATE * (tracks[:, None, :, 4] <= 0)).min(-1)
    track = gathered(tracks, nearest)
    scores = proposals.logits[..., : len(SOLIDS)].amax(-1).sigmoid()
    clarity = (1 + (scores - TRACKED_SCORE) / SCORE_MARGIN).clamp(0, 1)
    trust = (clarity * (costs < GATE))[..., None] * track[..., 4:]
    boxes = torch.cat([proposals.boxes[..., :8], guesses_mps + trust * (track[..., 2:4] - guesses_mps)], -1)
    return replace(proposals, boxes=boxes), trust
