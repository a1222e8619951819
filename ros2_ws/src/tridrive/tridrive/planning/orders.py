"""What the advice in force asks of one plan."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Orders:
    """Things go by their ids in the scene."""

    wait_for: frozenset[int] = frozenset()
    go_round: Mapping[int, int] = field(default_factory=dict)
    """With the side, as in `Advice`."""
    drive_over: frozenset[int] = frozenset()
    halt_m: float = math.inf
    """How far `base_link` may go."""
    top_mps: float = math.inf


NO_ORDERS = Orders()
