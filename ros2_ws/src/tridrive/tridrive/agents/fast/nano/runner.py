"""Runs nano from frame to frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from tridrive.agents.fast.classes import SOLIDS
from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import CLASSES, EDGES, NANO
from tridrive.agents.fast.nano.nerve import Nerve
from tridrive.agents.fast.nano.network import STOP_MEMORY_M, Nano, NanoInput
from tridrive.agents.fast.nano.planning import accelerations_mps2, waypoints_m
from tridrive.agents.fast.nano.tracker import Tracker
from tridrive.agents.fast.nano.tracks import TRACK_VALUES, TRACKED_SCORE
from tridrive.agents.fast.prediction import Decoder, Prediction, scene_tensors
from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array
from tridrive.core.records import Command, EgoState, RouteHint, View
from tridrive.core.settings import FastSettings
from tridrive.core.views import FAST_CAMERAS, fast_view, sheet_of
from tridrive.runtime.checkpoints import load_into
from tridrive.runtime.devices import half_type
from tridrive.runtime.graphs import graph_of

TRACKS = 32


class _OneFrame(nn.Module):
    def __init__(self, network: Nano, half: torch.dtype | None) -> None:
        super().__init__()
        self.network, self._half = network, half

    def forward(self, pixels: Tensor, command: Tensor, values: Tensor, tracks: Tensor) -> tuple[Tensor, ...]:
        target_m, speed_mps, since_stop_m, boldness = values[None].split([2, 1, 1, 1], 1)
        given = NanoInput(pixels[None].float(), command, target_m, speed_mps, since_stop_m, tracks[None])
        with torch.autocast(pixels.device.type, self._half, enabled=bool(self._half)):
            output = self.network(given)
        planned_m = waypoints_m(
            path_m := output.paths_m[-1].float(), speed_mps, accelerations_mps2(output.pace_logits.float(), boldness)
        )
        return planned_m[0, 0], path_m[0], *scene_tensors(output.scene, NANO)


class NanoRunner:
    view, size = View.FAST, "nano"

    def __init__(self, path: Path, settings: FastSettings) -> None:
        load_into(network := Nano(), path)
        self._boldness, self._min_score = settings.boldness, settings.min_object_score
        self._decode = Decoder(CLASSES, EDGES, (0.0, 0.0), min(self._min_score, TRACKED_SCORE))
        self.reset()
        example = self._inputs(np.zeros((sheet.HEIGHT, sheet.WIDTH, 3), np.uint8), 0.0, RouteHint(), 0.5)
        self._run = graph_of(lambda: _OneFrame(network, half_type(settings)).eval(), example, settings, path)

    def reset(self) -> None:
        self._tracker, self._nerve = Tracker(), Nerve(self._boldness, STOP_MEMORY_M)

    def predict(
        self, pictures: Mapping[str, Picture], cameras: Sequence[Camera], ego: EgoState, route: RouteHint
    ) -> Prediction:
        pixels = sheet_of(pictures if cameras is FAST_CAMERAS else fast_view(pictures, cameras))
        self._tracker.advance(ego)
        planned_m, path_m, *scene = self._run(self._inputs(pixels, ego.speed_mps, route, self._nerve.boldness(ego)))
        seen = self._decode(planned_m @ BASE_FROM_VAD.T, scene)
        self._tracker.see([found for found in seen.objects if found.kind in SOLIDS and found.score >= TRACKED_SCORE])
        objects = tuple(found for found in seen.objects if found.score >= self._min_score)
        lines = tuple(line for line in seen.map_lines if line.score >= self._min_score)
        self._nerve.see(objects)
        return Prediction(seen.trajectory, objects, lines, path_m @ BASE_FROM_VAD.T)

    def _inputs(self, pixels: Picture, speed_mps: float, route: RouteHint, boldness: float) -> list[Array]:
        values = [*route.target_base_m @ BASE_FROM_VAD, max(speed_mps, 0.0), self._nerve.since_stop_m, boldness]
        places_m, velocities_mps, trust = self._tracker.trusted(TRACKS)
        tracks = np.zeros((TRACKS, TRACK_VALUES), np.float32)
        tracks[: len(trust)] = np.column_stack([places_m @ BASE_FROM_VAD, velocities_mps @ BASE_FROM_VAD, trust])
        return [pixels, np.array([list(Command).index(route.command)]), np.array(values, np.float32), tracks]
