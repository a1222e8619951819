"""The perception box as the hosts run it: whatever goes wrong becomes a failure, and never an empty scene."""

from __future__ import annotations

import time
from typing import Protocol

import numpy as np

from tridrive.core.errors import cause_of
from tridrive.core.faults import PERCEPTION, die_if_injected
from tridrive.core.records import Frame, Percept
from tridrive.core.scene import Scene
from tridrive.core.settings import Profile


class Sees(Protocol):
    def see(self, frame: Frame) -> Scene: ...


def build_perceiver(profile: Profile) -> Sees | None:
    if not profile.perceives:
        return None
    from tridrive.perception.perceiver import Perceiver

    return Perceiver(profile.perception)


def perceive(perceiver: Sees, frame: Frame) -> Percept:
    started = time.perf_counter()
    try:
        die_if_injected(PERCEPTION, frame.injected)
        scene = perceiver.see(frame)
        _require_finite(scene)
    except Exception as error:  # noqa: BLE001
        return Percept(frame.id, frame.ego, None, cause_of(error), time.perf_counter() - started)
    return Percept(frame.id, frame.ego, scene, compute_s=time.perf_counter() - started)


def _require_finite(scene: Scene) -> None:
    """Nothing collides with a box of NaN."""
    objects = [(one.score, *one.box_base.row, *one.velocity_base_mps) for one in scene.objects]
    if not (np.isfinite(objects).all() and np.isfinite(scene.road.centre_m).all()):
        raise ValueError("the scene holds a value that is not finite")
