"""The deep agent: it recalls similar moments, calls a detector of its choice, and reasons in three stages."""

from __future__ import annotations

from tridrive.agents.deep.script import CALL, STAGES, call_text, prompt_text, result_text
from tridrive.core.camera import FRONT
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.memory.experience import Recall
from tridrive.runtime.devices import inference
from tridrive.tools.results import CallTool, ToolCall
from tridrive.vlm.answers import plan_from
from tridrive.vlm.model import Vlm


class DeepAgent:
    view = View.FULL

    def __init__(self, vlm: Vlm, recall: Recall, call_tool: CallTool) -> None:
        self._vlm, self._recall, self._call_tool = vlm, recall, call_tool

    def plan(self, frame: Frame) -> Plan:
        front = frame.views[self.view][FRONT]
        camera = next(camera for camera in frame.cameras if camera.name == FRONT)
        prompt = prompt_text(frame.ego.speed_mps, frame.route, self._recall(front, frame.id.episode))
        with inference(self._vlm.settings):
            reply = self._vlm.begin(self._vlm.see(front), prompt)
            call = reply.generate(CALL)
        result = self._call_tool(ToolCall(call.removeprefix(call_text(""))), front, camera)
        with inference(self._vlm.settings):
            reply.insert(result_text(result))
            stages = reply.generate(STAGES)
        cause = f" ({result.error})" if result.error else ""
        return plan_from(Source.DEEP, frame, f"{prompt}\n{call.strip()}{result_text(result)}{cause}{stages}")
