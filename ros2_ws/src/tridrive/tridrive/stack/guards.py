"""Keeps a slow agent's trouble, or its helpers', from becoming the stack's. Injected faults are acted out here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Event

from tridrive.agents.protocol import Agent
from tridrive.core.camera import Camera, Picture
from tridrive.core.errors import cause_of
from tridrive.core.faults import MEMORY, TOOLS, Fault, die_if_injected, node_of
from tridrive.core.records import Evidence, Frame, Plan, Source
from tridrive.core.watchdog import Wait, Watchdog
from tridrive.memory.experience import Experience, Recall
from tridrive.tools.results import TOOL_NAMES, CallTool, ToolCall, ToolResult
from tridrive.vlm.compact.answers import plan_from

BABBLE = "As a large road, I would gladly turn (inf, -inf) and and and and"
UNHANGING_S = 5.0


class Watched:
    """An agent that is given up on after a while."""

    def __init__(self, source: Source, agent: Agent, timeout_s: float, wait: Wait | None = None) -> None:
        self._source, self._agent, self.view = source, agent, agent.view
        self._watchdog, self._hang = Watchdog(timeout_s, wait), Event()
        self._hang.set()

    def plan(self, frame: Frame) -> Plan:
        part = node_of(self._source)
        if Fault(part, "hangs") in frame.injected:
            self._hang.clear()
            return self._watchdog.run(lambda: self._hung(frame))
        if not self._hang.is_set():
            self._hang.set()
            self._watchdog.is_busy(UNHANGING_S)
        if Fault(part, "babbles") in frame.injected:
            return plan_from(self._source, frame, BABBLE, seconds=3)
        return self._watchdog.run(lambda: self._agent.plan(frame))

    def _hung(self, frame: Frame) -> Plan:
        self._hang.wait()
        return Plan(self._source, frame.id, frame.ego, None)


class Assisted:
    """A deep agent that reasons on without its memory or its tools. Its plans say what they gave, or lacked."""

    def __init__(self, build: Callable[[Recall, CallTool], Agent], recall: Recall, call_tool: CallTool) -> None:
        self._recall, self._call_tool = recall, call_tool
        self._injected: Sequence[Fault] = ()
        self._episode = ""
        self._evidence: list[Evidence] = []
        self._faults: dict[str, Fault] = {}
        self._agent = build(self._experiences, self._result)
        self.view = self._agent.view

    def plan(self, frame: Frame) -> Plan:
        if frame.id.episode != self._episode:
            self._episode, self._faults = frame.id.episode, {}
        self._injected, self._evidence = frame.injected, []
        return replace(self._agent.plan(frame), faults=tuple(self._faults.values()), evidence=tuple(self._evidence))

    def _experiences(self, front: Picture, own_drive: str, thing: Picture | None = None) -> Sequence[Experience]:
        self._faults.pop(MEMORY, None)
        try:
            die_if_injected(MEMORY, self._injected)
            experiences = self._recall(front, own_drive, thing)
        except Exception as error:  # noqa: BLE001
            self._faults[MEMORY] = Fault(MEMORY, "failed", cause_of(error))
            return ()
        self._evidence += [one.evidence for one in experiences]
        return experiences

    def _result(self, call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        try:
            die_if_injected(TOOLS, self._injected)
            result = self._call_tool(call, picture, camera)
        except Exception as error:  # noqa: BLE001
            result = ToolResult(error=cause_of(error))
        if not result.error:
            self._faults.pop(TOOLS, None)
        elif call.name in TOOL_NAMES:  # any other name is the model's mistake
            self._faults[TOOLS] = Fault(TOOLS, "failed", result.error)
        self._evidence.append(result.evidence(call, camera.name))
        return result
