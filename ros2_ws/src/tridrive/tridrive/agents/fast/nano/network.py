"""nano: VAD's decoders between a cheap way to see and a planner that knows the speed and the route."""

from __future__ import annotations

from dataclasses import dataclass, replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.decoders import Transformer
from tridrive.agents.fast.head import BOX_VALUES, Scene, SceneHead
from tridrive.agents.fast.layers import CLASS_PRIOR, to_units
from tridrive.agents.fast.nano.config import CLASSES, NANO
from tridrive.agents.fast.nano.lift import ROUTE_WIDTH, Lift
from tridrive.agents.fast.nano.planning import PaceHead, PathHead, mlp
from tridrive.agents.fast.nano.sight import FEATURES, Backbone, Proposals, Proposer
from tridrive.agents.fast.nano.tracks import with_tracks
from tridrive.core.records import STEP_S, Command

TARGET_REACH_M = 60.0
STOP_MEMORY_M = 8.0
"""It knows how far it has come since it stood, up to this far: no picture says whether it has obeyed a stop sign."""
ROUTE_VALUES, MOTION_VALUES = len(Command) + 8, 8


@dataclass(frozen=True)
class NanoInput:
    sheets: Tensor
    commands: Tensor
    """Numbered as in `Command`."""
    target_m: Tensor
    speeds_mps: Tensor
    """Batch x speeds: it plans for each of them from one look."""
    since_stop_m: Tensor
    tracks: Tensor
    """Batch x tracks x `TRACK_VALUES`: what earlier frames say about the objects' speeds."""


@dataclass(frozen=True)
class NanoOutput:
    scene: Scene
    paths_m: Tensor
    """The rough one and the final one."""
    pace_logits: Tensor


class Nano(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.backbone, self.proposer, self.lift = Backbone(), Proposer(), Lift()
        self.route = nn.Sequential(mlp(ROUTE_VALUES, ROUTE_WIDTH, ROUTE_WIDTH), nn.ReLU())
        self.content = nn.Linear(FEATURES + len(CLASSES) + BOX_VALUES + 1, NANO.width)
        self.position, self.marks = mlp(3, NANO.width, NANO.width), nn.Linear(NANO.width, NANO.width)
        self.head = SceneHead(NANO, Transformer(NANO))
        self.path, self.pace = PathHead(2 * NANO.width + ROUTE_WIDTH), PaceHead(MOTION_VALUES)

    def forward(self, given: NanoInput) -> NanoOutput:
        features = self.backbone(given.sheets)
        heat, narrowed = self.proposer.heat(features), self.lift.narrow(features)
        with torch.autocast(features.device.type, enabled=False):  # metres need more than half precision
            return self._from_features(features.permute(0, 2, 3, 1).flatten(1, 2), heat.float(), narrowed, given)

    def _from_features(self, cells: Tensor, heat: Tensor, narrowed: Tensor, given: NanoInput) -> NanoOutput:
        proposals, trust = with_tracks(self.proposer(cells, heat), given.tracks)
        scores, boxes = proposals.logits.sigmoid(), proposals.boxes
        content = self.content(torch.cat([proposals.features, 2 * scores, _asinh(boxes) / 2, trust], -1))
        references = to_units(torch.cat([boxes[..., :2], boxes[..., 4:5]], -1), NANO)
        target_m = given.target_m * (TARGET_REACH_M / given.target_m.norm(dim=-1, keepdim=True)).clamp(max=1.0)
        route = self.route(_route_values(given, target_m))
        marks = self.marks(content.relu()) * scores.amax(-1, keepdim=True)
        bev = self.lift(narrowed, marks, references[..., :2], route, target_m)
        scene = self.head.decode(bev.permute(0, 2, 3, 1), content, self.position(4 * references - 2), references)
        scene = _corrected(proposals, scene)
        paths_m, context, road = self.path(bev, torch.cat([scene.ego_features, route], -1), target_m)
        pace_logits = self.pace(scene, paths_m[-1].detach(), context, road, given.speeds_mps, _motion_values(given))
        return NanoOutput(scene, paths_m, pace_logits)


def _asinh(values: Tensor) -> Tensor:
    """Spelt out, since torch cannot export its own to ONNX."""
    return values.sign() * torch.log(values.abs() + torch.sqrt(values.square() + 1))


def _corrected(proposals: Proposals, scene: Scene) -> Scene:
    """The decoder has moved the centres already. Its other outputs are added to the proposals'."""
    boxes = scene.boxes + proposals.boxes * proposals.boxes.new_tensor([0, 0, 1, 1, 0, 1, 1, 1, 1, 1])
    return replace(
        scene,
        object_logits=scene.object_logits - CLASS_PRIOR + proposals.logits,
        boxes=boxes,
        motion_offsets_m=scene.motion_offsets_m + STEP_S * boxes[-1, :, :, None, None, 8:].detach(),
    )


def _route_values(given: NanoInput, target_m: Tensor) -> Tensor:
    distance_m = target_m.norm(dim=-1, keepdim=True).clamp(min=1e-3)
    values = [
        functional.one_hot(given.commands, len(Command)),
        -torch.ones_like(distance_m),  # +1 stood for a mirrored world
        target_m / target_m.new_tensor([10.0, 20.0]),
        torch.tanh(target_m / target_m.new_tensor([3.0, 10.0])),
        target_m / distance_m * target_m.new_tensor([2.0, 1.0]),
        torch.exp(-distance_m / 10),
    ]
    return torch.cat([value.to(target_m) for value in values], -1)


def _motion_values(given: NanoInput) -> Tensor:
    speed, since = given.speeds_mps, (given.since_stop_m / STOP_MEMORY_M).clamp(max=1.0)
    values = [speed / 4, speed.square() / 50, speed.clamp(max=1.0), torch.tanh(speed - 3), torch.tanh(2 * (speed - 6))]
    return torch.stack([*values, (speed < 0.1).to(speed), since, (4 * since).clamp(max=1.0)], -1)
