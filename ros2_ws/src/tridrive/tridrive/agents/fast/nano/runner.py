"""Runs nano from frame to frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import Tensor, nn

from tridrive.agents.fast.classes import SOLIDS
from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import CLASSES, EDGES, NANO
from tridrive.agents.fast.nano.network import STOP_MEMORY_M, Nano, NanoInput
from tridrive.agents.fast.nano.planning import accelerations_mps2, waypoints_m
from tridrive.agents.fast.nano.tracker import Tracker
from tridrive.agents.fast.prediction import Decoder, PredictedObject, Prediction, scene_tensors
from tridrive.core.camera import Camera, Picture
from tridrive.core.clock import to_s
from tridrive.core.geometry import Array
from tridrive.core.records import Command, EgoState, RouteHint, View
from tridrive.core.settings import FastSettings
from tridrive.core.views import FAST_CAMERAS, fast_view
from tridrive.runtime.checkpoints import load_into
from tridrive.runtime.devices import device_of
from tridrive.runtime.graphs import graph_of

STANDING_MPS = 0.1
MOST_BOLDNESS, IMPATIENT_AFTER_S, SET_OFF_M = 0.8, 30.0, 4.0
"""In dense traffic no gap is certain. The longer it waits, the less certain a gap it takes."""
OWN_LIGHT_M = (35.0, 5.0)
"""How far ahead and aside its own light may hang."""
RESOLVE = 0.4
"""Once it has set off, it takes more doubt to stop it again, or it would inch into the traffic."""


def _is_red_ahead(found: PredictedObject) -> bool:
    centre = found.box_base.centre
    return found.kind == "red" and 0 < centre.x_m < OWN_LIGHT_M[0] and abs(centre.y_m) < OWN_LIGHT_M[1]


class _OneFrame(nn.Module):
    def __init__(self, network: Nano) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor, command: Tensor, values: Tensor) -> tuple[Tensor, ...]:
        target_m, speed_mps, since_stop_m, boldness = values[None].split([2, 1, 1, 1], 1)
        output = self.network(
            NanoInput(pixels[None].float(), command, target_m, 0 * speed_mps[0], speed_mps, since_stop_m)
        )
        planned_m = waypoints_m(output.paths_m[-1], speed_mps, accelerations_mps2(output.pace_logits, boldness))
        return planned_m[0, 0], output.paths_m[-1, 0], *scene_tensors(output.scene, NANO)


class NanoRunner:
    view, size = View.FAST, "nano"

    def __init__(self, path: Path, settings: FastSettings) -> None:
        load_into(network := Nano(), path)
        self._boldness, self._decode = settings.boldness, Decoder(CLASSES, EDGES, (0.0, 0.0), settings.min_object_score)
        self.reset()
        example = self._inputs(np.zeros((sheet.HEIGHT, sheet.WIDTH, 3), np.uint8), 0.0, RouteHint())
        self._run = graph_of(_OneFrame(network).to(device_of(settings)).eval(), example, settings)

    def reset(self) -> None:
        self._last: EgoState | None = None
        self._tracker = Tracker()
        self._since_stop_m, self._waited_s = STOP_MEMORY_M, 0.0

    def predict(
        self, pictures: Mapping[str, Picture], cameras: Sequence[Camera], ego: EgoState, route: RouteHint
    ) -> Prediction:
        last, self._last = self._last or ego, ego
        self._since_stop_m += ego.pose_odom.distance_m(last.pose_odom)
        if ego.speed_mps < STANDING_MPS:
            self._since_stop_m, self._waited_s = 0.0, self._waited_s + to_s(ego.stamp_ns - last.stamp_ns)
        elif self._since_stop_m > SET_OFF_M:
            self._waited_s = 0.0
        pixels = sheet.sheet_of(pictures if cameras is FAST_CAMERAS else fast_view(pictures, cameras))
        planned_m, path_m, *scene = self._run(self._inputs(pixels, ego.speed_mps, route))
        seen = self._decode(planned_m @ BASE_FROM_VAD.T, scene)
        if any(map(_is_red_ahead, seen.objects)):
            self._waited_s = 0.0  # no wait makes a red light worth running
        solids = self._tracker.corrected([found for found in seen.objects if found.kind in SOLIDS], ego)
        objects = sorted(
            [*solids, *(found for found in seen.objects if found.kind not in SOLIDS)], key=lambda found: -found.score
        )
        return replace(seen, objects=tuple(objects), road_m=path_m @ BASE_FROM_VAD.T)

    def _inputs(self, pixels: Picture, speed_mps: float, route: RouteHint) -> list[Array]:
        impatience = max(0.0, MOST_BOLDNESS - self._boldness) * min(1.0, self._waited_s / IMPATIENT_AFTER_S)
        boldness = self._boldness + impatience
        if speed_mps >= STANDING_MPS and self._since_stop_m < SET_OFF_M:
            boldness += RESOLVE * (1 - boldness)
        values = [*route.target_base_m @ BASE_FROM_VAD, max(speed_mps, 0.0), self._since_stop_m, boldness]
        return [pixels, np.array([list(Command).index(route.command)]), np.array(values, np.float32)]
