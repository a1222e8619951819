"""A route as CARLA thins it for its agents: a point where a command begins or ends, and otherwise one every 50 m."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np

from tridrive.core.geometry import Polyline, Pose
from tridrive.core.records import Command, RouteHint

TURN_RAD = math.radians(35)
TARGET_SPACING_M = 50.0
TARGET_REACHED_M = 4.0
Target = tuple[float, Command]
"""How far along the route, and what to do there."""


def thinned(marks: Iterable[Target]) -> list[Target]:
    targets, last_m = [], 0.0
    for s_m, command in sorted(marks):
        targets += [
            (float(gap_m), Command.FOLLOW) for gap_m in np.arange(last_m + TARGET_SPACING_M, s_m, TARGET_SPACING_M)
        ]
        targets.append((s_m, command))
        last_m = s_m
    return targets


def hint_along(line: Polyline, targets: Sequence[Target], s_m: float, base_link: Pose) -> RouteHint:
    target_m, command = next(
        (target for target in targets if target[0] > s_m + TARGET_REACHED_M), (s_m + 10.0, Command.FOLLOW)
    )
    x_m, y_m = base_link.to_child(line.at(target_m)).tolist()
    return RouteHint(command, (x_m, y_m))
