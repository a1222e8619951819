"""The default rater: Table 1's factors from the scene, each with its probabilities, so that a level has an entropy."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from tridrive.coordinator.complexity import BANDS, COUNT_RANGE_M, Factors, Thresholds, expected_factors, level_table
from tridrive.coordinator.rating import Rating, gates_of
from tridrive.core.errors import TridriveError
from tridrive.core.geometry import Array
from tridrive.core.records import Frame
from tridrive.core.scene import KINDS, UNKNOWN, Conditions, Road, Scene, SceneObject
from tridrive.core.settings import Profile
from tridrive.planning.oddities import MARKERS, chance_in_the_way, chance_within

# Chosen on real pictures, where perception reads rain and a lit street at night as milder than in the simulator.
FOG_FROM, RAIN_FROM = 0.35, 0.16
DARKNESS_FROM = (0.14, 0.18, 0.22)  # where low, mid and high illumination begin
CONDITION_SD = 0.02
SURE_SCORE, SCORE_SD = 0.55, 0.1  # a thing of that score is as likely there as not
WORK_ZONE_M = 3.0  # markers this near the lane make a work zone


class SceneRater:
    def __init__(self, profile: Profile) -> None:
        self.gates = gates_of(profile)
        self._levels = level_table(profile.labels.factor_weights, Thresholds(*profile.coordinator.score_thresholds))

    def rate(self, frame: Frame) -> Rating:
        if frame.scene is None:
            raise TridriveError("there is no scene to rate")
        chances = chances_of(frame.scene)
        joint = reduce(np.multiply.outer, chances).ravel()
        return Rating(tuple((joint @ self._levels).tolist()), expected_factors(chances))


def chances_of(scene: Scene) -> tuple[Array, ...]:
    """For each factor, the probability of each of its rows in Table 1."""
    near = _within(scene, COUNT_RANGE_M)
    kinds = [_any(_is_there(one) for one in near if one.kind == kind) for kind in KINDS]
    shift = _any(_is_a_shift(scene.road, one) for one in scene.objects)
    darker = [1.0, *(_above(scene.conditions.darkness, lowest, CONDITION_SD) for lowest in DARKNESS_FROM), 0.0]
    return (
        _weather(scene.conditions),
        -np.diff(darker),
        _counted([_is_there(one) for one in near], BANDS["boxes"]),
        _counted(kinds, BANDS["participant_types"]),
        np.array([1 - shift, shift]),
    )


def likeliest_factors(scene: Scene, range_m: float = COUNT_RANGE_M) -> Factors:
    """With the counts themselves, and not only their rows."""
    there = [one.kind for one in _within(scene, range_m) if _is_there(one) > 0.5]
    rows = Factors.of_bands([int(its.argmax()) for its in chances_of(scene)])
    return replace(rows, boxes=len(there), participant_types=len(set(there)))


def _within(scene: Scene, range_m: float) -> list[SceneObject]:
    return [one for one in scene.objects if math.hypot(*one.box_base.centre.xy) < range_m]


def _above(value: float, threshold: float, sd: float) -> float:
    return math.erfc((threshold - value) / sd / math.sqrt(2)) / 2


def _any(chances: Iterable[float]) -> float:
    return 1 - math.prod(1 - chance for chance in chances)


def _is_there(one: SceneObject) -> float:
    return _above(one.score, SURE_SCORE, SCORE_SD)


def _is_a_shift(road: Road, one: SceneObject) -> float:
    if one.kind in MARKERS:
        return _is_there(one) * chance_within(road, one, WORK_ZONE_M)
    # The planner stops for an unknown thing whatever its score, so somebody must be asked about it.
    return chance_in_the_way(road, one) * (1.0 if one.kind == UNKNOWN else _is_there(one))


def _weather(conditions: Conditions) -> Array:
    """The scene does not tell snow from rain."""
    fog, rain = (
        _above(conditions.fog, FOG_FROM, CONDITION_SD),
        _above(conditions.precipitation, RAIN_FROM, CONDITION_SD),
    )
    return np.array([(1 - fog) * (1 - rain), (1 - fog) * rain, fog, 0.0])


def _counted(chances: Sequence[float], highest: Sequence[int]) -> Array:
    """The probability of each row, where each thing is there by its own chance."""
    counts = reduce(np.convolve, ([1 - chance, chance] for chance in chances), np.ones(1))
    return np.array([part.sum() for part in np.split(counts, np.add(highest[:-1], 1))])
