"""Which nodes are alive, from their signs of life."""

from __future__ import annotations

from collections.abc import Iterable

from tridrive.core.clock import to_s
from tridrive.core.faults import DEAD, STARTING, Fault

BEAT_S, DEAD_S = 0.25, 1.5


class RollCall:
    def __init__(self) -> None:
        self._heard_ns: dict[str, int] = {}
        self._listened_ns = 0

    def hear(self, node: str, now_ns: int) -> None:
        self._heard_ns[node] = now_ns

    def listen(self, now_ns: int) -> None:
        """Call whenever messages could be heard. The time that the listener was busy counts against nobody."""
        if to_s(busy_ns := now_ns - self._listened_ns) > 2 * BEAT_S:
            self._heard_ns = {node: min(ns + busy_ns, now_ns) for node, ns in self._heard_ns.items()}
        self._listened_ns = now_ns

    def missing(self, nodes: Iterable[str]) -> list[Fault]:
        heard_ns = self._heard_ns
        return [
            Fault(node, DEAD, "its process has ended")
            if node in heard_ns
            else Fault(node, STARTING, "it has not reported ready")
            for node in nodes
            if node not in heard_ns or to_s(self._listened_ns - heard_ns[node]) > DEAD_S
        ]
