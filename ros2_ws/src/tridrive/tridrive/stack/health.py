"""What is wrong with the boxes, from their answers."""

from __future__ import annotations

from tridrive.core.clock import to_s
from tridrive.core.faults import COORDINATOR, PERCEPTION, Fault, node_of
from tridrive.core.records import FrameId, Percept, Source, Step

SLOW_FOR_S = 2.0
"""Perception counts as slow for this long after it skipped a frame, so that the fault does not flicker."""


class SceneWatch:
    """Keeps perception's newest answer, and says what is wrong with it."""

    def __init__(self) -> None:
        self._newest: Percept | None = None
        self._skipped: tuple[FrameId, Fault] | None = None

    def hear(self, percept: Percept) -> None:
        frame, last = percept.frame, self.newest(percept.frame)
        if last is None:
            self._skipped = None
        elif frame.number > last.frame.number + 1:
            detail = f"it skips frames, and took {1000 * percept.compute_s:.0f} ms for one"
            self._skipped = frame, Fault(PERCEPTION, "slow", detail)
        self._newest = percept

    def newest(self, now: FrameId) -> Percept | None:
        return self._newest if self._newest and self._newest.frame.episode == now.episode else None

    def faults(self, now: FrameId, fresh_s: float) -> list[Fault]:
        if (percept := self.newest(now)) is None:
            return [Fault(PERCEPTION, "missing", "no scene has come")]
        if to_s(now.stamp_ns - percept.frame.stamp_ns) > fresh_s:
            return [Fault(PERCEPTION, "stale", f"its newest scene is over {fresh_s:.1f} s old")]
        if percept.scene is None:
            return [Fault(PERCEPTION, "failed", percept.failure)]
        if self._skipped and to_s(now.stamp_ns - self._skipped[0].stamp_ns) <= SLOW_FOR_S:
            return [self._skipped[1]]
        return []


class Ailments:
    """A failure stands until the same agent answers well."""

    def __init__(self) -> None:
        self._by_agent: dict[Source, tuple[Fault, ...]] = {}

    def after(self, step: Step) -> list[Fault]:
        complexity = step.complexity
        for plan in step.answers:
            own = [Fault(node_of(plan.agent), "failed", plan.failure)] if plan.has_failed else []
            self._by_agent[plan.agent] = (*own, *plan.faults)
        unrated = [Fault(COORDINATOR, "failed", complexity.failure)] if complexity.failure else []
        late = [Fault(node_of(Source.FAST), "slow", "its newest plan is stale")] * ("fast_stale" in step.reason)
        return [*unrated, *late, *(fault for faults in self._by_agent.values() for fault in faults)]
