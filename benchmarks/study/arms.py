"""The configurations that the study compares, and the routes on which it drives each."""

from __future__ import annotations

from dataclasses import dataclass

LONG_TAIL, ORDINARY, TWENTY = "long tail", "Bench2Drive", "twenty routes"
FAST, ROUTED, RULE, RANDOM, TAUGHT = "fast only", "routed", "fixed rule", "random routing", "three experiences"
ALWAYS_DEEP, BLOCKING_FAST, BLOCKING_DEEP = "always deep", "blocking: fast", "blocking: deep"
ORACLE, PREDICTED = "blocking: oracle routing", "blocking: predicted routing"
SAMPLE = 40
_BLOCKING = ("routing.schedule=blocking", "routing.blocking_rate_hz=1")


@dataclass(frozen=True)
class Arm:
    name: str
    settings: tuple[str, ...] = ()
    rater: str = "real"
    """Or oracle, or random."""
    by_rule: bool = False
    """Whether a rule answers in place of the VLMs."""
    sampled: tuple[str, ...] = ()
    """The sets of which it drives only the first `SAMPLE` routes. Each of its drives costs a core-minute or more."""


IN_REAL_TIME = (
    Arm(FAST, ("routing.agent=fast",), sampled=(LONG_TAIL,)),
    Arm(ROUTED),
    Arm(RULE, by_rule=True, sampled=(LONG_TAIL, ORDINARY)),
    Arm(RANDOM, ("routing.dwell_s=0",), rater="random", sampled=(LONG_TAIL, ORDINARY)),
    Arm(TAUGHT),
)
ON_TWENTY = (
    Arm(ALWAYS_DEEP, ("routing.agent=deep", "routing.request_interval_s=0")),
    Arm(BLOCKING_FAST, (*_BLOCKING, "routing.agent=fast")),
    Arm(BLOCKING_DEEP, (*_BLOCKING, "routing.agent=deep")),
    Arm(ORACLE, _BLOCKING, rater="oracle"),
    Arm(PREDICTED, _BLOCKING),
)
ARMS = (*IN_REAL_TIME, *ON_TWENTY)
COMPARISONS = (
    *((routes, ROUTED, other) for routes in (LONG_TAIL, ORDINARY) for other in (FAST, RULE, RANDOM)),
    *((routes, TAUGHT, ROUTED) for routes in (LONG_TAIL, ORDINARY)),
    (TWENTY, ROUTED, ALWAYS_DEEP),
    *((TWENTY, PREDICTED, other) for other in (BLOCKING_FAST, BLOCKING_DEEP, ORACLE)),
)
"""A set of routes, an arm, and the arm that it is measured against."""
