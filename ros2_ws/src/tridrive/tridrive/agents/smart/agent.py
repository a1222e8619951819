"""The smart agent: one look and one short answer."""

from __future__ import annotations

from tridrive.agents.smart.script import ANSWER
from tridrive.core.camera import FRONT
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.runtime.devices import inference
from tridrive.vlm.answers import plan_from
from tridrive.vlm.model import Vlm
from tridrive.vlm.wording import state_text


class SmartAgent:
    view = View.FULL

    def __init__(self, vlm: Vlm) -> None:
        self._vlm = vlm

    def plan(self, frame: Frame) -> Plan:
        with inference(self._vlm.settings):
            features = self._vlm.see(frame.views[self.view][FRONT])
            answer = self._vlm.begin(features, state_text(frame.ego.speed_mps, frame.route)).generate(ANSWER)
        return plan_from(Source.SMART, frame, answer.strip())
