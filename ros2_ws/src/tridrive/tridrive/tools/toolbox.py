"""The tools box: runs a detector and places what it finds on the road."""

from __future__ import annotations

import math
from collections.abc import Callable

from tridrive.core.camera import Camera, Picture
from tridrive.core.settings import ToolSettings
from tridrive.runtime.devices import device_of, inference
from tridrive.tools.detectors import Detection, RoadUserDetector, WorkZoneDetector
from tridrive.tools.results import DETECT, FIND, Finding, ToolResult


class Toolbox:
    def __init__(self, settings: ToolSettings) -> None:
        self._settings = settings
        device = device_of(settings)
        self._tools: dict[str, Callable[[Picture], list[Detection]]] = {
            DETECT: RoadUserDetector(settings.detector, device),
            FIND: WorkZoneDetector(settings.open_detector, device),
        }

    def call(self, name: str, picture: Picture, camera: Camera) -> ToolResult:
        if name not in self._tools:
            return ToolResult(error=f"no tool '{name}'; there are {', '.join(self._tools)}")
        with inference(self._settings):
            detections = self._tools[name](picture)
        findings = []
        for label, score, (left, top, right, bottom) in detections:
            ground = camera.ground_point((left + right) / 2, bottom)
            if ground is not None and math.hypot(*ground) <= self._settings.range_m:
                findings.append(Finding(label, score, (left, top, right, bottom), (float(ground[0]), float(ground[1]))))
        return ToolResult(tuple(sorted(findings, key=lambda finding: math.hypot(*finding.position_base_m))))
