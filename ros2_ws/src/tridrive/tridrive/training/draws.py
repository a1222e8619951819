"""Chooses the few frames that two cores can teach a VLM, or test it on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import islice

from tridrive.data.demonstrations import Demonstration

SHARE_EXPONENT = 0.5
"""Rare cases get more than their share, but equal shares would teach false alarms on a plain road."""
HAZARD_WEIGHT = 3.0
"""Long-tail hazards are what the slow agents are for."""


def _groups(frames: Iterable[Demonstration], key: Callable[[Demonstration], Hashable]) -> list[list[Demonstration]]:
    """A picture's name is a hash, so each group is shuffled, and alike in every set that holds it."""
    groups = defaultdict(list)
    for one in sorted(frames, key=lambda one: one.picture):
        groups[key(one)].append(one)
    return list(groups.values())


def balanced(frames: Iterable[Demonstration], count: int) -> list[Demonstration]:
    """Ordered so that every prefix has the same mix of hazards, situations and decisions."""
    turns = [
        ((rank + 0.5) / len(group) ** SHARE_EXPONENT / (HAZARD_WEIGHT if one.hazard else 1.0), one)
        for group in _groups(frames, lambda one: (one.hazard, one.situation, one.decision))
        for rank, one in enumerate(group)
    ]
    return [one for _, one in sorted(turns, key=lambda turn: turn[0])[:count]]


def equal_classes(frames: Iterable[Demonstration], each: int) -> list[Demonstration]:
    """So many of each decision. Decisions with fewer frames are left out."""
    groups = [group for group in _groups(frames, lambda one: one.decision) if len(group) >= each]
    return [one for turn in islice(zip(*groups, strict=False), each) for one in turn]
