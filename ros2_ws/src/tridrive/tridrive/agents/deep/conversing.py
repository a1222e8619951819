"""The deep agent by prompting alone: over several turns, an instruction-tuned model chooses its own tools."""

from __future__ import annotations

from tridrive.agents.deep import instructions
from tridrive.agents.deep.tool_use import call_in, run_call
from tridrive.core.camera import FRONT
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.core.settings import DeepSettings
from tridrive.memory.experience import Recall
from tridrive.tools.results import CallTool
from tridrive.vlm.chat import AnswerError, Chat, Message, plain, shown
from tridrive.vlm.tags import PlanForm, situation_text

ECHO_LENGTH = 400


class ConversingDeepAgent:
    view = View.FULL

    def __init__(self, chat: Chat, settings: DeepSettings, recall: Recall, call_tool: CallTool) -> None:
        self._chat, self._settings, self._recall, self._call_tool = chat, settings, recall, call_tool
        self._form = PlanForm(settings.horizon_s)

    def plan(self, frame: Frame) -> Plan:
        trace: list[str] = []
        try:
            decision, trajectory = instructions.parse_final(self._final_answer(frame, trace), self._form)
        except AnswerError as error:
            return Plan(Source.DEEP, frame.id, frame.ego, None, reasoning="\n".join(trace), failure=str(error))
        return Plan(Source.DEEP, frame.id, frame.ego, trajectory, decision, reasoning="\n".join(trace))

    def _final_answer(self, frame: Frame, trace: list[str]) -> str:
        """All that is said goes into the trace as it happens, so a failure keeps it."""
        settings, front = self._settings, frame.views[self.view][FRONT]
        experiences, picture = self._recall(front, frame.id.episode), shown(front, settings.max_pixels)
        size = f"It is {picture.shape[1]}x{picture.shape[0]} pixels."
        trace.append(f"{situation_text(frame)} {size}\n{instructions.experiences_text(experiences)}")
        messages = [
            Message("system", [instructions.system_text(settings.tool_calls, self._form)]),
            Message("user", [picture, *trace]),
        ]
        choices, calls_left = len(experiences), settings.tool_calls
        while True:
            answer = self._chat.answer(
                messages, instructions.turn_pattern(choices, self._form, may_call=calls_left > 0)
            )
            if not calls_left or (found := call_in(answer)) is None:
                trace.append(answer.strip())
                return answer
            (said, call), choices, calls_left = found, 0, calls_left - 1
            result, crop = run_call(call, frame, self._call_tool, settings.max_pixels)
            reply = f"<result>{result}</result>" + f"\n{instructions.NO_MORE_CALLS}" * (not calls_left)
            trace += [said.strip(), reply]
            messages += [
                Message("assistant", [f"<tool>{plain(call, ECHO_LENGTH)}</tool>"]),
                Message("user", [reply] if crop is None else [crop, reply]),
            ]
