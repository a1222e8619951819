"""A run's steps as bands and curves over time, and as the data that the page's scrubber shows."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from tridrive.bench2drive.scoring import faults_of
from tridrive.control.anchoring import age_s, objects_now, points_now
from tridrive.coordinator.complexity import FACTORS
from tridrive.core.geometry import Array
from tridrive.core.profiles import PROVENANCE_KEY
from tridrive.core.records import Complexity, Plan, Source, Step, objects_of
from tridrive.report.explanations import advice_text
from tridrive.report.outlines import LEAST_SCORE
from tridrive.report.recorded import Run

MOST_STEPS, MOST_LETTERS, LANE_STRIDE = 3000, 200, 3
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
    return {
        "width": len(steps),
        "seconds": run.times_s[-1],
        "bands": {label: list(_stretches(list(map(value, steps)))) for label, value in bands.items()},
        "curves": {
            "Entropy, nats": _curve([step.complexity.entropy for step in steps], threshold),
            "Speed, m/s": _curve([step.ego.speed_mps for step in steps], None),
        },
        "infractions": [
            (min(int(np.searchsorted(run.times_s[shown], float(when[1]) - 0.15)), len(steps) - 1), message)
            for record in run.records
            for message in faults_of(record)
            if (when := re.search(r"(\d+\.\d) s$", message))
        ],
    }


def _stretches(values: Sequence[object]) -> Iterator[tuple[int, int, object]]:
    for value, stretch in groupby(enumerate(values), key=lambda pair: pair[1]):
        places = [place for place, _ in stretch]
        if value:
            yield places[0], len(places), value


def _curve(values: Sequence[float], threshold: object) -> dict[str, Any]:
    """In a box one high."""
    line = threshold if isinstance(threshold, float) and np.isfinite(threshold) else None
    top = max([*values, line or 0.0, 0.01])
    points = " ".join(f"{place + 0.5},{1 - value / top:.3f}" for place, value in enumerate(values))
    return {"points": points, "top": top, "threshold": line}


def _rounded(points_m: Array) -> list[list[float]]:
    """A refused plan may hold anything."""
    return list(np.round(points_m[(np.abs(points_m) < FURTHEST_M).all(axis=1)], 1).tolist())


def _factors_text(rated: Complexity) -> str:
    named = (f"{name.replace('_', ' ')} {value:.2f}" for name, value in zip(FACTORS, rated.factors, strict=False))
    return f" at {max(rated.probabilities):.0%} ({', '.join(named)})" if rated.factors else ""


def scenes(run: Run, shown: Sequence[int]) -> list[dict[str, Any]]:
    """For each shown step: its figures, and each agent's last plan and the objects, in `base_link`."""
    found, latest, wanted = [], dict[Source, Plan](), set(shown)
    for index, step in enumerate(run.steps):
        ego, rated = step.ego, step.complexity
        latest |= {plan.agent: plan for plan in step.answers}
        if index not in wanted:
            continue
        plans = [
            plan
            for plan in latest.values()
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
        advised_odom_m = [one.box_odom.centre.xy for one in step.advice]
        found.append(
            {
                "time": round(float(run.times_s[index]), 2),
                "facts": f"Frame {rated.frame.number}: {rating}{3.6 * ego.speed_mps:.0f} km/h.",
                "source": step.source,
                "guide": step.guided_by,
                "codes": step.reason.split(),
                "says": step.fast_reasoning[:MOST_LETTERS],
                "lane": _rounded(step.scene.road.centre_m[::LANE_STRIDE]) if step.scene else [],
                "faults": [f"{fault.part}: {fault.text}" for fault in step.faults],
                "path": _rounded(step.trajectory.with_origin_m),
                "plans": paths,
                "objects": objects,
                "advice": [advice_text(one) for one in step.advice],
                "advised": _rounded(ego.pose_odom.to_child(np.reshape(advised_odom_m, (-1, 2)))),
            }
        )
    return found
