"""Runs a published size from frame to frame."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.inputs import PAD_TO, Earlier, Preprocessor
from tridrive.agents.fast.prediction import Decoder, Prediction, scene_tensors
from tridrive.agents.fast.presets import Preset
from tridrive.agents.fast.vad import Vad
from tridrive.core.camera import Camera, Picture
from tridrive.core.clock import to_ns
from tridrive.core.geometry import Array, Polyline
from tridrive.core.records import STEP_S, EgoState, RouteHint, Trajectory, View
from tridrive.core.settings import FastSettings
from tridrive.runtime.devices import device_of
from tridrive.runtime.graphs import graph_of, uses_onnx

TRAILING_STEPS = 16


def rear_axle_m(moves_m: Array, ahead_m: float) -> Array:
    """VAD plans how the lidar moves, `ahead_m` before the rear axle. The axle trails it, and so cuts each corner."""
    lidar_m, axle_m, waypoints_m = np.array([ahead_m, 0.0]), np.zeros(2), []
    for step_m in np.diff(moves_m, axis=0, prepend=np.zeros((1, 2))):
        for _ in range(TRAILING_STEPS):
            lidar_m = lidar_m + step_m / TRAILING_STEPS
            axle_m = lidar_m - ahead_m * (lidar_m - axle_m) / np.linalg.norm(lidar_m - axle_m)
        waypoints_m.append(axle_m)
    return np.array(waypoints_m)


def lidar_moves_m(waypoints_m: Array, ahead_m: float) -> Array:
    """The reverse of `rear_axle_m`."""
    path = Polyline(Trajectory(waypoints_m).path_m())
    along_m = path.project(waypoints_m)[0]
    chords_m = path.at(along_m + 0.5) - path.at(along_m - 0.5)
    return np.asarray(waypoints_m + ahead_m * (chords_m / np.linalg.norm(chords_m, axis=1, keepdims=True) - [1.0, 0.0]))


def _exported_levels(preset: Preset, network: Vad, settings: FastSettings) -> Callable[[Tensor], list[Tensor]]:
    """Only the backbone and the neck: the encoder's shapes depend on the rig."""
    width, height = (side + -side % PAD_TO for side in preset.picture_size)
    example = np.zeros((1, 3, height, width), np.float32)
    graph = graph_of(nn.Sequential(network.img_backbone, network.img_neck).eval, [example], settings)
    return lambda pictures: list(map(torch.from_numpy, graph([pictures.contiguous().numpy()])))


class PublishedRunner:
    view = View.FULL

    def __init__(self, preset: Preset, network: Vad, settings: FastSettings) -> None:
        device = device_of(settings)
        self.size, self._preset, self._network = preset.name, preset, network.to(device).eval()
        self._input = Preprocessor(preset, device)
        self._decode = Decoder(preset.object_classes, preset.map_classes, preset.lidar_m, settings.min_object_score)
        self._levels_of = _exported_levels(preset, network, settings) if uses_onnx(settings) else None
        self._earlier: deque[Earlier] = deque()

    def reset(self) -> None:
        self._earlier.clear()

    def predict(
        self, pictures: Mapping[str, Picture], cameras: Sequence[Camera], ego: EgoState, route: RouteHint
    ) -> Prediction:
        # It was trained on frames half a second apart, so at a higher rate it looks that far back.
        earlier, wanted_ns = self._earlier, ego.stamp_ns - to_ns(STEP_S)
        while len(earlier) > 1 and abs(earlier[1][0].stamp_ns - wanted_ns) <= abs(earlier[0][0].stamp_ns - wanted_ns):
            earlier.popleft()
        given = self._input(pictures, cameras, ego, earlier[0] if earlier else None)
        output = self._network.pts_bbox_head(self._network.encode(given, self._levels_of))
        if output.bev.isfinite().all():  # or one bad frame would spoil all after it
            earlier.append((ego, output.bev))
        moves_m = output.ego_offsets_m[0, self._preset.command_rows[route.command]].float().cumsum(0).cpu().numpy()
        scene = [part.cpu().numpy() for part in scene_tensors(output.scene, self._preset.config)]
        return self._decode(rear_axle_m(moves_m @ BASE_FROM_VAD.T, self._preset.lidar_m[0]), scene)
