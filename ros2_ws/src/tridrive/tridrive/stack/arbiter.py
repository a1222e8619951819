"""The supervisor box: decides when each plan counts as having arrived, and hands it to the supervisor."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from tridrive.control.supervisor import STRAIGHT_ON, Supervisor
from tridrive.core.clock import to_ns
from tridrive.core.domains import obeys_slow_agents
from tridrive.core.faults import Fault
from tridrive.core.records import SLOW_AGENTS, Complexity, EgoState, FrameId, Percept, Plan, RouteHint, Source, Step
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN
from tridrive.stack.health import Ailments, SceneWatch

MAX_HELD_PLANS = 64


class Arbiter:
    def __init__(self, profile: Profile, *, lockstep: bool, perceives: bool = False) -> None:
        """Without lockstep, as on a vehicle, a plan counts as soon as it is here.

        If the stack `perceives`, the car drives only while there is a fresh scene.
        """
        self._perceives, self._scenes = perceives, SceneWatch()
        self._profile, self._lockstep = profile, lockstep
        self._supervisor, self._ailments = Supervisor(profile), Ailments()
        self._obeys = lru_cache(maxsize=4)(partial(obeys_slow_agents, profile))
        self._episode: str | None = None
        self._rating: Complexity | None = None
        self._requests: list[tuple[Source, FrameId]] = []
        self._plans: dict[tuple[Source, FrameId], Plan] = {}

    def retune(self, profile: Profile) -> None:
        """Whose answers are obeyed stays as the stack was started, so that forcing a VLM does not make it trusted."""
        self._profile = profile
        self._supervisor.retune(profile)

    def expect(self, complexity: Complexity) -> None:
        """Call with every rating, in order."""
        self._enter(complexity.frame.episode)
        self._rating = complexity
        self._requests += [(agent, complexity.frame) for agent in complexity.asked]

    def _enter(self, episode: str) -> None:
        if episode != self._episode:
            self._episode, self._requests = episode, []
            self._supervisor, self._ailments = Supervisor(self._profile), Ailments()

    def see(self, percept: Percept) -> None:
        self._scenes.hear(percept)

    def has_seen(self, now: FrameId) -> bool:
        """In lockstep, `step` must wait for this."""
        newest = self._scenes.newest(now)
        return not self._perceives or (newest is not None and newest.frame == now)

    def hear(self, plan: Plan) -> None:
        """A plan may come before the rating that asks for it."""
        self._plans[plan.agent, plan.frame] = plan
        if len(self._plans) > MAX_HELD_PLANS:
            del self._plans[next(iter(self._plans))]

    def unanswered(self) -> list[tuple[Source, FrameId]]:
        return [request for request in self._requests if request not in self._plans]

    def awaited(self, now: FrameId) -> list[tuple[Source, FrameId]]:
        """The missing answers that `step` must wait for."""
        if not self._lockstep:
            if self._rating and Source.FAST not in self._rating.asked:  # as in the blocking schedule
                return []
            heard = (frame for agent, frame in self._plans if agent == Source.FAST and frame.episode == now.episode)
            return [] if any(frame.stamp_ns >= now.stamp_ns for frame in heard) else [(Source.FAST, now)]
        return [
            (agent, asked) for agent, asked in self.unanswered() if self._release_ns(agent, asked, 0.0) <= now.stamp_ns
        ]

    def give_up(self, agent: Source, asked: FrameId, ego: EgoState, cause: str = "no answer in time") -> None:
        self.hear(Plan(agent, asked, ego, None, failure=cause))

    def step(
        self,
        complexity: Complexity,
        ego: EgoState,
        faults: Sequence[Fault] = (),
        origin: str = SIMULATOR_DOMAIN,
        route: RouteHint = STRAIGHT_ON,
    ) -> Step:
        """`faults` are those that are known from elsewhere, and `origin` is what made the pictures."""
        started = time.perf_counter()
        self._enter(complexity.frame.episode)
        if not self._lockstep:
            # Short of time, the coordinator and the fast agent each skip frames, and not the same ones.
            slow = [request for request in self._requests if request[0] != Source.FAST and not self._is_lost(*request)]
            self._requests = slow + self._fast_plans()
        arrived = [self._plans[request] for request in self._requests if request in self._plans]
        released = [
            plan for plan in arrived if self._release_ns(plan.agent, plan.frame, plan.compute_s) <= ego.stamp_ns
        ]
        for plan in released:
            self._requests.remove((plan.agent, plan.frame))
            del self._plans[plan.agent, plan.frame]
        percept = self._scenes.newest(complexity.frame)
        if self._perceives:
            faults = [*faults, *self._scenes.faults(complexity.frame, self._supervisor.fresh_s)]
        step = self._supervisor.decide(complexity, ego, released, faults, percept, route, obeys=self._obeys(origin))
        named = {fault.part for fault in faults}
        ailments = (fault for fault in self._ailments.after(step) if fault.part not in named)
        return replace(step, faults=(*faults, *ailments), percept=percept, compute_s=time.perf_counter() - started)

    def _is_lost(self, agent: Source, asked: FrameId) -> bool:
        """An agent answers in order, and a restarted one answers only the newest request."""
        return (agent, asked) not in self._plans and any(
            (other, frame.episode) == (agent, asked.episode) and frame.stamp_ns > asked.stamp_ns
            for other, frame in self._plans
        )

    def _fast_plans(self) -> list[tuple[Source, FrameId]]:
        return [
            (agent, frame) for agent, frame in self._plans if agent == Source.FAST and frame.episode == self._episode
        ]

    def _release_ns(self, agent: Source, asked: FrameId, measured_s: float) -> int:
        is_delayed = self._lockstep and agent in SLOW_AGENTS
        return asked.stamp_ns + to_ns(self._profile.routing.delay_s(measured_s)) * is_delayed
