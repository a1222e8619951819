"""The smart agent on any chat model: in a checkpoint's own wording, or by prompting alone."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.camera import FRONT, Picture
from tridrive.core.records import Decision, Frame, Plan, Source, Trajectory, View
from tridrive.core.settings import PROMPTED, SmartSettings
from tridrive.vlm import tags
from tridrive.vlm.backends import open_chat
from tridrive.vlm.chat import AnswerError, Chat, Message, shown
from tridrive.vlm.wire import PICTURE, WireFormat, entries_of
from tridrive.vlm.wire_files import read_wire_format


class _Prompted:
    def __init__(self, form: tags.PlanForm) -> None:
        self._form, self.pattern = form, form.pattern

    def messages(self, frame: Frame, front: Picture) -> list[Message]:
        system = f"{tags.ROLE} Answer in this form:\n{self._form.description}"
        return [Message("system", [system]), Message("user", [front, tags.situation_text(frame)])]

    def parse(self, answer: str) -> tuple[Decision | None, Trajectory]:
        return self._form.parse(answer)


class _Trained:
    def __init__(self, wire: WireFormat) -> None:
        self._wire, self.pattern = wire, wire.pattern

    def messages(self, frame: Frame, front: Picture) -> list[Message]:
        before, _, after = self._wire.prompt(entries_of(frame.history, frame.ego)).partition(PICTURE)
        return [Message("system", [self._wire.system]), Message("user", [before, front, after])]

    def parse(self, answer: str) -> tuple[Decision | None, Trajectory]:
        return None, self._wire.trajectory(answer)


class ConversingSmartAgent:
    view = View.FULL

    def __init__(self, settings: SmartSettings, chat: Chat | None = None) -> None:
        prompted, form = settings.format == PROMPTED, tags.PlanForm(settings.horizon_s, settings.decision_first)
        self._wording = _Prompted(form) if prompted else _Trained(read_wire_format(Path(settings.format or "")))
        self._chat, self._max_pixels = chat or open_chat(settings), settings.max_pixels

    def plan(self, frame: Frame) -> Plan:
        front, answer = shown(frame.views[self.view][FRONT], self._max_pixels), ""
        try:
            answer = self._chat.answer(self._wording.messages(frame, front), self._wording.pattern)
            decision, trajectory = self._wording.parse(answer)
        except AnswerError as error:
            return Plan(Source.SMART, frame.id, frame.ego, None, reasoning=answer, failure=str(error))
        return Plan(Source.SMART, frame.id, frame.ego, trajectory, decision, reasoning=answer)
