"""A moment of a drive, with what a planner should learn from it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from tridrive.core.clock import NS_PER_S
from tridrive.core.geometry import Array
from tridrive.core.records import STEP_S, STEPS, EgoState, Observation
from tridrive.data.clips.labels import LabelledObject

TIMES_S = np.arange(1, STEPS + 1) * STEP_S
JITTER_S = 0.15
"""A recording may end this much short of the horizon: nuScenes' key frames are not evenly spaced."""
Line = tuple[str, Array]


@dataclass(frozen=True, eq=False)
class Example:
    """Positions are in `base_link`. None means that nobody labelled such things, not that there are none."""

    observation: Observation
    waypoints_m: Array
    objects: list[LabelledObject] | None = None
    lines: list[Line] | None = None
    """The map's lines nearby, by kind, uncut."""


def true_future_m(ego: EgoState, track: Sequence[EgoState]) -> Array | None:
    """The waypoints that the car drove, or None where the track ends too soon or has no odometry."""
    if not any(state.speed_mps or state.pose_odom.x_m or state.pose_odom.y_m for state in track):
        return None
    times_s = np.array([state.stamp_ns - ego.stamp_ns for state in track]) / NS_PER_S
    if len(track) < 2 or times_s[-1] < TIMES_S[-1] - JITTER_S:
        return None
    points_m = np.array([(state.pose_odom.x_m, state.pose_odom.y_m) for state in track])
    onward_m = points_m[-1] + (points_m[-1] - points_m[-2]) * JITTER_S / (times_s[-1] - times_s[-2])
    times_s, points_m = np.append(times_s, times_s[-1] + JITTER_S), np.vstack([points_m, onward_m])
    return ego.pose_odom.to_child(np.column_stack([np.interp(TIMES_S, times_s, axis) for axis in points_m.T]))


def true_futures_m(track: Sequence[EgoState]) -> Iterator[Array | None]:
    """For each state of one episode."""
    for index, ego in enumerate(track):
        end = bisect_left(track, ego.stamp_ns + TIMES_S[-1] * NS_PER_S, index, key=attrgetter("stamp_ns"))
        yield true_future_m(ego, track[index : end + 1])
