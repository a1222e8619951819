"""Chooses the few frames that two cores can teach a VLM, and writes what the agents should say about them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

import numpy as np

from tridrive.core.records import PathAction, RouteHint, Trajectory
from tridrive.data.clips import Label, Sample
from tridrive.tools.results import DETECT, FIND, Finding, ToolResult

TRAIN_PICTURES, VALIDATION_PICTURES = 1024, 96
# Plain driving is most of a route, and a false alarm there costs more than its share.
CLEAR_REPEATS = 3
DETECTOR_MISSES = 0.3
NOTHING_FOUND = ToolResult()
_TOOL_LABELS = {DETECT: {"car": "car", "truck": "truck", "pedestrian": "person"}, FIND: {"cone": "cone", "barrier": "barrier"}}


def balanced(samples: Sequence[Sample], count: int) -> list[Sample]:
    """Takes in turn from each situation and decision, so that any prefix is balanced too."""
    groups: dict[tuple[str, ...], list[Sample]] = defaultdict(list)
    for position, index in enumerate(np.random.default_rng(0).permutation(len(samples))):
        label = samples[index].label
        if label.perturbed:
            continue
        plain = label.situation == "clear" and label.decision.path == PathAction.STRAIGHT
        path = label.decision.path if label.situation in ("clear", "cones") else ""
        groups[label.situation, label.decision.speed, path, str(position % CLEAR_REPEATS if plain else 0)].append(samples[index])
    in_turn = chain.from_iterable(zip_longest(*(groups[key] for key in sorted(groups))))
    return [sample for sample in in_turn if sample is not None][:count]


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
            findings.append(Finding(names[found.kind], 1.0, (0, 0, 1, 1), ((x - found.size_m[0] / 2) * scale, y * scale)))
    return ToolResult(tuple(findings))
