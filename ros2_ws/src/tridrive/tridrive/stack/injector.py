"""Spoils the inputs as the profile's `faults` ask. The stack must find that out as it would on a vehicle."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tridrive.core.clock import to_ns, to_s
from tridrive.core.faults import CLOCK, ODOMETRY, Fault, parse_injection
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Observation

LATE_NS, JUMP_NS = to_ns(1.0), to_ns(60.0)


class Injector:
    def __init__(self, specs: Sequence[str]) -> None:
        self._injections = [one for spec in specs for one in parse_injection(spec)]
        self._episode: str | None = None
        self._first_ns = 0
        self._before: dict[Fault, Observation] = {}
        """The last observation before each fault that is under way."""
        self._recent: deque[Observation] = deque()

    def spoil(self, observation: Observation) -> tuple[Observation, tuple[Fault, ...]]:
        """With all faults that are due, some of which are for other boxes to act out."""
        if not self._injections:
            return observation, ()
        now_ns = observation.ego.stamp_ns
        if observation.episode != self._episode:
            self._episode, self._first_ns, self._before, self._recent = observation.episode, now_ns, {}, deque()
        elapsed_s = to_s(now_ns - self._first_ns)
        due = dict.fromkeys(one.fault for one in self._injections if one.from_s <= elapsed_s < one.until_s)
        last = self._recent[-1] if self._recent else observation
        self._before = {fault: self._before.get(fault, last) for fault in due}
        self._recent.append(observation)
        while len(self._recent) > 1 and not 0 <= now_ns - self._recent[1].ego.stamp_ns < LATE_NS:
            self._recent.popleft()
        for fault in sorted(due, key=lambda fault: fault.part == CLOCK):
            observation = self._with(fault, observation)
        return observation, tuple(due)

    def _with(self, fault: Fault, now: Observation) -> Observation:
        part, before, stamp_ns = fault.part, self._before[fault], now.ego.stamp_ns
        if part == CLOCK:
            shift_ns = JUMP_NS if fault.kind == "jump" else self._first_ns - before.ego.stamp_ns
            stamps_ns = {name: its_ns + shift_ns for name, its_ns in now.stamps_ns.items()}
            return replace(now, ego=replace(now.ego, stamp_ns=stamp_ns + shift_ns), stamps_ns=stamps_ns)
        if fault == Fault(ODOMETRY, "nan"):
            return replace(now, ego=EgoState(stamp_ns, Pose(math.nan, math.nan, math.nan), math.nan))
        if part == ODOMETRY:
            stamps_ns = {**now.stamps_ns, part: before.ego.stamp_ns}
            return replace(now, ego=replace(before.ego, stamp_ns=stamp_ns), stamps_ns=stamps_ns)
        old = max(before, self._recent[0], key=lambda one: one.ego.stamp_ns) if fault.kind == "late" else before
        if part not in now.pictures or part not in old.pictures:
            return now
        picture = np.zeros_like(now.pictures[part]) if fault.kind == "black" else old.pictures[part]
        stamps_ns = {**now.stamps_ns, **({part: old.ego.stamp_ns} if fault.kind in ("dead", "late") else {})}
        return replace(now, pictures={**now.pictures, part: picture}, stamps_ns=stamps_ns)
