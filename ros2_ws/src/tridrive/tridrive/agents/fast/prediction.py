"""What any size of VAD says about one frame, in `base_link`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from tridrive.agents.fast.config import BASE_FROM_VAD, VadConfig
from tridrive.agents.fast.head import Scene
from tridrive.agents.fast.layers import to_metres
from tridrive.core.geometry import Array, Box, Pose
from tridrive.core.records import Trajectory


@dataclass(frozen=True, eq=False)
class PredictedObject:
    kind: str
    """One of the checkpoint's classes."""
    score: float
    box_base: Box
    futures_m: Array
    """Modes x steps x 2: where its centre may be every 0.5 s, the likeliest mode first."""
    future_scores: Array


@dataclass(frozen=True, eq=False)
class MapLine:
    kind: str
    score: float
    points_m: Array


@dataclass(frozen=True, eq=False)
class Prediction:
    """Objects and lines come with the highest score first."""

    trajectory: Trajectory
    objects: tuple[PredictedObject, ...]
    map_lines: tuple[MapLine, ...]
    road_m: Array | None = None
    """nano only: its path for the next 40 m, however slowly it drives."""


def scene_tensors(scene: Scene, config: VadConfig) -> tuple[Tensor, ...]:
    """The last layer's answers for the first frame of a batch, as `Decoder` takes them."""
    return (
        scene.object_logits[-1, 0].float().sigmoid(),
        scene.boxes[-1, 0].float(),
        scene.motion_offsets_m[0].float().cumsum(-2),
        torch.softmax(scene.mode_logits[0].float(), -1),
        scene.map_logits[-1, 0].float().sigmoid(),
        to_metres(scene.map_points[-1, 0].float(), config),
    )


@dataclass(frozen=True)
class Decoder:
    object_classes: Sequence[str]
    map_classes: Sequence[str]
    origin_m: Sequence[float]
    """Of the network's frame, in `base_link`."""
    min_score: float

    def __call__(self, waypoints_m: Array, scene: Sequence[Array]) -> Prediction:
        """The waypoints are in `base_link` already."""
        scores, boxes, moves_m, mode_scores, map_scores, lines_m = scene
        objects = [
            self._object(kind, score, boxes[query], moves_m[query], mode_scores[query])
            for query, kind, score in self._best(scores, self.object_classes)
        ]
        lines = (
            MapLine(kind, score, self._in_base(lines_m[query]))
            for query, kind, score in self._best(map_scores, self.map_classes)
        )
        return Prediction(Trajectory(waypoints_m), tuple(objects), tuple(lines))

    def _object(self, kind: str, score: float, code: Array, moves_m: Array, mode_scores: Array) -> PredictedObject:
        (x, y), (width_m, length_m) = self._in_base(code[:2]).tolist(), np.exp(code[2:4]).tolist()
        forward, left = BASE_FROM_VAD @ -code[6:8]  # VAD's sine and cosine are the reversed direction
        box, modes = Box(Pose(x, y, math.atan2(left, forward)), length_m, width_m), np.argsort(-mode_scores)
        return PredictedObject(kind, score, box, moves_m[modes] @ BASE_FROM_VAD.T + [x, y], mode_scores[modes])

    def _in_base(self, points_m: Array) -> Array:
        return np.asarray(points_m @ BASE_FROM_VAD.T + self.origin_m[:2])

    def _best(self, scores: Array, classes: Sequence[str]) -> list[tuple[int, str, float]]:
        best = scores.max(axis=1)
        return [
            (query, classes[scores[query].argmax()], float(best[query]))
            for query in np.argsort(-best)
            if best[query] >= self.min_score
        ]
