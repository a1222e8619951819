"""The tools box: runs a detector and places what it finds on the road. A detector's fault becomes a result."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping

from tridrive.core.camera import Camera, Picture
from tridrive.core.errors import cause_of
from tridrive.core.settings import ToolSettings
from tridrive.core.watchdog import Watchdog
from tridrive.runtime.devices import device_of, inference
from tridrive.tools.detectors import OpenDetector, road_user_detector
from tridrive.tools.results import DETECT, FIND, UNPLACED, Detection, Finding, ToolCall, ToolResult

Tool = Callable[[Picture, str], list[Detection]]


class Toolbox:
    def __init__(self, settings: ToolSettings, tools: Mapping[str, Tool]) -> None:
        self._settings, self._tools = settings, tools
        self._watchdogs = {name: Watchdog(settings.timeout_s) for name in tools}

    @classmethod
    def load(cls, settings: ToolSettings) -> Toolbox:
        road_users = road_user_detector(settings.detector, device_of(settings))
        anything = OpenDetector(settings.open_detector, device_of(settings))
        return cls(settings, {DETECT: lambda picture, _: road_users(picture), FIND: anything})

    def call(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        if call.name not in self._tools:
            return ToolResult(error=f"no tool '{call.name}'; there are {', '.join(self._tools)}")
        try:
            return self._watchdogs[call.name].run(lambda: self._found(call, picture, camera))
        except TimeoutError as error:
            return ToolResult(error=f"{call.name} {error}")
        except Exception as error:  # noqa: BLE001
            return ToolResult(error=f"{call.name} failed ({cause_of(error)})")

    def _found(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        with inference(self._settings):
            detections = self._tools[call.name](picture, call.query)
        findings, range_m = [], call.range_m or (math.inf if call.query else self._settings.range_m)
        for label, score, (left, top, right, bottom) in detections:
            ground = camera.ground_point((left + right) / 2, bottom)
            position_m = UNPLACED if ground is None else (float(ground[0]), float(ground[1]))
            if math.hypot(*position_m) <= range_m:
                findings.append(Finding(label, score, (left, top, right, bottom), position_m))
        return ToolResult(tuple(sorted(findings, key=lambda finding: math.hypot(*finding.position_base_m))))
