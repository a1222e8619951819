"""What traffic and scenarios are told on each step."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from tridrive.core.geometry import Box
from tridrive.sim.actors import Actor
from tridrive.sim.following import Surroundings


@dataclass(frozen=True)
class Moment:
    time_s: float
    step_s: float
    ego: Box
    ego_m: float
    """How far along the route the ego's centre is."""
    ego_speed_mps: float
    actors: list[Actor]

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.ego, self.ego_speed_mps, self.actors)

    def arrives(self, at_m: float, within_s: float, within_m: float) -> bool:
        """Whether the ego is this close to a point of the route, in time or in distance."""
        return at_m - self.ego_m < max(within_m, self.ego_speed_mps * within_s)
