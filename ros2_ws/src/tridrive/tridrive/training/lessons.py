"""Chooses the few frames that two cores can teach a VLM, and writes what the agents should say about them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tridrive.core.records import Decision, RouteHint, Trajectory
from tridrive.data.clips.labels import Label
from tridrive.data.clips.reader import Sample
from tridrive.tools.results import DETECT, FIND, Finding, ToolResult

VALIDATION_PICTURES = 96
SHARE_EXPONENT = 0.7
"""Rare cases get more than their share, but equal shares would teach false alarms on a plain road."""
DETECTOR_MISSES = 0.3
NOTHING_FOUND = ToolResult()
_TOOL_LABELS = {
    DETECT: {"car": "car", "truck": "truck", "pedestrian": "person", "bicycle": "bicycle"},
    FIND: {"cone": "cone", "barrier": "barrier"},
}


def balanced(samples: Sequence[Sample], count: int) -> list[Sample]:
    """Unperturbed frames, ordered so that every prefix has the same mix of situations and decisions."""
    groups: dict[tuple[str, Decision], list[Sample]] = defaultdict(list)
    for index in np.random.default_rng(0).permutation(len(samples)):
        if not (label := samples[index].label).perturbed:
            groups[label.situation, label.decision].append(samples[index])
    turns = [
        ((rank + 0.5) / len(group) ** SHARE_EXPONENT, sample)
        for group in groups.values()
        for rank, sample in enumerate(group)
    ]
    return [sample for _, sample in sorted(turns, key=lambda turn: turn[0])[:count]]


def route_of(label: Label) -> RouteHint:
    return RouteHint(label.command, label.target_m)


def trajectory_of(label: Label) -> Trajectory:
    return Trajectory(np.array(label.waypoints_m))


def tool_for(label: Label) -> str:
    return FIND if label.situation == "cones" else DETECT


def imagined_result(label: Label, rng: np.random.Generator) -> ToolResult:
    """What the tool would find, from the true objects with misses and noise: running it costs seconds a frame."""
    names, findings = _TOOL_LABELS[tool_for(label)], []
    for found in sorted(label.objects, key=lambda found: math.hypot(*found.centre_m)):
        x, y = found.centre_m
        if found.kind in names and abs(y) < 0.7 * (x - 2.2) and x < 35 and rng.random() > DETECTOR_MISSES:
            scale = rng.normal(1.0, 0.08)
            findings.append(
                Finding(names[found.kind], 1.0, (0, 0, 1, 1), ((x - found.size_m[0] / 2) * scale, y * scale))
            )
    return ToolResult(tuple(findings))
