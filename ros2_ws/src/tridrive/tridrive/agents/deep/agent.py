"""The deep agent: it uses or declines similar moments, calls detectors of its choice, and reasons in three stages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tridrive.agents.deep import script, sentences
from tridrive.agents.deep.lessons import as_taught
from tridrive.core.camera import FRONT
from tridrive.core.crops import crop_of
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.core.settings import DeepSettings
from tridrive.memory.experience import Experience, Recall
from tridrive.tools.results import TOOL_NAMES, CallTool, ToolCall
from tridrive.vlm.compact.answers import Begin, Writer, plan_from
from tridrive.vlm.compact.wording import moves_pattern


class DeepAgent:
    view = View.FULL

    def __init__(self, begin: Begin, settings: DeepSettings, recall: Recall, call_tool: CallTool) -> None:
        self._begin, self._settings, self._recall, self._call_tool = begin, settings, recall, call_tool

    def plan(self, frame: Frame) -> Plan:
        past = self._recall(frame.views[self.view][FRONT], frame.id.episode, crop_of(frame))
        return as_taught(self._about_the_road(frame, past), past)

    def _about_the_road(self, frame: Frame, past: Sequence[Experience]) -> Plan:
        seconds = self._settings.horizon_s
        reply = self._begin(frame.views[self.view][FRONT], script.prompt_text(frame.ego.speed_mps, frame.route, past))
        perception = self._look(reply, frame, past)
        seen = reply.generate(script.SEEING)
        words = script.SEE + seen + reply.generate(script.ACTING) + reply.generate(moves_pattern(seconds))
        if (plan := plan_from(Source.DEEP, frame, words, seconds)).decision is None:
            return plan
        path, yields = script.parse_seeing(seen)
        perception += [f"{sentences.SEEN[plan.situation]}.", f"I intend to {sentences.intent(path)}."]
        check, act = sentences.feasibility(yields=yields), sentences.execution(plan.decision)
        return replace(plan, reasoning=sentences.stages(perception, check, act))

    def _look(self, reply: Writer, frame: Frame, past: Sequence[Experience]) -> list[str]:
        """It uses or declines its experiences, and calls tools until it would rather answer."""
        said = [sentences.recalled(past, used=reply.generate(script.CHOICE) == script.USE)] if past else []
        camera = next(camera for camera in frame.cameras if camera.name == FRONT)
        unused = list(TOOL_NAMES)  # the same call on the same picture would tell nothing new
        for calls_left in range(self._settings.tool_calls, -1, -1):
            if (turn := reply.generate(script.turn_pattern(unused if calls_left else []))) == script.SEE:
                break
            unused.remove(name := turn.removeprefix(script.call_text("")))
            result = self._call_tool(ToolCall(name), frame.views[self.view][FRONT], camera)
            reply.insert(script.result_text(result))
            said.append(sentences.found(name, result))
        return said
