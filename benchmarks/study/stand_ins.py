"""What the study's controls put in place of the coordinator's network or the VLMs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.agents.protocol import Agent
from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.rating import Gates, Rating, coordinator_card
from tridrive.core.clock import to_s
from tridrive.core.geometry import Polyline
from tridrive.core.records import Decision, Frame, Level, PathAction, Plan, Source, SpeedAction, Trajectory, View
from tridrive.core.settings import Profile
from tridrive.data.clips.annotations import OURS
from tridrive.sim.expert.advice import advise
from tridrive.sim.labeller import Labeller
from tridrive.sim.world import World

SLOWED_MPS = 3.0
"""Half the speed at which the fast agent cruises."""


def _certain(level: int) -> Rating:
    return Rating(tuple(np.eye(len(Level))[level].tolist()))


class TrueLevel:
    """Eq. 1 from the world's own state, with the coordinator's thresholds."""

    gates = Gates()

    def __init__(self, world: World, profile: Profile) -> None:
        self._world, self._labeller = world, Labeller(world, profile.rig.calibration())
        self._card = coordinator_card(profile)

    def rate(self, frame: Frame) -> Rating:
        factors = Factors(**self._labeller.annotation(self._world.ego)[OURS]["factors"])
        level = Thresholds(**self._card["score_thresholds"]).level(factors.score(self._card["factor_weights"]))
        return _certain(list(Level).index(level))


class RandomLevel:
    """It draws a level for each interval between requests, so as to make so many smart and deep calls a second."""

    gates = Gates()

    def __init__(self, route_id: str, interval_s: float, calls_per_s: Sequence[float]) -> None:
        shares = np.multiply(calls_per_s, interval_s)
        shares /= max(shares.sum(), 1.0)
        self._shares = [max(1 - shares.sum(), 0.0), *shares]
        self._interval_s, self._seed = interval_s, route_id.encode()

    def rate(self, frame: Frame) -> Rating:
        rng = np.random.default_rng([int(to_s(frame.id.stamp_ns) / self._interval_s), *self._seed])
        return _certain(int(rng.choice(len(Level), p=self._shares)))


class Expert:
    view = View.FAST

    def __init__(self, world: World) -> None:
        self._world = world

    def plan(self, frame: Frame) -> Plan:
        advice = advise(self._world)
        return Plan(Source.DEEP, frame.id, frame.ego, advice.trajectory, advice.decision, situation=advice.situation)


class Remembered:
    """The fast agent, with its last plan kept."""

    def __init__(self, agent: Agent) -> None:
        self._agent, self.view = agent, agent.view
        self.last: Trajectory | None = None

    def plan(self, frame: Frame) -> Plan:
        self.last = (plan := self._agent.plan(frame)).trajectory
        return plan


class Brakes:
    """Whatever it is asked, the fast agent's path, slowed down."""

    view = View.FAST

    def __init__(self, fast: Remembered) -> None:
        self._fast = fast

    def plan(self, frame: Frame) -> Plan:
        if (fast := self._fast.last) is None:
            return Plan(Source.DEEP, frame.id, frame.ego, None, failure="the fast agent has no plan")
        along_m = np.cumsum(np.maximum(frame.ego.speed_mps - 2.0 * fast.times_s, SLOWED_MPS)) * fast.step_s
        slowed = Trajectory(Polyline(fast.path_m()).at(along_m), fast.step_s)
        return Plan(Source.DEEP, frame.id, frame.ego, slowed, Decision(SpeedAction.DECELERATE, PathAction.STRAIGHT))
