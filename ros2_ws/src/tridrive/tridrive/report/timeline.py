"""A run's steps as bands and curves over time, and as the data that the page's scrubber shows."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from tridrive.control.anchoring import age_s, objects_now, points_now
from tridrive.coordinator.complexity import FACTORS
from tridrive.core.geometry import Array
from tridrive.core.profiles import PROVENANCE_KEY
from tridrive.core.records import Complexity, Plan, Source, Step, objects_of
from tridrive.report.explanations import advice_text
from tridrive.report.infractions import infractions_of
from tridrive.report.outlines import LEAST_SCORE
from tridrive.report.recorded import Run

MOST_STEPS, MOST_LETTERS, LANE_STRIDE, MOST_BOUNDARIES = 3000, 200, 3, 200
SHOWN_FOR_S, FURTHEST_M = 6.0, 1e3
"""How long the top view keeps an agent's last plan."""


def spread(indices: Sequence[int], most: int) -> list[int]:
    """At most so many of them, evenly."""
    return [indices[place] for place in np.linspace(0, len(indices) - 1, min(max(most, 0), len(indices))).astype(int)]


def timeline(run: Run, shown: Sequence[int]) -> dict[str, Any]:
    """`shown` are indices of steps; each is one unit wide."""
    steps, threshold = (
        [run.steps[index] for index in shown],
        run.config.get(PROVENANCE_KEY, {}).get("entropy_threshold"),
    )
    bands: dict[str, Callable[[Step], object]] = {
        "Level": lambda step: step.is_rated and step.complexity.level,
        "Selected": lambda step: step.source != Source.EXPERT and step.complexity.selected,
        "Driving": lambda step: step.source,
        "Guided by": lambda step: step.guided_by,
    }
    if any(step.faults for step in steps):
        bands["Faults"] = lambda step: step.faults and "fault"
    rated = [step.complexity for step in steps]
    curves = {
        "Entropy, nats": _curve([one.entropy for one in rated], threshold),
        "Speed, m/s": _curve([step.ego.speed_mps for step in steps], None),
    }
    if np.isfinite(run.l2_m).any():
        curves["L2, m"] = _curve(run.l2_m[shown].tolist(), None)
    shades = {
        name.replace("_", " ").capitalize(): [round(one.factors[column], 1) if one.factors else 0 for one in rated]
        for column, name in enumerate(FACTORS)
        if any(one.factors for one in rated)
    }
    return {
        "width": len(steps),
        "seconds": run.times_s[-1],
        "bands": {label: list(_stretches(list(map(value, steps)))) for label, value in bands.items()},
        "factors": {label: list(_stretches(values)) for label, values in shades.items()},
        "curves": curves,
        "boundaries": sorted({bisect_left(shown, its.start) for its in run.episodes[1:]})[:MOST_BOUNDARIES],
        "infractions": [
            (min(bisect_left(shown, one.place), len(steps) - 1), one.message) for one in infractions_of(run)
        ],
    }


def _stretches(values: Sequence[object]) -> Iterator[tuple[int, int, object]]:
    for value, stretch in groupby(enumerate(values), key=lambda pair: pair[1]):
        places = [place for place, _ in stretch]
        if value:
            yield places[0], len(places), value


def _curve(values: Sequence[float], threshold: object) -> dict[str, Any]:
    """A path in a box one high, with gaps where a value is not known."""
    line = threshold if isinstance(threshold, float) and np.isfinite(threshold) else None
    known = [(place, value) for place, value in enumerate(values) if np.isfinite(value)]
    top = max([*(value for _, value in known), line or 0.0, 0.01])
    points = " ".join(
        f"{'L' if before == place - 1 else 'M'}{place + 0.5},{1 - value / top:.3f}"
        for (before, _), (place, value) in pairwise([(-2, 0.0), *known])
    )
    return {"points": points, "top": top, "threshold": line}


def _rounded(points_m: Array) -> list[list[float]]:
    """A refused plan may hold anything."""
    return list(np.round(points_m[(np.abs(points_m) < FURTHEST_M).all(axis=1)], 1).tolist())


def _factors_text(rated: Complexity) -> str:
    named = (f"{name.replace('_', ' ')} {value:.2f}" for name, value in zip(FACTORS, rated.factors, strict=False))
    return f" at {max(rated.probabilities):.0%} ({', '.join(named)})" if rated.factors else ""


class Scrubbed:
    """What the page shows of each step that it is given, in order."""

    def __init__(self, run: Run) -> None:
        self._run, self._heard, self._latest = run, 0, dict[Source, Plan]()

    def __call__(self, index: int, step: Step) -> dict[str, Any]:
        """Its figures, and each agent's last plan and the objects, in `base_link`."""
        run, ego, rated = self._run, step.ego, step.complexity
        self._latest |= {plan.agent: plan for one in (*run.steps[self._heard : index], step) for plan in one.answers}
        self._heard, driven_m = index, run.driven_m[index]
        plans = [
            plan
            for plan in self._latest.values()
            if plan.frame.episode == rated.frame.episode and age_s(plan.anchor, ego) <= SHOWN_FOR_S
        ]
        with np.errstate(all="ignore"):
            paths = {
                plan.agent: _rounded(points_now(plan.trajectory.with_origin_m, plan.anchor, ego))
                for plan in plans
                if plan.trajectory
            }
            boxes = [one.box_base for plan in plans for one in objects_now(plan.objects, plan.anchor, ego)]
            boxes += [one.box_base for one in objects_of(step.scene, LEAST_SCORE)] if step.scene else []
            objects = [_rounded(box.corners()) for box in dict.fromkeys(boxes)]
        rating = f"rated {rated.level}{_factors_text(rated)}, entropy {rated.entropy:.2f}, " if step.is_rated else ""
        where = f" of {rated.frame.episode[:MOST_LETTERS]}" * (len(run.episodes) > 1)
        error = "" if driven_m is None else f", L2 {run.l2_m[index]:.2f} m"
        advised_odom_m = [one.box_odom.centre.xy for one in step.advice]
        return {
            "time": round(float(run.times_s[index]), 2),
            "facts": f"Frame {rated.frame.number}{where}: {rating}{3.6 * ego.speed_mps:.0f} km/h{error}.",
            "source": step.source,
            "guide": step.guided_by,
            "codes": step.reason.split(),
            "says": step.fast_reasoning[:MOST_LETTERS],
            "lane": _rounded(step.scene.road.centre_m[::LANE_STRIDE]) if step.scene else [],
            "faults": [f"{fault.part}: {fault.text}" for fault in step.faults],
            "path": _rounded(step.trajectory.with_origin_m),
            "driven": [] if driven_m is None else _rounded(driven_m),
            "plans": paths,
            "objects": objects,
            "advice": [advice_text(one) for one in step.advice],
            "advised": _rounded(ego.pose_odom.to_child(np.reshape(advised_odom_m, (-1, 2)))),
        }
