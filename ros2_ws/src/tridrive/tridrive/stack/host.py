"""What runs the boxes in lockstep, and the host that does so in one process."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol

from tridrive.agents.protocol import Agent
from tridrive.control.controller import Controller
from tridrive.coordinator.coordinator import Coordinator
from tridrive.core.records import AGENTS, SLOW_AGENTS, Control, Observation, Source, Step, View
from tridrive.core.settings import Profile
from tridrive.stack import boxes
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.guards import Watched
from tridrive.stack.intake import Intake
from tridrive.stack.perceiving import Sees, build_perceiver, perceive


class Host(Protocol):
    @property
    def name(self) -> str: ...

    def step(self, observation: Observation) -> tuple[Step, Control]:
        """Returns once control has answered this observation."""


class LocalHost:
    name = "local"

    def __init__(
        self,
        profile: Profile,
        coordinator: Coordinator,
        agents: Mapping[Source, Agent],
        perceiver: Sees | None = None,
        intake: Intake | None = None,
    ) -> None:
        self._coordinator, self._perceiver = coordinator, perceiver
        self._agents = {
            source: Watched(source, agent, profile.routing.watchdog_s) if source in SLOW_AGENTS else agent
            for source, agent in agents.items()
        }
        self._sync, self._arbiter = (
            intake or Intake(profile),
            Arbiter(profile, lockstep=True, perceives=bool(perceiver)),
        )
        self._controller = Controller(profile.vehicle)

    @classmethod
    def from_profile(cls, profile: Profile, *, replaying: bool = False) -> LocalHost:
        """With `replaying`, the cruising speed that the profile leaves open is the recorded car's."""
        used = boxes.agents_in_use(profile)
        coordinator = boxes.build_coordinator(profile)
        agents = {
            source: boxes.build_agent(source, profile, forgiving=True, replaying=replaying)
            for source in AGENTS
            if source in used
        }
        return cls(profile, coordinator, agents, build_perceiver(profile))

    def step(self, observation: Observation) -> tuple[Step, Control]:
        frame = self._sync.frame(observation)
        if self._perceiver:
            self._arbiter.see(percept := perceive(self._perceiver, frame))
            frame = replace(frame, scene=percept.scene)
        self._arbiter.expect(complexity := self._coordinator.rate(frame))
        for source in complexity.asked:
            agent = self._agents[source]
            full = self._sync.full(frame.id) if agent.view == View.FULL else None
            plan = boxes.answer(source, agent, replace(full or frame, scene=frame.scene, about=complexity.about))
            self._arbiter.hear(plan)
            self._coordinator.hear(plan)
        step = self._arbiter.step(complexity, frame.ego, frame.faults, frame.origin, frame.route)
        return step, self._controller.control(step)
