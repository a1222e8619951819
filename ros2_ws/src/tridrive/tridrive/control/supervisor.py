"""Chooses what to drive: the first candidate that passes its checks, or else a stop. It reads no clock.

Each candidate that is passed over leaves a reason code.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from tridrive.control.anchoring import STOPPED_MPS, age_s, objects_now, stop_along, trajectory_now, way_ahead
from tridrive.control.checks import STILL_M, collision, malformed, reachable, shrunk
from tridrive.control.controller import followed
from tridrive.control.guide import Guide
from tridrive.core.decisions import CHANGE_MPS
from tridrive.core.faults import Fault
from tridrive.core.geometry import Polyline
from tridrive.core.records import (
    SLOW_AGENTS,
    STEP_S,
    STEPS,
    Complexity,
    DetectedObject,
    EgoState,
    Percept,
    Plan,
    RouteHint,
    Source,
    Step,
    Trajectory,
    objects_of,
)
from tridrive.core.settings import Profile

STRAIGHT_ON = RouteHint()


@dataclass(frozen=True)
class _Candidate:
    source: Source
    trajectory: Trajectory | None = None
    anchor: EgoState | None = None
    fault: str | None = None
    guided_by: Source | None = None


class Supervisor:
    """One for each episode."""

    def __init__(self, profile: Profile) -> None:
        routing, self._has_slow_agents = profile.routing, False
        self._vehicle, self._guide, self._blocking = profile.vehicle, Guide(profile), routing.schedule == "blocking"
        self.retune(profile)
        self._least_score = profile.fast.min_object_score
        self._min_period_s = 1 / routing.blocking_rate_hz if self._blocking else 0.0
        self._periods_s: deque[float] = deque(maxlen=9)
        self._ego: EgoState | None = None
        self._fast: Plan | None = None
        self._slow: Plan | None = None
        self._last_good: Plan | None = None

    def retune(self, profile: Profile) -> None:
        """Advice that is in force is still carried out."""
        self._settings = self._guide.settings = profile.supervisor
        self._has_slow_agents |= profile.routing.agent != "fast"
        self._slow_leads = self._blocking or profile.routing.agent in SLOW_AGENTS

    @property
    def fresh_s(self) -> float:
        """Scales with the input's rate, so that 2 Hz data is not stale."""
        period_s = max(median(self._periods_s) if self._periods_s else 0.0, self._min_period_s)
        return max(self._settings.fresh_s, self._settings.fresh_frames * period_s) + 1e-6

    def decide(
        self,
        complexity: Complexity,
        ego: EgoState,
        answers: Sequence[Plan],
        faults: Sequence[Fault] = (),
        percept: Percept | None = None,
        route: RouteHint = STRAIGHT_ON,
        *,
        obeys: bool = True,
    ) -> Step:
        """`answers` are the plans that have arrived since the last call, and `percept` is perception's newest.

        Unless it `obeys`, the slow agents' answers are only recorded, but for what a user has taught them.
        """
        self._periods_s += [age_s(self._ego, ego)] if self._ego else []
        self._ego, reasons = ego, [complexity.reason, *(fault.code for fault in faults if fault.stops)]
        halts = len(reasons) > 1
        reasons += [f"{complexity.selected}_{complexity.request}"] * bool(complexity.request)
        reasons += self._receive(answers, ego, obeys=obeys)
        if not self._settings.enabled and (unchecked := self._unchecked(complexity, ego, answers)):
            return unchecked
        if self._has_slow_agents:
            self._guide.update(complexity if obeys else replace(complexity, asked=()), ego, route, percept)
        objects = self._objects(ego, percept)
        chosen = None if halts else self._first_safe(ego, objects, reasons)
        if chosen is None or chosen.trajectory is None:
            chosen, trajectory = _Candidate(Source.STOP), self._stop(ego, objects)
        else:
            trajectory = chosen.trajectory
        if chosen.source not in (Source.PREVIOUS, Source.STOP):
            self._last_good = Plan(Source.PREVIOUS, complexity.frame, ego, trajectory)
        return Step(
            complexity,
            ego,
            trajectory,
            chosen.source,
            " ".join(reasons),
            age_s(chosen.anchor or ego, ego),
            chosen.guided_by,
            tuple(answers),
            advice=self._guide.advice,
            guided_reasoning=self._guide.plan.reasoning if self._guide.plan and chosen.guided_by else "",
        )

    def _receive(self, answers: Sequence[Plan], ego: EgoState, *, obeys: bool) -> Iterator[str]:
        """Gives a code for each slow answer that changes nothing."""
        if self._blocking and answers:
            self._fast = self._slow = None
        for plan in answers:
            if plan.agent == Source.FAST:
                self._fast = plan
                self._guide.cruise_mps = self._guide.cruise_mps if plan.cruise_mps is None else plan.cruise_mps
                continue
            self._slow = plan if obeys and plan.trajectory else None
            refusal = self._guide.hear(plan, ego) if obeys or plan.taught else "not_obeyed"
            if refusal or plan.has_failed:
                yield f"{plan.agent}_{'failed' if plan.has_failed else refusal}"

    def _unchecked(self, complexity: Complexity, ego: EgoState, answers: Sequence[Plan]) -> Step | None:
        """None unless there are fresh numbers to steer by."""
        for plan in (self._slow, self._fast):
            if plan is None or plan.trajectory is None or not np.isfinite(plan.trajectory.waypoints_m).all():
                continue
            if (age := age_s(plan.anchor, ego)) <= self.fresh_s:
                trajectory, reason = trajectory_now(plan.trajectory, plan.anchor, ego), f"{complexity.reason} unchecked"
                return Step(complexity, ego, trajectory, plan.agent, reason, age, answers=tuple(answers))
        return None

    def _objects(self, ego: EgoState, percept: Percept | None) -> list[DetectedObject]:
        """The scene's, and those that the fast agent sees for itself."""
        seen = [(self._fast.objects, self._fast.anchor)] if self._fast else []
        if percept and percept.scene:
            solid = tuple(one for one in percept.scene.objects if one.id not in self._guide.orders.drive_over)
            seen.append((objects_of(replace(percept.scene, objects=solid), self._least_score), percept.ego))
        return [
            shrunk(found, self._settings.box_tolerance_m)
            for objects, anchor in seen
            if age_s(anchor, ego) <= self.fresh_s
            for found in objects_now(objects, anchor, ego)
        ]

    def _first_safe(self, ego: EgoState, objects: Sequence[DetectedObject], reasons: list[str]) -> _Candidate | None:
        for candidate in self._candidates(ego):
            trajectory, fault = candidate.trajectory, candidate.fault
            if trajectory is not None and not fault:
                fault = collision(trajectory, objects, self._vehicle, self._settings.collision_horizon_s)
                if (
                    not candidate.guided_by
                    and trajectory.distance_m(STEPS * STEP_S) > self._guide.orders.halt_m + STILL_M
                ):
                    fault = fault or "against_advice"
            if not fault:
                return candidate
            reasons.append(f"{'guided' if candidate.guided_by else candidate.source}_{fault}")
        return None

    def _candidates(self, ego: EgoState) -> Iterator[_Candidate]:
        """A slow agent's own trajectory comes first only where the user wants to see it drive."""
        fast = self._checked(self._fast, ego) if self._fast else None
        if self._slow and self._slow_leads:
            yield self._beside(fast, self._checked(self._slow, ego), ego)
        if self._guide.plan:
            yield replace(self._checked(self._guide.plan, ego), guided_by=self._guide.agent)
        if self._fast and fast:
            yield fast
            yield from self._rounded_off(self._fast, ego) if fast.fault == "infeasible" else ()
        if self._slow and not self._slow_leads and age_s(self._slow.anchor, ego) <= self.fresh_s:
            yield self._beside(fast, self._checked(self._slow, ego), ego)
        if self._last_good:
            previous = self._checked(self._last_good, ego)
            # The fast plan was refused, but its wish to brake is still the newer word.
            brakes = self._fast and _brakes_more(self._fast.trajectory, previous.trajectory, self._fast.anchor)
            yield replace(previous, fault=previous.fault or ("newer_braking" if brakes else None))

    def _checked(self, plan: Plan, ego: EgoState, *, steering: bool = True) -> _Candidate:
        if plan.trajectory is None:
            return _Candidate(plan.agent, fault="failed")
        if not 0 <= age_s(plan.anchor, ego) <= self.fresh_s:
            return _Candidate(plan.agent, fault="stale")
        if fault := malformed(plan.trajectory, plan.anchor.speed_mps, self._vehicle, steering=steering):
            return _Candidate(plan.agent, fault=fault)
        # The car may have fallen behind the plan since, or have run past it.
        rest = trajectory_now(plan.trajectory, plan.anchor, ego)
        if malformed(rest, ego.speed_mps, self._vehicle, steering=False):
            rest = reachable(rest, ego.speed_mps, self._vehicle)
            if fault := malformed(rest, ego.speed_mps, self._vehicle, steering=False):
                return _Candidate(plan.agent, fault=fault)
        return _Candidate(plan.agent, rest, plan.anchor)

    def _rounded_off(self, plan: Plan, ego: EgoState) -> Iterator[_Candidate]:
        """Refused for good, a turn that is only a little too tight would leave the car standing in it."""
        if sharp := (candidate := self._checked(plan, ego, steering=False)).trajectory:
            rounded = followed(Polyline(sharp.path_m()), sharp.distance_m(sharp.times_s), sharp.step_s, self._vehicle)
            if not self._strays(rounded, sharp):
                yield replace(candidate, trajectory=rounded, fault=malformed(rounded, ego.speed_mps, self._vehicle))

    def _beside(self, fast: _Candidate | None, slow: _Candidate, ego: EgoState) -> _Candidate:
        """The fast agent has seen a newer picture, and knows the lane better. Leaving the lane is the planner's job."""
        if slow.trajectory is None or fast is None or fast.trajectory is None:
            return slow
        if _brakes_more(fast.trajectory, slow.trajectory, ego):
            return replace(slow, fault="newer_braking")
        return replace(slow, fault="off_path") if self._strays(slow.trajectory, fast.trajectory) else slow

    def _strays(self, trajectory: Trajectory, other: Trajectory) -> bool:
        along_m, left_m = (path := Polyline(other.path_m())).project(trajectory.waypoints_m)
        return bool((np.abs(left_m[along_m <= path.length_m]) > self._settings.corridor_m).any())

    def _stop(self, ego: EgoState, objects: Sequence[DetectedObject]) -> Trajectory:
        """Along the last good path, and as hard as the car can where gentler braking would hit something."""
        path = Polyline([[0.0, 0.0], [1.0, 0.0]])
        if self._last_good and self._last_good.trajectory:
            rest = trajectory_now(self._last_good.trajectory, self._last_good.anchor, ego)
            if age_s(self._last_good.anchor, ego) < STEPS * STEP_S:
                path = way_ahead(rest)
        for braking_mps2 in (self._settings.stop_braking_mps2, self._vehicle.max_braking_mps2):
            stop = stop_along(path, ego.speed_mps, braking_mps2)
            if not collision(stop, objects, self._vehicle, STEPS * STEP_S):
                break
        return stop


@np.errstate(all="ignore")  # a refused plan may hold anything
def _brakes_more(newer: Trajectory | None, older: Trajectory | None, ego: EgoState) -> bool:
    if newer is None or older is None:
        return False
    brakes = newer.speeds_mps[1:].min() < max(ego.speed_mps - CHANGE_MPS, STOPPED_MPS)
    return bool(brakes and np.any(newer.distance_m(newer.times_s) < older.distance_m(newer.times_s) - 0.3))
