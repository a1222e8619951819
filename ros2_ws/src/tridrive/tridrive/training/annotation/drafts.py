"""Frames with their truth, and no reasoning yet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.rating import coordinator_card
from tridrive.core.camera import FRONT
from tridrive.core.decisions import decision_of
from tridrive.core.records import Trajectory
from tridrive.core.settings import Profile
from tridrive.data.clips.labels import LabelledObject, situation_of
from tridrive.data.demonstrations import Calibration, Demonstration, picture_name
from tridrive.data.pictures import compressed
from tridrive.data.sets.labels import FactorLabeller
from tridrive.data.sets.reader import Selection
from tridrive.sim.scenarios.catalogue import LONG_TAIL

HAZARD_SITUATIONS = ("obstacle", "person", "cones")


@dataclass(frozen=True, eq=False)
class Draft:
    truth: Demonstration
    encoded: bytes
    """The front picture."""
    domain: str
    objects: list[LabelledObject] | None = None
    remark: str = ""
    """What a teacher is told besides."""


def scale_of(profile: Profile) -> tuple[Thresholds, Sequence[float]]:
    """The coordinator's thresholds and factor weights, so that the deep agent learns from its own frames."""
    card = coordinator_card(profile)
    return Thresholds(**card["score_thresholds"]), card["factor_weights"]


def drafts_of(selection: Selection, profile: Profile) -> Iterator[Draft | str]:
    """A text is the reason why a frame is left out."""
    labeller, (thresholds, weights) = FactorLabeller(profile), scale_of(profile)
    for scene, snapshot in selection.snapshots(profile.rig.calibration()):
        seen, future_m = snapshot.observation, snapshot.future_m
        if FRONT not in seen.pictures or future_m is None or not np.isfinite(future_m).all():
            yield "no front picture or no true trajectory"
            continue
        decision = snapshot.decision or decision_of(seen.ego.speed_mps, seen.route.command, Trajectory(future_m))
        situation = snapshot.situation or situation_of(snapshot.objects or [], decision.speed)
        kind, encoded = seen.episode.partition("_")[0], compressed(seen.pictures, FRONT)
        truth = Demonstration(
            drive=scene.name,
            frame=snapshot.id,
            split=scene.split or "train",
            picture=picture_name(encoded),
            camera=Calibration.of(next(camera for camera in seen.cameras if camera.name == FRONT)),
            speed_mps=seen.ego.speed_mps,
            command=seen.route.command,
            target_m=np.round(seen.route.target_base_m, 2).tolist(),
            level=thresholds.level(labeller(snapshot).factors.score(weights)),
            hazard=kind if kind in LONG_TAIL and situation in HAZARD_SITUATIONS else "",
            situation=situation,
            decision=decision,
            waypoints_m=(future_m if snapshot.whole_future_m is None else snapshot.whole_future_m).round(3).tolist(),
        )
        yield Draft(truth, encoded, seen.origin, snapshot.objects)
