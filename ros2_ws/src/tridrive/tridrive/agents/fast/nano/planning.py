"""nano's planner. It first draws a path, and then chooses how fast to drive along it.

A waiting car's waypoints say nothing about where it will go, but its path does. And to go or to wait is a choice, which
a distribution over accelerations can make and a regression would average.
"""

from __future__ import annotations

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.head import Scene
from tridrive.agents.fast.layers import to_units
from tridrive.agents.fast.nano.config import CLASSES, NANO
from tridrive.agents.fast.nano.sight import conv_block
from tridrive.core.records import STEP_S, STEPS

PATH_POINTS, PATH_STEP_M = 20, 2.0
CONTEXT_WIDTH, ROAD_WIDTH = 128, 48
LOWEST_MPS2, BIN_MPS2, BINS = -7.0, 0.5, 22
"""Of the mean acceleration from now to the middle of each step."""
MIDDLES_S = (torch.arange(STEPS) + 0.5) * STEP_S
FORESEEN_S = (0.0, 0.5, 1.0, 1.5, 2.0, 2.75, 3.5, 4.5, 6.0)


def mlp(*widths: int) -> nn.Sequential:
    layers = [part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def _rightward(direction: Tensor) -> Tensor:
    return torch.stack([direction[..., 1], -direction[..., 0]], -1)


def _shifted(points: Tensor) -> Tensor:
    """Each point's predecessor; the origin for the first."""
    return functional.pad(points[:, :-1], (0, 0, 1, 0))


class PathHead(nn.Module):
    def __init__(self, other_width: int) -> None:
        super().__init__()
        cells = NANO.bev_rows * NANO.bev_columns // 16
        self.scene = nn.Sequential(
            conv_block(NANO.width, 48, 2), conv_block(48, 32, 2), nn.Flatten(), nn.Linear(32 * cells, CONTEXT_WIDTH)
        )
        self.other, self.mix = nn.Linear(other_width, CONTEXT_WIDTH), mlp(CONTEXT_WIDTH, CONTEXT_WIDTH, CONTEXT_WIDTH)
        self.headings = nn.Linear(CONTEXT_WIDTH, PATH_POINTS)
        self.station = nn.Parameter(0.1 * torch.randn(ROAD_WIDTH, PATH_POINTS))
        self.read, self.hint = nn.Conv1d(3 * NANO.width + 2, ROAD_WIDTH, 1), nn.Linear(CONTEXT_WIDTH, ROAD_WIDTH)
        self.along = nn.Sequential(
            nn.ReLU(), nn.Conv1d(ROAD_WIDTH, ROAD_WIDTH, 5, padding=2), nn.ReLU(),
            nn.Conv1d(ROAD_WIDTH, ROAD_WIDTH, 3, padding=4, dilation=4),
        )  # fmt: skip
        self.sideways = nn.Conv1d(ROAD_WIDTH, 1, 1)

    def forward(self, bev: Tensor, other: Tensor, target_m: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """A rough path and the one corrected by what lies along it; the context; and the road at each point."""
        context = (self.scene(bev) + self.other(other)).relu()
        context = functional.layer_norm(context + self.mix(context), (CONTEXT_WIDTH,))
        headings = 0.1 * self.headings(context).cumsum(-1)
        direction = torch.stack([headings.sin(), headings.cos()], -1)
        rough_m, right = (PATH_STEP_M * direction).cumsum(1), _rightward(direction).detach()
        probes_m = rough_m.detach()[:, None] + right[:, None] * bev.new_tensor([-3.0, 0.0, 3.0])[:, None, None]
        seen = functional.grid_sample(bev, 2 * to_units(probes_m, NANO) - 1, align_corners=False).flatten(1, 2)
        to_target_m = target_m[:, None] - rough_m.detach()
        aim = torch.stack([(to_target_m * right).sum(-1).div(3).tanh(), torch.exp(-to_target_m.norm(dim=-1) / 6)], 1)
        road = self.read(torch.cat([seen, aim], 1)) + self.station + self.hint(context)[..., None]
        road = (road + self.along(road)).relu()
        shifts_m = self.sideways(road).transpose(1, 2) * torch.linspace(0.1, 1.0, PATH_POINTS).to(bev)[:, None]
        return torch.stack([rough_m, rough_m + right * shifts_m]), context, road


def _encounters(boxes: Tensor, path_m: Tensor) -> tuple[Tensor, Tensor]:
    """Each object described against the path, and how far along the path it will be at each foreseen time."""
    times_s = boxes.new_tensor(FORESEEN_S)
    starts_m = _shifted(path_m)
    tangents = functional.normalize(path_m - starts_m, dim=-1)
    places_m = (boxes[:, :, None, :2] + boxes[:, :, None, 8:] * times_s[:, None]).flatten(1, 2)
    nearest = (starts_m.square().sum(-1)[:, None] - 2 * places_m @ starts_m.transpose(1, 2)).argmin(-1)
    tangent, start_m = (table.gather(1, nearest[..., None].expand(-1, -1, 2)) for table in (tangents, starts_m))
    heading = -boxes[:, :, None, 6:8].expand(-1, -1, len(times_s), -1).flatten(1, 2)
    along_m, right_m, same_way, across = (
        part.sum(-1).unflatten(1, (-1, len(times_s)))
        for vector in (places_m - start_m, heading)
        for part in (vector * tangent, vector * _rightward(tangent))
    )
    along_m = along_m + PATH_STEP_M * nearest.unflatten(1, (-1, len(times_s)))
    meeting = (-right_m.abs() - 0.1 * (2.0 - along_m).relu() - 0.3 * times_s).softmax(-1)[..., None]
    at_meeting = torch.stack([along_m / 15, times_s.expand_as(along_m) / 3, same_way, across], -1)
    described = [
        boxes[..., :2] / 25,
        torch.tanh(boxes[..., :2] / boxes.new_tensor([4.0, 10.0])),
        boxes[..., 2:4],
        boxes[..., 6:8],
        boxes[..., 8:] / 8,
        torch.exp(-right_m.square() / 6),
        torch.tanh(right_m[..., ::2] / 5),
        torch.stack([same_way[..., 0], across[..., 0], along_m[..., 0] / 15, (along_m[..., 0] / 4 - 2).tanh()], -1),
        (meeting * at_meeting).sum(-2),
    ]
    return torch.cat(described, -1), along_m


class PaceHead(nn.Module):
    def __init__(self, motion_values: int) -> None:
        super().__init__()
        width, described = 64, 18 + len(FORESEEN_S) + len(FORESEEN_S[::2])
        self.objects = nn.Linear(described + len(CLASSES) + NANO.width, width)
        self.closing, self.object_context = nn.Linear(len(FORESEEN_S) + 1, width), nn.Linear(CONTEXT_WIDTH, width)
        self.object_motion, self.weigh = nn.Linear(motion_values, width), mlp(width, width, width)
        self.narrow = nn.Conv1d(ROAD_WIDTH, 8, 1)
        self.road = nn.Linear(10 * PATH_POINTS + CONTEXT_WIDTH, 192)
        self.motion, self.pooled = mlp(motion_values, 64, 192), nn.Linear(2 * width, 192)
        self.mix, self.choose = mlp(192, 192, 192), nn.Linear(192, STEPS * BINS)

    def forward(
        self, scene: Scene, path_m: Tensor, context: Tensor, road: Tensor, speeds_mps: Tensor, motion: Tensor
    ) -> Tensor:
        """For each of several speeds: batch x speeds x steps x bins."""
        scores = scene.object_logits[-1].detach().sigmoid()
        described, along_m = _encounters(scene.boxes[-1].detach(), path_m)
        each = self.objects(torch.cat([described, scores, scene.object_features], -1))
        speeds = speeds_mps[:, :, None, None]
        leads = torch.tanh((along_m[:, None] - speeds * speeds.new_tensor(FORESEEN_S)) / 12)
        urgency = torch.tanh(speeds.square() / (along_m[:, None, :, :1] - 6.0).clamp(min=1.0) / 6)
        each = (each + self.object_context(context)[:, None])[:, None] + self.object_motion(motion)[:, :, None]
        each = self.weigh((each + self.closing(torch.cat([leads, urgency], -1))).relu()).relu()
        each = each * (2 * scores.amax(-1)).clamp(max=1.0)[:, None, :, None]
        steps = path_m - _shifted(path_m)
        bends = (steps - _shifted(steps)).norm(dim=-1).clamp(max=0.6)
        ahead = torch.cat([self.narrow(road).flatten(1), 3 * bends, steps[..., 0], context], -1)
        pooled = self.pooled(torch.cat([each.amax(2), each.sum(2) / 6], -1))
        hidden = (self.road(ahead)[:, None] + self.motion(motion) + pooled).relu()
        return self.choose((hidden + self.mix(hidden)).relu()).unflatten(-1, (STEPS, BINS))


def accelerations_mps2(logits: Tensor, quantile: float | Tensor) -> Tensor:
    """Below a half, it brakes sooner and sets off later where it is unsure."""
    shares = logits.softmax(-1)
    filled = ((quantile - (shares.cumsum(-1) - shares)) / shares.clamp(min=1e-9)).clamp(0, 1)
    return LOWEST_MPS2 + BIN_MPS2 * (filled.sum(-1) - 0.5)


def waypoints_m(path_m: Tensor, speeds_mps: Tensor, accelerations: Tensor) -> Tensor:
    """Batch x speeds x steps x 2. The path runs on straight beyond its end."""
    step_speeds = (speeds_mps[..., None] + accelerations * MIDDLES_S.to(accelerations)).relu()
    stations = (step_speeds.cumsum(-1) * STEP_S / PATH_STEP_M).flatten(1)
    before = stations.long().clamp(max=PATH_POINTS - 1)[..., None]
    points_m = functional.pad(path_m, (0, 0, 1, 0))
    start_m, end_m = (points_m.gather(1, index.expand(-1, -1, 2)) for index in (before, before + 1))
    return (start_m + (stations[..., None] - before) * (end_m - start_m)).unflatten(1, (-1, STEPS))
