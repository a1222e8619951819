"""One moment of a recording."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tridrive.core.camera import Camera
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.records import Observation
from tridrive.data.recordings import read_recording

NEAR_S = 0.5


def read_moment(path: Path, episode: str | None, at_s: float, rig: Sequence[Camera]) -> Observation:
    """The frame nearest to this long after the start of that route or scene. With none named, of the first."""
    start_ns, nearest, others = None, None, []
    for seen in read_recording(path, rig):
        if seen.episode != (episode := episode or seen.episode):
            others.append(seen.episode)
            continue
        start_ns = seen.ego.stamp_ns if start_ns is None else start_ns
        time_s = to_s(seen.ego.stamp_ns - start_ns)
        if nearest is None or abs(time_s - at_s) < abs(nearest[0] - at_s):
            nearest = time_s, seen
        if time_s >= at_s:
            break
    if nearest is None:
        raise InputError(f"{path}: has no route or scene '{episode}'; its first is '{others[0]}'")
    if abs(nearest[0] - at_s) > NEAR_S:
        raise InputError(f"{path}: has no pictures at {at_s:g} s; the nearest are at {nearest[0]:.1f} s")
    return nearest[1]
