"""Chooses what to drive. It does no I/O and reads no clock.

It takes the first of these that passes its checks: the slow agent's plan, the guided fast plan, the fast plan, the
last good plan, a minimum-risk stop. Each step down the list leaves a reason code.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from tridrive.control.anchoring import (
    STOPPED_MPS,
    age_s,
    objects_now,
    points_now,
    stop_along,
    trajectory_now,
    way_ahead,
)
from tridrive.control.checks import STILL_M, collision, malformed, reachable, shrunk
from tridrive.control.controller import followed
from tridrive.control.guidance import SLOWER_MPS, Guidance, offsets_m
from tridrive.control.remit import ORDINARY, Remit
from tridrive.core.camera import CAMERA_NAMES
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
    Source,
    Step,
    Trajectory,
    objects_of,
)
from tridrive.core.settings import Profile

OVERRULED_FOR_M = 10.0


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
        self._vehicle, self._settings = profile.vehicle, profile.supervisor
        self._blocking = profile.routing.schedule == "blocking"
        self._least_score = profile.fast.min_object_score
        self._min_period_s = 1 / profile.routing.blocking_rate_hz if self._blocking else 0.0
        self._periods_s: deque[float] = deque(maxlen=9)
        self._ego: EgoState | None = None
        self._fast: Plan | None = None
        self._slow: Plan | None = None
        self._guidance, self._remit = Guidance(profile), Remit()
        self._heeded, self._all_clear = True, False
        self._last_good: Plan | None = None
        self._held_s = 0.0
        self._overruled_at: EgoState | None = None
        self._blind = False

    def decide(
        self,
        complexity: Complexity,
        ego: EgoState,
        answers: Sequence[Plan],
        faults: Sequence[Fault] = (),
        percept: Percept | None = None,
        *,
        obeys: bool = True,
    ) -> Step:
        """`answers` are the plans that have arrived since the last call, and `percept` is perception's newest.

        Unless it `obeys`, the slow agents' answers are only recorded.
        """
        if obeys:
            return self._decide(complexity, ego, answers, faults, percept)
        alone = replace(complexity, selected=Source.FAST, asked=(Source.FAST,), hazard_base_m=None)
        step = self._decide(alone, ego, [plan for plan in answers if plan.agent == Source.FAST], faults, percept)
        reasons = [step.reason, *(f"{plan.agent}_not_obeyed" for plan in answers if plan.agent in SLOW_AGENTS)]
        return replace(step, complexity=complexity, reason=" ".join(reasons), answers=tuple(answers))

    def _decide(
        self,
        complexity: Complexity,
        ego: EgoState,
        answers: Sequence[Plan],
        faults: Sequence[Fault],
        percept: Percept | None,
    ) -> Step:
        if self._ego is not None:
            self._periods_s.append(age_s(self._ego, ego))
        self._ego = ego
        self._remit.see(complexity)
        self._receive(answers, ego)
        if not self._settings.enabled and (unchecked := self._unchecked(complexity, ego, answers)):
            return unchecked
        objects = self._objects(ego, percept)
        self._guidance.tick(complexity, ego, objects)
        reasons = [complexity.reason, *(fault.code for fault in faults if fault.stops)]
        halts, self._blind = len(reasons) > 1, any(fault.part in CAMERA_NAMES for fault in faults)
        for candidate in () if halts else self._candidates(complexity, ego, objects, reasons):
            fault = candidate.fault
            if candidate.trajectory is not None and fault is None:
                fault = collision(candidate.trajectory, objects, self._vehicle, self._settings.collision_horizon_s)
            if candidate.trajectory is None or candidate.anchor is None or fault:
                reasons.append(f"{'guided' if candidate.guided_by else candidate.source}_{fault}")
                continue
            if candidate.source != Source.PREVIOUS:
                self._last_good = Plan(Source.PREVIOUS, complexity.frame, ego, candidate.trajectory)
            age = age_s(candidate.anchor, ego)
            return Step(
                complexity,
                ego,
                candidate.trajectory,
                candidate.source,
                " ".join(reasons),
                age,
                candidate.guided_by,
                tuple(answers),
            )
        return Step(complexity, ego, self._stop(ego, objects), Source.STOP, " ".join(reasons), answers=tuple(answers))

    def _unchecked(self, complexity: Complexity, ego: EgoState, answers: Sequence[Plan]) -> Step | None:
        """None unless there are fresh numbers to steer by."""
        for plan in (self._slow, self._fast):
            if plan is None or plan.trajectory is None or not np.isfinite(plan.trajectory.waypoints_m).all():
                continue
            if (age := age_s(plan.anchor, ego)) <= self.fresh_s:
                trajectory, reason = trajectory_now(plan.trajectory, plan.anchor, ego), f"{complexity.reason} unchecked"
                return Step(complexity, ego, trajectory, plan.agent, reason, age, answers=tuple(answers))
        return None

    @property
    def fresh_s(self) -> float:
        """Scales with the input's rate, so that 2 Hz data is not stale."""
        period_s = max(median(self._periods_s) if self._periods_s else 0.0, self._min_period_s)
        return max(self._settings.fresh_s, self._settings.fresh_frames * period_s) + 1e-6

    def _receive(self, answers: Sequence[Plan], ego: EgoState) -> None:
        if self._blocking and answers:
            self._fast = self._slow = None
        for plan in sorted(answers, key=lambda plan: plan.agent != Source.FAST):
            if plan.agent == Source.FAST:
                self._fast = plan
                continue
            self._slow, self._heeded = plan, self._remit.covers(plan) or self._guidance.steps_aside
            if not self._blocking:
                usable = plan.trajectory and not malformed(
                    plan.trajectory, plan.anchor.speed_mps, self._vehicle, steering=False
                )
                self._guidance.hear(plan, plan.trajectory if usable and self._heeded else None, self._road(ego), ego)
                if not self._heeded and plan.situation not in ORDINARY:
                    self._guidance.beware(plan.agent, ego)
                self._all_clear = self._remit.is_all_clear(plan) and not self._guidance.steps_aside

    def _road(self, ego: EgoState) -> Polyline | None:
        """Where the fast agent's lane leads, as far as it says."""
        plan = self._fast
        if plan is None or (trajectory := self._checked(plan, ego, steering=False).trajectory) is None:
            return None
        if plan.road_m is None or not np.isfinite(plan.road_m).all():
            return Polyline(trajectory.path_m())
        return Polyline(points_now(np.vstack([np.zeros(2), plan.road_m]), plan.anchor, ego))

    def _objects(self, ego: EgoState, percept: Percept | None) -> list[DetectedObject]:
        """The scene's and the fast agent's. The scene planner's are the same ones, and count once."""
        seen = [(self._fast.objects, self._fast.anchor)] if self._fast else []
        if (
            percept
            and percept.scene
            and (own := (objects_of(percept.scene, self._least_score), percept.ego)) not in seen
        ):
            seen.append(own)
        return [
            shrunk(found, self._settings.box_tolerance_m)
            for objects, anchor in seen
            if age_s(anchor, ego) <= self.fresh_s
            for found in objects_now(objects, anchor, ego)
        ]

    def _candidates(
        self, complexity: Complexity, ego: EgoState, objects: Sequence[DetectedObject], reasons: list[str]
    ) -> Iterator[_Candidate]:
        if complexity.selected in SLOW_AGENTS and self._slow is None:
            reasons.append(f"{complexity.selected}_pending")
        fast, road, guidance = self._checked(self._fast, ego) if self._fast else None, self._road(ego), self._guidance
        lane_taken = road is not None and guidance.lane_is_taken(road, ego, None if self._blind else objects)
        overruled = self._out_of_patience(ego, fast if guidance.stops and not lane_taken else None) and guidance.stops
        if overruled or lane_taken:
            reasons.append(f"{guidance.agent or Source.DEEP}_{'overruled' if overruled else 'lane_taken'}")
        elif self._slow is not None:
            slow = self._checked(self._slow, ego)
            if slow.fault != "stale" or complexity.selected in SLOW_AGENTS:
                yield replace(slow, fault=slow.fault or self._conflict(slow, fast, road, ego))
        yield from self._fast_candidates(complexity, ego, reasons, lane_taken=lane_taken, may_stop=not overruled)
        if self._last_good is not None:
            previous = self._checked(self._last_good, ego)
            # The fast plan was refused, but its wish to brake is still the newer word.
            yield replace(
                previous, fault=previous.fault or ("newer_braking" if self._refused_plan_brakes(previous) else None)
            )

    def _fast_candidates(
        self, complexity: Complexity, ego: EgoState, reasons: list[str], *, lane_taken: bool, may_stop: bool
    ) -> Iterator[_Candidate]:
        """Guided, as it is, and with its turns rounded off."""
        if self._fast is None:
            return
        # Taken out of its lane, a fast planner may steer back harder than the car can. Its speeds still count.
        base, guidance = self._checked(self._fast, ego, steering=False), self._guidance
        if base.trajectory and not self._blocking:
            if (pace_mps := guidance.pace_mps(complexity.selected, ego)) < base.trajectory.speeds_mps.max():
                reasons.append(f"{complexity.selected}_paced")
            if guidance.halts and may_stop:
                reasons.append("hazard_ahead")
            for guided in guidance.variants(base.trajectory, ego, pace_mps, lane_taken=lane_taken, may_stop=may_stop):
                fault = malformed(guided, ego.speed_mps, self._vehicle)
                yield replace(base, trajectory=guided, fault=fault, guided_by=guidance.agent or complexity.selected)
        yield (fast := self._checked(self._fast, ego))
        if fast.fault and base.trajectory:
            # Refused for good, a turn that is only a little too tight would leave the car standing in it.
            plan = base.trajectory
            rounded = followed(Polyline(plan.path_m()), plan.distance_m(plan.times_s), plan.step_s, self._vehicle)
            if np.abs(offsets_m(rounded, Polyline(plan.path_m()))).max() <= self._settings.corridor_m:
                yield replace(base, trajectory=rounded, fault=malformed(rounded, ego.speed_mps, self._vehicle))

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

    def _refused_plan_brakes(self, previous: _Candidate) -> bool:
        if self._fast is None or self._fast.trajectory is None or previous.trajectory is None:
            return False
        with np.errstate(all="ignore"):
            return _brakes_more(self._fast.trajectory, previous.trajectory, self._fast.anchor)

    def _conflict(self, slow: _Candidate, fast: _Candidate | None, road: Polyline | None, ego: EgoState) -> str | None:
        """The fast agent has seen a newer picture, and knows the lane better."""
        if not self._heeded or self._guidance.committed:
            return "committed" if self._heeded else "ordinary"
        if self._all_clear and road is not None:
            return "all_clear"
        if slow.trajectory and Polyline(slow.trajectory.path_m()).length_m > max(self._guidance.free_m(ego), STILL_M):
            return "too_near"
        if slow.trajectory is None or fast is None or fast.trajectory is None or road is None:
            return None
        (lowest_m, highest_m), corridor_m = self._guidance.bounds_m, self._settings.corridor_m
        steers_round_a_halt = lowest_m < highest_m and ego.speed_mps < STOPPED_MPS
        if _brakes_more(fast.trajectory, slow.trajectory, ego) and not steers_round_a_halt:
            return "newer_braking"
        strays_m = offsets_m(slow.trajectory, road)
        return (
            None if lowest_m - corridor_m <= strays_m.min() <= strays_m.max() <= highest_m + corridor_m else "off_path"
        )

    def _out_of_patience(self, ego: EgoState, fast: _Candidate | None) -> bool:
        """A VLM that sees the same picture gives the same answer, so a mistaken stop would last for ever."""
        if self._overruled_at is not None and self._overruled_at.pose_odom.distance_m(ego.pose_odom) < OVERRULED_FOR_M:
            return True
        if fast is None or ego.speed_mps >= STOPPED_MPS:
            self._held_s = 0.0
        # The fast agent's wish to move may be slight, and may flicker.
        wants_to_go = fast and fast.trajectory and fast.trajectory.speeds_mps.max() > STOPPED_MPS
        if wants_to_go and ego.speed_mps < STOPPED_MPS and self._periods_s:
            self._held_s += self._periods_s[-1]
        expired = bool(wants_to_go) and self._held_s > (self._settings.patience_s or math.inf) + 1e-6
        self._overruled_at = ego if expired else None
        return expired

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


def _brakes_more(newer: Trajectory, older: Trajectory, ego: EgoState) -> bool:
    slowest_mps = newer.speeds_mps[1:].min()
    brakes = slowest_mps < max(ego.speed_mps - SLOWER_MPS, STOPPED_MPS)
    return bool(brakes and np.any(newer.distance_m(newer.times_s) < older.distance_m(newer.times_s) - 0.3))
