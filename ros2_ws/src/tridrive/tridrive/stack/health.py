"""What is wrong with the boxes, from their answers."""

from __future__ import annotations

from tridrive.core.faults import COORDINATOR, Fault, node_of
from tridrive.core.records import Source, Step


class Ailments:
    """A failure stands until the same agent answers well."""

    def __init__(self) -> None:
        self._by_agent: dict[Source, tuple[Fault, ...]] = {}

    def after(self, step: Step) -> list[Fault]:
        complexity = step.complexity
        for plan in step.answers:
            own = [Fault(node_of(plan.agent), "failed", plan.failure)] if plan.trajectory is None else []
            self._by_agent[plan.agent] = (*own, *plan.faults)
        unrated = [Fault(COORDINATOR, "failed", complexity.failure)] if complexity.failure else []
        late = [Fault(node_of(Source.FAST), "slow", "its newest plan is stale")] * ("fast_stale" in step.reason)
        return [*unrated, *late, *(fault for faults in self._by_agent.values() for fault in faults)]
