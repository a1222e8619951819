"""The one interface of every planner."""

from __future__ import annotations

from typing import Protocol

from tridrive.core.records import Frame, Plan, View


class Agent(Protocol):
    @property
    def view(self) -> View:
        """The pictures that `plan` needs in its frame."""

    def plan(self, frame: Frame) -> Plan:
        """A plan in `base_link` at the frame's time, or one without a trajectory that says what failed."""
