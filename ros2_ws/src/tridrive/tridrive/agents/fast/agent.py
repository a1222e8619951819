"""A VAD as the fast agent."""

from __future__ import annotations

import numpy as np

from tridrive.agents.fast.classes import SOLIDS, class_for
from tridrive.agents.fast.planner import VadPlanner
from tridrive.core.records import STEP_S, DetectedObject, Frame, Plan, Source, View
from tridrive.core.settings import FastSettings
from tridrive.core.views import FAST_CAMERAS

VELOCITY_STEPS = 4
"""The supervisor moves an object at its mean velocity over this many steps."""


class VadAgent:
    def __init__(self, settings: FastSettings) -> None:
        self._planner = VadPlanner(settings)
        self.view = self._planner.view

    def plan(self, frame: Frame) -> Plan:
        own = {camera.name: camera for camera in frame.cameras} if self.view == View.FULL else {}
        cameras = [own.get(camera.name, camera) for camera in FAST_CAMERAS] if own else FAST_CAMERAS
        seen = frame.views[self.view]
        blind = {one.name: np.zeros((one.height, one.width, 3), np.uint8) for one in cameras if one.name not in seen}
        prediction = self._planner.plan({**seen, **blind}, cameras, frame.ego, frame.route, frame.id.episode)
        objects = []
        for found in prediction.objects:
            if kind := class_for(found.kind, SOLIDS):
                moved_m = found.futures_m[0, VELOCITY_STEPS - 1] - found.box_base.centre.xy
                forward_mps, left_mps = (moved_m / (VELOCITY_STEPS * STEP_S)).tolist()
                objects.append(DetectedObject(kind, found.score, found.box_base, (forward_mps, left_mps)))
        return Plan(
            Source.FAST, frame.id, frame.ego, prediction.trajectory, objects=tuple(objects), road_m=prediction.road_m
        )
