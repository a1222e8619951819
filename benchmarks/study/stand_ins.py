"""What the study's controls put in place of the coordinator's rater."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.rating import Gates, Rating, coordinator_card
from tridrive.core.clock import to_s
from tridrive.core.records import Frame, Level
from tridrive.core.settings import Profile
from tridrive.data.clips.annotations import OURS
from tridrive.sim.labeller import Labeller
from tridrive.sim.world import World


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
