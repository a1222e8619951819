"""Reasoning and tool calls from the truth alone."""

from __future__ import annotations

import math
import zlib
from itertools import product

import numpy as np

from tridrive.agents.deep import sentences
from tridrive.core.camera import Camera
from tridrive.core.decisions import must_yield
from tridrive.core.geometry import Pose
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.demonstrations import Demonstration, Found, Stages, ToolUse
from tridrive.tools.results import DETECT, FIND
from tridrive.training.annotation.drafts import Draft

DETECTOR_MISSES, RANGE_NOISE, RANGE_M, MAX_FOUND = 0.3, 0.08, 35.0, 8
_LABELS = {
    DETECT: {"car": "car", "truck": "truck", "bus": "bus", "pedestrian": "person", "bicycle": "bicycle"},
    FIND: {"cone": "cone", "traffic_cone": "cone", "barrier": "barrier"},
}
_CALLS = {"vehicle": (DETECT,), "person": (DETECT,), "obstacle": (DETECT,), "cones": (FIND, DETECT)}
"""No detector knows an obstacle, but passing one or a work zone needs a look at the traffic."""


def by_template(draft: Draft) -> Demonstration:
    truth = draft.truth
    rng, camera = np.random.default_rng(zlib.crc32(truth.picture.encode())), truth.camera.camera()
    tools = tuple(
        ToolUse(name=name, query="traffic cone" * (name == FIND), found=_imagined(name, draft.objects, camera, rng))
        for name in _CALLS.get(truth.situation, ())
        if draft.objects is not None
    )
    intent = f"I intend to {sentences.intent(truth.decision.path)}."
    stages = Stages(
        # Without boxes, nothing says that the way is clear.
        perception=intent if draft.objects is None else f"{sentences.SEEN[truth.situation]}. {intent}",
        feasibility=sentences.feasibility(yields=must_yield(truth.situation, truth.decision.speed)),
        execution=sentences.execution(truth.decision),
    )
    return truth.model_copy(update={"tools": tools, "stages": stages})


def _imagined(tool: str, objects: list[LabelledObject], camera: Camera, rng: np.random.Generator) -> tuple[Found, ...]:
    """The true objects with misses and noise: running a detector costs seconds a frame."""
    findings = []
    for one in sorted(objects, key=lambda one: math.hypot(*one.centre_m)):
        (x, y), (length, width, height) = one.centre_m, one.size_m
        if one.kind not in _LABELS[tool] or not camera.origin_m[0] < x < RANGE_M or rng.random() < DETECTOR_MISSES:
            continue
        ground = Pose(x, y, one.yaw_rad).to_parent(np.array(list(product((-0.5, 0.5), repeat=2))) * [length, width])
        places = camera.places(np.array([[*corner, up] for corner in ground for up in (0.0, height)]))
        if np.isfinite(places).all() and 0 < places[:, 0].mean() < 1:
            box = np.clip([*places.min(axis=0), *places.max(axis=0)], 0, 1).round(3).tolist()
            position_m = (np.array([x - length / 2, y]) * rng.normal(1.0, RANGE_NOISE)).round(1).tolist()
            score = round(rng.uniform(0.6, 1.0) if tool == DETECT else rng.uniform(0.15, 0.5), 2)
            findings.append(Found(label=_LABELS[tool][one.kind], score=score, box=box, position_m=position_m))
    return tuple(findings[:MAX_FOUND])
