"""The tools box: runs a detector and places what it finds on the road. A detector's fault becomes a result."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from threading import Thread

from tridrive.core.camera import Camera, Picture
from tridrive.core.settings import ToolSettings
from tridrive.runtime.devices import device_of, inference
from tridrive.tools.detectors import OpenDetector, road_user_detector
from tridrive.tools.results import DETECT, FIND, UNPLACED, Detection, Finding, ToolCall, ToolResult

Tool = Callable[[Picture, str], list[Detection]]


class Toolbox:
    def __init__(self, settings: ToolSettings, tools: Mapping[str, Tool]) -> None:
        self._settings, self._tools = settings, tools
        self._running: dict[str, Thread] = {}

    @classmethod
    def load(cls, settings: ToolSettings) -> Toolbox:
        road_users = road_user_detector(settings.detector, device_of(settings))
        anything = OpenDetector(settings.open_detector, device_of(settings))
        return cls(settings, {DETECT: lambda picture, _: road_users(picture), FIND: anything})

    def call(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        if call.name not in self._tools:
            return ToolResult(error=f"no tool '{call.name}'; there are {', '.join(self._tools)}")
        if call.name in self._running and self._running[call.name].is_alive():
            return ToolResult(error=f"{call.name} still hangs in an earlier call")
        results: list[ToolResult] = []
        # A thread cannot be killed, but a daemon can be left behind.
        thread = Thread(target=lambda: results.append(self._result(call, picture, camera)), daemon=True)
        self._running[call.name] = thread
        thread.start()
        thread.join(self._settings.timeout_s)
        return results[0] if results else ToolResult(error=f"{call.name} took more than {self._settings.timeout_s:g} s")

    def _result(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        try:
            return self._found(call, picture, camera)
        except Exception as error:  # noqa: BLE001
            return ToolResult(error=f"{call.name} failed ({type(error).__name__}: {error})")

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
