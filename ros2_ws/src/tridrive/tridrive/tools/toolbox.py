"""The tools box: runs a detector and places what it finds on the road. A detector's fault becomes a result."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import cache, partial

from tridrive.core.camera import Camera, Picture
from tridrive.core.errors import cause_of
from tridrive.core.settings import ToolSettings
from tridrive.core.watchdog import Watchdog
from tridrive.runtime.hub import is_yolo, model_folder
from tridrive.tools.detectors import OpenDetector, road_user_detector
from tridrive.tools.results import DETECT, FIND, UNPLACED, Detection, Finding, ToolCall, ToolResult

Tool = Callable[[Picture, str], list[Detection]]


class Toolbox:
    def __init__(self, settings: ToolSettings, tools: Mapping[str, Callable[[], Tool]]) -> None:
        """Each is loaded when it is first called, since most drives never call one."""
        self._settings, self._tools = settings, {name: cache(load) for name, load in tools.items()}
        self._watchdogs = {name: Watchdog(settings.timeout_s) for name in tools}

    @classmethod
    def load(cls, settings: ToolSettings) -> Toolbox:
        """Their files are fetched now, so that a wrong name ends the run before it begins."""
        tools: dict[str, Callable[[], Tool]] = {}
        if (detector := settings.detector) is not None:
            tools[DETECT] = partial(_road_users, detector, settings)
        if (open_detector := settings.open_detector) is not None:
            tools[FIND] = partial(OpenDetector, str(model_folder(open_detector)), settings)
        toolbox = cls(settings, tools)
        if settings.device != "cpu" or (detector and is_yolo(detector)):  # only loading them shows that they work
            toolbox.load_all()
        elif detector:
            model_folder(detector)
        return toolbox

    def load_all(self) -> None:
        for load in self._tools.values():
            load()

    def call(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        if call.name not in self._tools:
            return ToolResult(error=f"no tool '{call.name}'; there are {', '.join(self._tools) or 'none'}")
        try:
            tool = self._tools[call.name]()
            return self._watchdogs[call.name].run(lambda: self._placed(tool(picture, call.query), call, camera))
        except TimeoutError as error:
            return ToolResult(error=f"{call.name} {error}")
        except Exception as error:  # noqa: BLE001
            return ToolResult(error=f"{call.name} failed ({cause_of(error)})")

    def _placed(self, detections: list[Detection], call: ToolCall, camera: Camera) -> ToolResult:
        findings, range_m = [], call.range_m or (math.inf if call.query else self._settings.range_m)
        for label, score, (left, top, right, bottom) in detections:
            ground = camera.ground_point((left + right) / 2, bottom)
            position_m = UNPLACED if ground is None else (float(ground[0]), float(ground[1]))
            if math.hypot(*position_m) <= range_m:
                findings.append(Finding(label, score, (left, top, right, bottom), position_m))
        return ToolResult(tuple(sorted(findings, key=lambda finding: math.hypot(*finding.position_base_m))))


def _road_users(model: str, settings: ToolSettings) -> Tool:
    detect = road_user_detector(model, settings)
    return lambda picture, _: detect(picture)


def tools_of(settings: ToolSettings) -> list[str]:
    return [name for name, model in ((DETECT, settings.detector), (FIND, settings.open_detector)) if model]
