"""What the deep agent keeps from one answer to the next, since one picture cannot tell that an obstacle will stay."""

from __future__ import annotations

from tridrive.core.clock import to_s
from tridrive.core.records import EgoState

STANDING_MPS = 0.5
SAME_PLACE_M, SAME_OBSTACLE_M, PASS_M = 3.0, 15.0, 35.0


class Encounter:
    """One for each episode."""

    def __init__(self, episode: str, wait_s: float | None) -> None:
        self.episode, self._wait_s = episode, wait_s
        self._stood_at: EgoState | None = None
        self._saw_at: EgoState | None = None
        self._changed_at: EgoState | None = None

    def note(self, ego: EgoState, *, sees_obstacle: bool, changes_lanes: bool) -> None:
        """Call after each answer."""
        self._stood_at = self._stood_at if _near(self._stood_at, ego, SAME_PLACE_M) else ego
        self._saw_at = ego if sees_obstacle else None
        self._changed_at = ego if changes_lanes else self._changed_at
        if ego.speed_mps < STANDING_MPS:  # whatever it has asked for, no pass is under way
            self._changed_at = None

    def has_waited(self, ego: EgoState) -> bool:
        if self._wait_s is None or self._stood_at is None or not _near(self._stood_at, ego, SAME_PLACE_M):
            return False
        return to_s(ego.stamp_ns - self._stood_at.stamp_ns) >= self._wait_s

    def is_blocked(self, ego: EgoState) -> bool:
        """Whether the last answer saw an obstacle, and none has begun to pass it."""
        passes = _near(self._changed_at, ego, PASS_M)
        return self._wait_s is not None and _near(self._saw_at, ego, SAME_OBSTACLE_M) and not passes


def _near(then: EgoState | None, now: EgoState, within_m: float) -> bool:
    return then is not None and then.pose_odom.distance_m(now.pose_odom) <= within_m
