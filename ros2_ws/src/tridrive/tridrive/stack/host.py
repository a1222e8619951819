"""What runs the boxes in lockstep, and the host that does so in one process."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol

from tridrive.agents.protocol import Agent
from tridrive.control.controller import Controller
from tridrive.coordinator.coordinator import Coordinator
from tridrive.core.records import AGENTS, Control, Observation, Source, Step, View
from tridrive.core.settings import Profile
from tridrive.stack import boxes
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.frame_sync import FrameSync


class Host(Protocol):
    @property
    def name(self) -> str: ...

    def step(self, observation: Observation) -> tuple[Step, Control]:
        """Returns once control has answered this observation."""


class LocalHost:
    name = "local"

    def __init__(self, profile: Profile, coordinator: Coordinator, agents: Mapping[Source, Agent]) -> None:
        self._coordinator, self._agents = coordinator, agents
        self._sync, self._arbiter = FrameSync(), Arbiter(profile, lockstep=True)
        self._controller = Controller(profile.vehicle)

    @classmethod
    def from_profile(cls, profile: Profile) -> LocalHost:
        used = boxes.agents_in_use(profile)
        coordinator = boxes.build_coordinator(profile)
        return cls(
            profile, coordinator, {source: boxes.build_agent(source, profile) for source in AGENTS if source in used}
        )

    def step(self, observation: Observation) -> tuple[Step, Control]:
        frame = self._sync.frame(observation)
        full = self._sync.full(frame.id) if self._coordinator.needs_full_pictures(frame.id) else None
        complexity = self._coordinator.rate(full or frame)
        self._arbiter.expect(complexity)
        for source in complexity.asked:
            agent = self._agents[source]
            full = self._sync.full(frame.id) if agent.view == View.FULL else None
            self._arbiter.hear(boxes.answer(source, agent, full or frame))
        step = self._arbiter.step(complexity, frame.ego)
        self._coordinator.observe(step)
        return step, self._controller.control(step)
