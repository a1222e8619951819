"""The deep agent: it uses or declines similar moments, calls detectors of its choice, and reasons in three stages."""

from __future__ import annotations

from tridrive.agents.deep import script
from tridrive.agents.deep.encounter import Encounter
from tridrive.core.camera import FRONT
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.core.settings import DeepSettings
from tridrive.memory.experience import Recall
from tridrive.tools.results import TOOL_NAMES, CallTool, ToolCall
from tridrive.vlm.compact.answers import Begin, Writer, plan_from
from tridrive.vlm.compact.wording import moves_pattern


class DeepAgent:
    view = View.FULL

    def __init__(self, begin: Begin, settings: DeepSettings, recall: Recall, call_tool: CallTool) -> None:
        self._begin, self._settings, self._recall, self._call_tool = begin, settings, recall, call_tool
        self._encounter = Encounter("", settings.wait_s)

    def plan(self, frame: Frame) -> Plan:
        front, seconds = frame.views[self.view][FRONT], self._settings.horizon_s
        camera = next(camera for camera in frame.cameras if camera.name == FRONT)
        past = self._recall(front, frame.id.episode)
        reply = self._begin(front, trace := script.prompt_text(frame.ego.speed_mps, frame.route, past))
        if past:
            trace += reply.generate(script.CHOICE)
        unused = list(TOOL_NAMES)  # the same call on the same picture would tell nothing new
        for _ in range(self._settings.tool_calls):
            trace += (turn := reply.generate(script.turn_pattern(unused)))
            if turn == script.SEE:
                break
            unused.remove(name := turn.removeprefix(script.call_text("")))
            result = self._call_tool(ToolCall(name), front, camera)
            reply.insert(script.result_text(result))
            trace += script.result_text(result) + (f" ({result.error})" if result.error else "")
        else:
            trace += reply.generate(script.turn_pattern([]))
        trace += self._stages(reply, frame) + reply.generate(moves_pattern(seconds))
        return plan_from(Source.DEEP, frame, trace, seconds)

    def _stages(self, reply: Writer, frame: Frame) -> str:
        if self._encounter.episode != frame.id.episode:
            self._encounter = Encounter(frame.id.episode, self._settings.wait_s)
        encounter, ego = self._encounter, frame.ego
        waited = encounter.has_waited(ego)
        seen = reply.generate(script.SEEING_AFTER_WAITING if waited else script.SEEING)
        goes_round = script.means_to_pass(seen) and (waited or encounter.is_blocked(ego))
        act = reply.generate(script.GOING_ROUND if goes_round else script.ACTING)
        encounter.note(ego, sees_obstacle=script.sees_obstacle(seen), changes_lanes=script.changes_lanes(act))
        return seen + act
