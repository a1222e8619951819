"""The deep agent: it uses or declines similar moments, calls detectors of its choice, and reasons in three stages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tridrive.agents.deep import script, sentences
from tridrive.agents.deep.lessons import as_taught
from tridrive.core.camera import FRONT, Picture
from tridrive.core.crops import CLOSER_SHARE, crop_of
from tridrive.core.records import Action, Frame, Plan, Source, View
from tridrive.core.scene import Road, SceneObject
from tridrive.core.settings import DeepSettings
from tridrive.core.sorts import SORTS
from tridrive.memory.experience import Experience, Recall
from tridrive.tools.results import CROP, TOOL_NAMES, CallTool, ToolCall
from tridrive.vlm.compact.answers import Begin, Writer, plan_from, road_view
from tridrive.vlm.compact.wording import moves_pattern

SURE = 0.95  # that a thing is harmless, before it may say so: driving over is the one advice that can do damage
_IS_HARMLESS = [sort.verdict == Action.DRIVE_OVER for sort in SORTS.values()]


class DeepAgent:
    view = View.FULL

    def __init__(
        self,
        begin: Begin,
        settings: DeepSettings,
        recall: Recall,
        call_tool: CallTool,
        *,
        judges: bool = False,
        tools: Sequence[str] = TOOL_NAMES,
    ) -> None:
        """Unless its adapter `judges` things, it is always asked about the road."""
        self._begin, self._settings, self._recall, self._call_tool = begin, settings, recall, call_tool
        self._judges, self._tools = judges, tools

    def plan(self, frame: Frame) -> Plan:
        past = self._recall(frame.views[self.view][FRONT], frame.id.episode, crop := crop_of(frame))
        if self._judges and crop is not None and frame.scene and frame.thing:
            return as_taught(self._about_a_thing(frame, frame.thing, frame.scene.road, crop, past), past)
        return as_taught(self._about_the_road(frame, past), past)

    def _about_a_thing(
        self, frame: Frame, thing: SceneObject, road: Road, crop: Picture, past: Sequence[Experience]
    ) -> Plan:
        past = [one for one in past if one.verdict]
        reply = self._begin(crop, script.thing_prompt_text(thing, road, past))
        looked = self._look(reply, frame, past, (*self._tools, CROP))
        harmless = float(reply.odds([f" {name}" for name in SORTS]) @ _IS_HARMLESS)
        sort, verdict = script.parse_judgement(reply.generate(script.judging_pattern(may_be_harmless=harmless > SURE)))
        perception = [
            f"I was asked about {sentences.described(thing)}.",
            *looked,
            sentences.judged(sort, doubted=harmless if 0.5 < harmless <= SURE else 0.0),
        ]
        reasoning = sentences.stages(perception, sentences.room_for(verdict, road), sentences.advised(verdict))
        plan = Plan(Source.DEEP, frame.id, frame.ego, None, reasoning=reasoning)
        return replace(plan, situation=SORTS[sort].situation, verdict=verdict)

    def _about_the_road(self, frame: Frame, past: Sequence[Experience]) -> Plan:
        seconds = self._settings.horizon_s
        reply = self._begin(road_view(frame), script.prompt_text(frame.ego.speed_mps, frame.route, past))
        perception = self._look(reply, frame, past, self._tools)
        seen = reply.generate(script.SEEING)
        words = script.SEE + seen + reply.generate(script.ACTING) + reply.generate(moves_pattern(seconds))
        if (plan := plan_from(Source.DEEP, frame, words, seconds)).decision is None:
            return plan
        path, yields = script.parse_seeing(seen)
        perception += [f"{sentences.SEEN[plan.situation]}.", f"I intend to {sentences.intent(path)}."]
        check, act = sentences.feasibility(yields=yields), sentences.execution(plan.decision)
        return replace(plan, reasoning=sentences.stages(perception, check, act))

    def _look(self, reply: Writer, frame: Frame, past: Sequence[Experience], tools: Sequence[str]) -> list[str]:
        """It uses or declines its experiences, and calls tools until it would rather answer."""
        said = [sentences.recalled(past, used=reply.generate(script.CHOICE) == script.USE)] if past else []
        camera = next(camera for camera in frame.cameras if camera.name == FRONT)
        unused = list(tools)  # the same call on the same picture would tell nothing new
        for calls_left in range(self._settings.tool_calls, -1, -1):
            if (turn := reply.generate(script.turn_pattern(unused if calls_left else []))) == script.SEE:
                break
            unused.remove(name := turn.removeprefix(script.call_text("")))
            if name == CROP and (closer := crop_of(frame, CLOSER_SHARE)) is not None:
                reply.show(closer)
                said.append(sentences.CROPPED)
            else:
                result = self._call_tool(ToolCall(name), frame.views[self.view][FRONT], camera)
                reply.insert(script.result_text(result))
                said.append(sentences.found(name, result))
        return said
