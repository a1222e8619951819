"""A run's hardest moments, each with a picture, its factors and a sentence."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from tridrive.agents.deep.sentences import described
from tridrive.coordinator.complexity import COUNT_RANGE_M, EQUAL_WEIGHTS, FACTORS
from tridrive.coordinator.factors import likeliest_factors
from tridrive.core.camera import FRONT
from tridrive.core.geometry import Array
from tridrive.core.records import Level, Step
from tridrive.planning.oddities import oddities
from tridrive.report.drawing import address_of, mosaic
from tridrive.report.explanations import advice_text
from tridrive.report.infractions import infractions_of
from tridrive.report.moments import FILE_NAME, Moment, read_moments
from tridrive.report.recorded import Kept, Run

MOST, LEAST_SHARE = 8, 0.4  # of the hardest one's hardness
APART_S, APART_SHARE = 3.0, 1 / 60  # two moments are so far apart, and by this share of the run
AROUND_S = 0.5  # a rating is averaged over so long before and after, so that a flicker is no moment
# Each is added to Eq. 1's score, which runs from 0 to 1.
DOUBT_WEIGHT = 0.15  # at the greatest entropy
BRAKING_WEIGHT, HARD_BRAKING_MPS2 = 0.4, 5.0
L2_WEIGHT, LARGE_L2_M = 0.25, 5.0
FAULT_WEIGHT, INFRACTION_WEIGHT = 0.5, 2.0
NOTABLE_BRAKING_MPS2, NOTABLE_L2_M, CROWD = 2.0, 1.5, 6
IN_VIEW_M = 5.0  # a nearer thing is beside the car or under its bonnet, and so not in the picture


def hardest_moments(run: Run) -> list[Moment]:
    """The hardest first."""
    if not run.steps:
        return sorted(_of_its_parts(run), key=lambda one: -one.hardness)[:MOST]
    braking_mps2 = _braking_mps2(run)
    hardness, events = _hardness(run, braking_mps2), {one.place: one.message for one in infractions_of(run)}
    hardness[list(events)] += INFRACTION_WEIGHT
    left, places = np.ones(len(hardness), bool), list[int]()
    if run.with_pictures:
        left = np.isin(np.arange(len(hardness)), run.with_pictures)
    left &= hardness >= LEAST_SHARE * min(hardness[left].max(), 1.0)
    while left.any() and len(places) < MOST:
        places.append(place := int(np.where(left, hardness, -1).argmax()))
        left &= np.abs(run.times_s - run.times_s[place]) >= max(APART_S, APART_SHARE * run.times_s[-1])
    found = {
        kept.place: Moment(
            time_s=round(run.times_s[kept.place], 2),
            hardness=round(hardness[kept.place], 3),
            level=kept.step.complexity.level if kept.step.is_rated else None,
            factors=dict(zip(FACTORS, np.round(kept.step.complexity.factors, 2), strict=False)),
            sentence=" ".join(_sentences(run, kept, braking_mps2[kept.place], events.get(kept.place))),
            picture=_picture(run, kept),
        )
        for kept in run.whole(places, places)
    }
    return [found[place] for place in places]


def _of_its_parts(run: Run) -> Iterator[Moment]:
    for path in sorted([*run.folder.glob(f"routes/[!.]*/{FILE_NAME}"), *run.folder.glob(f"recordings/**/{FILE_NAME}")]):
        its = read_moments(path)
        yield from (
            one.model_copy(update={"folder": str(path.parent.relative_to(run.folder))}) for one in its[: MOST // 2]
        )


def _braking_mps2(run: Run) -> Array:
    """The car's own, over the next second."""
    found = []
    for its in run.episodes:
        times_s, speeds_mps = run.times_s[its], [run.steps[index].ego.speed_mps for index in its]
        found.append(np.maximum(speeds_mps - np.interp(times_s + 1.0, times_s, speeds_mps), 0))
    return np.concatenate(found)


def _hardness(run: Run, braking_mps2: Array) -> Array:
    weights = run.config.get("labels", {}).get("factor_weights", EQUAL_WEIGHTS)

    def rated(step: Step) -> float:
        rating = step.complexity
        score = np.average(rating.factors, weights=weights) if rating.factors else list(Level).index(rating.level) / 2
        return float(score + DOUBT_WEIGHT * rating.entropy / math.log(len(Level))) if step.is_rated else 0.0

    own = np.nan_to_num([rated(step) + FAULT_WEIGHT * any(one.stops for one in step.faults) for step in run.steps])
    first, last = (run.times_s.searchsorted(run.times_s + offset_s) for offset_s in (-AROUND_S, AROUND_S))
    sums = np.concatenate([[0.0], own.cumsum()])
    lasting = np.minimum(own, (sums[last] - sums[first]) / (last - first))
    # In closed loop the car follows its plans, so their L2 says little.
    l2_m = 0.0 if run.records else np.nan_to_num(run.l2_m)
    return np.asarray(
        lasting
        + BRAKING_WEIGHT * np.minimum(braking_mps2 / HARD_BRAKING_MPS2, 1)
        + L2_WEIGHT * np.minimum(l2_m / LARGE_L2_M, 1)
    )


def _sentences(run: Run, kept: Kept, braking_mps2: float, infraction: str | None) -> Iterator[str]:
    step = kept.step
    if infraction:
        yield f"{infraction.partition(' at (')[0]}.".replace("Agent ", "The car ", 1)
    yield from (f"{fault.part}: {fault.text}." for fault in step.faults if fault.stops)
    seen = list(_sights(step))
    if braking_mps2 >= NOTABLE_BRAKING_MPS2:
        seen.append(f"the car brakes at {braking_mps2:.1f} m/s²")
    if not run.records and run.l2_m[kept.place] >= NOTABLE_L2_M:
        seen.append(f"the plan is {run.l2_m[kept.place]:.1f} m from where the car went")
    if whole := "; ".join(seen) or ("" if infraction else "nothing here is unusual"):
        yield f"{whole[0].upper()}{whole[1:]}."
    yield from map(advice_text, step.advice[-1:])
    if step.fast_reasoning:
        yield f"The planner: {step.fast_reasoning}"


def _sights(step: Step) -> Iterator[str]:
    if step.scene is None:
        return
    factors = likeliest_factors(step.scene)
    if things := [one for one in oddities(step.scene) if one.box_base.centre.x_m > IN_VIEW_M]:
        yield f"{described(things[0])} is in the way"
    elif factors.distribution_shift:
        yield "cones, barriers or an unknown thing are by the lane"
    if factors.weather != "clear":
        yield "it is foggy" if factors.weather == "fog" else "it rains"
    if factors.illumination != "normal":
        yield "it is dark" if factors.illumination == "high" else "the light is poor"
    if factors.boxes >= CROWD:
        yield f"{factors.boxes} objects are within {COUNT_RANGE_M:g} m"


def _picture(run: Run, kept: Kept) -> str:
    if FRONT not in kept.shots:
        return ""
    return address_of(mosaic(kept._replace(shots={FRONT: kept.shots[FRONT]}), run.driven_m[kept.place], 2 / 3))
