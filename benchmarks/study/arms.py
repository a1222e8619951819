"""The configurations that the study compares, and the routes on which it drives each."""

from __future__ import annotations

from dataclasses import dataclass

LONG_TAIL, TEN_TAIL, DEV10, TINY38, ALL = "long tail", "ten long-tail", "Dev10", "38 of Bench2Drive", "Bench2Drive"
FAST, ROUTED, SLOW_ROUTED, ALWAYS_DEEP = "fast only", "routed", "routed at 5.4 s", "always deep"
RANDOM, SLOW_DOWN, TAUGHT, BLOCKING_FAST = "random routing", "slowing down", "ten experiences", "blocking: fast"
EXPERT, NO_MEMORY, BLOCKING_DEEP = "the expert as slow agent", "no memory", "blocking: deep"
ORACLE, PREDICTED = "blocking: oracle routing", "blocking: predicted routing"
WITH_FALLBACK = f"{PREDICTED} with fallback"
_BLOCKING = ("routing.schedule=blocking", "routing.blocking_rate_hz=1")
_PAPER_S = (DEV10, TEN_TAIL)


@dataclass(frozen=True)
class Arm:
    name: str
    sets: tuple[str, ...]
    settings: tuple[str, ...] = ()
    rater: str = "real"
    """Or oracle, or random."""
    slow_agents: str = "real"
    """Or expert, or brakes."""

    def covers(self, routes: str) -> bool:
        """Whether it belongs in that set's table. The sets overlap, so having driven some of it is not enough."""
        return routes in self.sets or (routes == TINY38 and ALL in self.sets)


ARMS = (
    Arm(FAST, (LONG_TAIL, ALL), ("routing.agent=fast",)),
    Arm(ROUTED, (LONG_TAIL, ALL)),
    Arm(RANDOM, (LONG_TAIL,), ("routing.dwell_s=0",), rater="random"),
    Arm(SLOW_DOWN, (LONG_TAIL,), slow_agents="brakes"),
    Arm(EXPERT, (LONG_TAIL,), slow_agents="expert"),
    Arm(SLOW_ROUTED, (LONG_TAIL, TINY38), ("routing.latency_s=5.4",)),
    Arm(NO_MEMORY, (LONG_TAIL,), ("memory.store=null",)),
    Arm(TAUGHT, (LONG_TAIL,)),
    Arm(ALWAYS_DEEP, (LONG_TAIL, TINY38), ("routing.agent=deep", "routing.request_interval_s=0")),
    *(
        Arm(f"blocking: {agent}", _PAPER_S, (*_BLOCKING, f"routing.agent={agent}"))
        for agent in ("fast", "smart", "deep")
    ),
    Arm(ORACLE, _PAPER_S, _BLOCKING, rater="oracle"),
    Arm(PREDICTED, _PAPER_S, (*_BLOCKING, "routing.fallback=false")),
    Arm(WITH_FALLBACK, _PAPER_S, _BLOCKING),
)
"""Those that matter most come first, and random routing after the arm whose number of calls it matches."""

COMPARISONS = {
    "The targets": (
        (LONG_TAIL, ROUTED, FAST),
        (LONG_TAIL, ROUTED, RANDOM),
        (LONG_TAIL, ROUTED, SLOW_DOWN),
        (LONG_TAIL, SLOW_ROUTED, FAST),
        (ALL, ROUTED, FAST),
        (LONG_TAIL, ROUTED, ALWAYS_DEEP),
        (TINY38, ROUTED, ALWAYS_DEEP),
    ),
    "The other controls": ((LONG_TAIL, ROUTED, EXPERT), (LONG_TAIL, ROUTED, NO_MEMORY), (LONG_TAIL, TAUGHT, ROUTED)),
    "The paper's comparison": tuple(
        (routes, WITH_FALLBACK, other) for routes in _PAPER_S for other in (BLOCKING_DEEP, ORACLE, PREDICTED)
    ),
}
"""By title: a set of routes, an arm, and the arm that it is measured against."""
