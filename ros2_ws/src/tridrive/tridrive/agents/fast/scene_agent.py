"""The default fast agent: the planner, on perception's scene."""

from __future__ import annotations

from tridrive.core.records import Frame, Plan, Source, View
from tridrive.core.settings import Profile
from tridrive.planning.cruise import USUAL_MPS, RecentSpeed
from tridrive.planning.planner import Planner


class SceneAgent:
    view = View.FAST

    def __init__(self, profile: Profile, *, replaying: bool) -> None:
        """In a replay somebody else chose the speed, so unless one is set it goes by theirs."""
        self._vehicle, self.cruise_mps, self._replaying = profile.vehicle, profile.fast.cruise_mps, replaying
        self._begin(None)

    def _begin(self, episode: str | None) -> None:
        self._episode, self._planner, self._recent = episode, Planner(self._vehicle), RecentSpeed()

    def plan(self, frame: Frame) -> Plan:
        if frame.id.episode != self._episode:
            self._begin(frame.id.episode)
        cruise_mps = self.cruise_mps
        if cruise_mps is None:
            cruise_mps = self._recent.after(frame.ego) if self._replaying else USUAL_MPS
        if frame.scene is None:
            return Plan(Source.FAST, frame.id, frame.ego, None, failure="perception gave no scene")
        planned = self._planner.plan(frame.scene, frame.ego, frame.route, cruise_mps)
        return Plan(
            Source.FAST,
            frame.id,
            frame.ego,
            planned.trajectory,
            reasoning=planned.reason,
            road_m=planned.road_m,
            cruise_mps=cruise_mps,
        )
