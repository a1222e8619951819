"""The fast agent: VAD's nano size on every frame."""

from __future__ import annotations

import math

import torch

from tridrive.agents.fast.config import BASE_FROM_VAD, NANO, NANO_OBJECTS
from tridrive.agents.fast.inputs import image_from_vad, normalised, picture_groups, status_values
from tridrive.agents.fast.vad import Vad, VadInput, VadOutput
from tridrive.core.geometry import Box, Pose
from tridrive.core.records import STEP_S, DetectedObject, Frame, Plan, Source, Trajectory, View
from tridrive.core.settings import FastSettings
from tridrive.core.weights import read_card, weights_path
from tridrive.runtime.checkpoints import load_into
from tridrive.runtime.devices import device_of, inference


class FastAgent:
    view = View.FAST

    def __init__(self, settings: FastSettings) -> None:
        self._settings, self._device = settings, device_of(settings)
        path = weights_path("fast", settings.weights)
        read_card(path, "fast")
        self._network = Vad(NANO)
        load_into(self._network, path)
        self._network.to(self._device).eval()

    def plan(self, frame: Frame) -> Plan:
        with inference(self._settings):
            groups = picture_groups(frame.views[self.view])
            given = VadInput(
                [normalised(torch.tensor(group[None], device=self._device)) for group in groups],
                image_from_vad(frame.cameras).to(self._device),
                torch.tensor([status_values(frame.ego.speed_mps, frame.route)], device=self._device),
            )
            output = self._network(given)
            waypoints_m = output.ego_offsets_m[0, 0].cumsum(0).cpu().numpy() @ BASE_FROM_VAD.T
            objects = decode_objects(output, 0, self._settings.min_object_score)
        return Plan(Source.FAST, frame.id, frame.ego, Trajectory(waypoints_m), objects=objects)


def decode_objects(output: VadOutput, sample: int, min_score: float) -> tuple[DetectedObject, ...]:
    scores, classes = output.object_logits[sample].sigmoid().max(-1)
    objects = []
    for query in (scores >= min_score).nonzero()[:, 0].tolist():
        right, forward, log_width, log_length, _, _, sine, cosine = output.boxes[sample, query, :8].tolist()
        offsets_m = output.motion_offsets_m[sample, query, output.mode_logits[sample, query].argmax()]
        right_mps, forward_mps = (offsets_m.mean(0) / STEP_S).tolist()
        # nano regresses twice the angle: a box looks the same when turned round.
        box = Box(Pose(forward, -right, math.atan2(sine, cosine) / 2), math.exp(log_length), math.exp(log_width))
        objects.append(
            DetectedObject(NANO_OBJECTS[classes[query]], float(scores[query]), box, (forward_mps, -right_mps))
        )
    return tuple(objects)
