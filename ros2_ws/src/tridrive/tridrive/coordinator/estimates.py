"""Estimates Table 1's factors from pictures, with pretrained models."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from tridrive.coordinator.complexity import COUNT_RANGE_M
from tridrive.coordinator.sky import SkyReader
from tridrive.core.camera import FRONT, Camera, Picture
from tridrive.core.settings import Profile
from tridrive.runtime.devices import device_of, inference
from tridrive.tools.detectors import OpenDetector, road_user_detector
from tridrive.tools.results import Detection

WORK_ZONE_SCORE = 0.2
"""The tool reports fainter finds, but one wrong cone would change the level."""


class Estimator:
    """A model loads when a factor first needs it."""

    def __init__(self, profile: Profile) -> None:
        self._tools, self._labels = profile.tools, profile.labels

    def load(self) -> None:
        _ = self._sky, self._road_users, self._work_zones

    def estimate(
        self, pictures: Mapping[str, Picture], cameras: Sequence[Camera] | None, wanted: Collection[str]
    ) -> dict[str, Any]:
        """Without a calibration there is no range, so all that is found counts."""
        values: dict[str, Any] = {}
        front, works = pictures[FRONT], []
        with inference(self._tools):
            if {"weather", "illumination"} & set(wanted):
                values["weather"], values["illumination"] = self._sky(front)
            if set(wanted) - {"weather", "illumination"}:
                sure = [found for found in self._work_zones(front) if found[1] >= WORK_ZONE_SCORE]
                works = _counted(sure, FRONT, cameras and [camera for camera in cameras if camera.name == FRONT])
                values["distribution_shift"] = bool(works)
            if {"boxes", "participant_types"} & set(wanted):
                names = [FRONT] if self._labels.cameras == "front" else list(pictures)
                used = cameras and [camera for camera in cameras if camera.name in names]
                kinds = works + [
                    kind for name in names for kind in _counted(self._road_users(pictures[name]), name, used)
                ]
                values["boxes"], values["participant_types"] = len(kinds), len(set(kinds))
        return {name: values[name] for name in wanted}

    @cached_property
    def _sky(self) -> SkyReader:
        return SkyReader(self._labels.encoder, device_of(self._tools))

    @cached_property
    def _road_users(self) -> Callable[[Picture], list[Detection]]:
        return road_user_detector(self._tools.detector, device_of(self._tools))

    @cached_property
    def _work_zones(self) -> OpenDetector:
        return OpenDetector(self._tools.open_detector, device_of(self._tools))


def _counted(detections: Sequence[Detection], name: str, cameras: Sequence[Camera] | None) -> list[str]:
    """The kinds of those in range. What two cameras see counts for the one that faces it best."""
    if not cameras:
        return [kind for kind, _, _ in detections]
    camera, kinds = next(camera for camera in cameras if camera.name == name), []
    for kind, _, (left, _, right, bottom) in detections:
        ground_m = camera.ground_point((left + right) / 2, bottom)
        if ground_m is not None and np.hypot(*ground_m) < COUNT_RANGE_M:
            seeing = [one for one in cameras if np.all(np.abs(one.places(np.append(ground_m, 1.0)) - 0.5) <= 0.5)]
            best = max([camera, *seeing], key=lambda one: _facing(one, ground_m))
            kinds += [kind] * (best.name == name)
    return kinds


def _facing(camera: Camera, ground_m: Any) -> float:
    towards = ground_m - camera.origin_m[:2]
    return float(camera.base_from_optical[:2, 2] @ towards / np.linalg.norm(towards))
