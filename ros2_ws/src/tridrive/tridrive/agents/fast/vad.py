"""VAD (Jiang et al., 2023): one network for every size, with no compiled operator."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.backbone import CompactBackbone, Neck, resnet50
from tridrive.agents.fast.bev import BevLift
from tridrive.agents.fast.config import VadConfig
from tridrive.agents.fast.decoders import CONTEXT_WIDTH, CellPositions, EgoContext, LaneEncoder, Transformer
from tridrive.agents.fast.layers import Interaction, cell_centres, class_mlp, normed_linear, regression_mlp, to_metres

BOX_VALUES = 10
CENTRE_COLUMNS = (0, 1, 4)
LANE_MIN_SCORE, LANE_REACH_UNITS = 0.5, 0.2


@dataclass(frozen=True)
class VadInput:
    pictures: Sequence[Tensor]
    """Normalised, in groups of one size: batch x cameras x 3 x height x width."""
    image_from_vad: Tensor
    """Cameras x 4 x 4, to picture coordinates from 0 to 1. One rig serves the batch."""
    status: Tensor
    """The 18 CAN values in the published sizes; speed, command and target in nano."""
    previous_bev: Tensor | None = None


@dataclass(frozen=True)
class VadOutput:
    bev: Tensor
    heat: Tensor | None
    """nano only: batch x rows x columns x classes."""
    object_logits: Tensor
    boxes: Tensor
    """x, y, log width, log length, z, log height, sine, cosine, vx, vy."""
    map_logits: Tensor
    map_points: Tensor
    """From 0 to 1 over the BEV."""
    motion_offsets_m: Tensor
    mode_logits: Tensor
    ego_features: Tensor
    ego_offsets_m: Tensor
    """Batch x commands x steps x 2, each step relative to the one before."""


class Vad(nn.Module):
    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        self.img_backbone = CompactBackbone() if config.compact else resnet50(config.resnet_stages)
        self.img_neck = Neck(config)
        self.pts_bbox_head = VadHead(config)

    def forward(self, given: VadInput) -> VadOutput:
        cameras: list[list[Tensor]] = []
        for group in given.pictures:
            stages = self.img_backbone(group.flatten(0, 1).contiguous(memory_format=torch.channels_last))
            levels = [level.unflatten(0, group.shape[:2]).unbind(1) for level in self.img_neck(stages)]
            cameras += map(list, zip(*levels, strict=True))
        return self.pts_bbox_head(cameras, given)


class VadHead(nn.Module):
    def __init__(self, config: VadConfig) -> None:
        super().__init__()
        self.config = config
        width, layers = config.width, range(config.layers)
        self.transformer = Transformer(config)
        self.positional_encoding = CellPositions(config)
        self.bev_embedding = nn.Embedding(config.bev_rows * config.bev_columns, width)
        if config.compact:
            nn.init.normal_(self.bev_embedding.weight, std=0.1)
            self.lift, self.ego_context = BevLift(config), EgoContext(config)
            self.heat_map = nn.Linear(width, config.object_classes)
            nn.init.constant_(self.heat_map.bias, -4.0)
        else:
            self.query_embedding = nn.Embedding(config.object_queries, 2 * width)
            self.register_buffer("code_weights", torch.ones(BOX_VALUES))
            self.register_buffer("map_code_weights", torch.ones(4))
        self.cls_branches = nn.ModuleList(class_mlp(width, config.object_classes) for _ in layers)
        self.reg_branches = nn.ModuleList(regression_mlp(width, BOX_VALUES) for _ in layers)

        self.map_instance_embedding = nn.Embedding(config.polylines, 2 * width)
        self.map_pts_embedding = nn.Embedding(config.polyline_points, 2 * width)
        self.map_cls_branches = nn.ModuleList(class_mlp(width, config.map_classes) for _ in layers)
        self.map_reg_branches = nn.ModuleList(regression_mlp(width, 2) for _ in layers)
        self.lane_encoder = LaneEncoder(width)

        self.motion_mode_query = nn.Embedding(config.modes, width)
        self.motion_decoder, self.motion_map_decoder = Interaction(config), Interaction(config)
        self.pos_mlp_sa, self.pos_mlp = nn.Linear(2, width), nn.Linear(2, width)
        self.traj_branches = nn.ModuleList([regression_mlp(2 * width, 2 * config.steps)])
        self.traj_cls_branches = nn.ModuleList([class_mlp(2 * width, 1)])

        self.ego_query = nn.Embedding(1, width)
        self.agent_fus_mlp = nn.Sequential(*normed_linear(config.modes * 2 * width, width), nn.Linear(width, width))
        self.ego_agent_decoder, self.ego_map_decoder = Interaction(config), Interaction(config)
        self.ego_agent_pos_mlp, self.ego_map_pos_mlp = nn.Linear(2, width), nn.Linear(2, width)
        self.ego_width = 2 * width + (CONTEXT_WIDTH if config.compact else 0)
        self.ego_fut_decoder = regression_mlp(self.ego_width, config.commands * config.steps * 2)

    def forward(self, cameras: Sequence[Sequence[Tensor]], given: VadInput) -> VadOutput:
        config = self.config
        cells = self._encode(cameras, given)
        bev = cells.unflatten(1, (config.bev_rows, config.bev_columns))
        heat = self.heat_map(bev) if config.compact else None
        queries = self._object_queries(cells, heat)
        objects, centres, boxes = self.transformer.decoder(*queries, bev, self.reg_branches, CENTRE_COLUMNS)
        boxes = boxes.index_copy(-1, torch.tensor(CENTRE_COLUMNS, device=bev.device), to_metres(centres, config))
        map_features, map_points = self._decode_map(bev)
        map_logits = self.map_cls_branches[-1](map_features.mean(2))

        lanes, centres = self.lane_encoder(map_features), centres[..., :2].detach()
        # As published: a lane stands where it is nearest the grid's corner, not the ego.
        nearest = map_points.norm(dim=-1).argmin(-1)[..., None, None]
        lane_places = map_points.take_along_dim(nearest, 2)[:, :, 0].detach()
        motion = self._predict_motion(objects, centres, lanes, lane_places, map_logits)
        ego = self._attend_as_ego(motion, centres, lanes, lane_places)
        if config.compact:
            ego = torch.cat([ego, self.ego_context(bev, given.status)], -1)
        return VadOutput(
            bev=cells,
            heat=heat,
            object_logits=self.cls_branches[-1](objects),
            boxes=boxes,
            map_logits=map_logits,
            map_points=map_points,
            motion_offsets_m=self.traj_branches[0](motion).unflatten(-1, (config.steps, 2)),
            mode_logits=self.traj_cls_branches[0](motion)[..., 0],
            ego_features=ego,
            ego_offsets_m=self.ego_fut_decoder(ego).unflatten(-1, (config.commands, config.steps, 2)),
        )

    def _encode(self, cameras: Sequence[Sequence[Tensor]], given: VadInput) -> Tensor:
        if self.config.compact:
            return self.lift(cameras, given.image_from_vad, self.bev_embedding.weight)
        shared = self.transformer
        tagged = [
            [
                level.permute(0, 2, 3, 1) + camera_tag + level_tag
                for level, level_tag in zip(levels, shared.level_embeds, strict=False)
            ]
            for levels, camera_tag in zip(cameras, shared.cams_embeds, strict=True)
        ]
        query = self.bev_embedding.weight + shared.can_bus_mlp(given.status)[:, None]
        return shared.encoder(
            query, self.positional_encoding(), tagged, given.image_from_vad, given.status, given.previous_bev
        )

    def _object_queries(self, cells: Tensor, heat: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """Content, position and reference. Starting at the heat map's peaks, nano learns in minutes."""
        if heat is None:
            position, content = self.query_embedding.weight.expand(len(cells), -1, -1).chunk(2, -1)
            return content, position, self.transformer.reference_points(position).sigmoid()
        best = heat.detach().amax(-1).flatten(1).topk(self.config.object_queries).indices
        references = functional.pad(cell_centres(self.config, cells.device)[best], (0, 1), value=0.5)
        return cells.take_along_dim(best[..., None], 1), self.positional_encoding()[best], references

    def _decode_map(self, bev: Tensor) -> tuple[Tensor, Tensor]:
        queries = (self.map_instance_embedding.weight[:, None] + self.map_pts_embedding.weight).flatten(0, 1)
        position, content = queries.expand(len(bev), -1, -1).chunk(2, -1)
        references = self.transformer.map_reference_points(position).sigmoid()
        features, points, _ = self.transformer.map_decoder(
            content, position, references, bev, self.map_reg_branches, (0, 1)
        )
        by_polyline = (self.config.polylines, self.config.polyline_points)
        return features.unflatten(1, by_polyline), points.unflatten(1, by_polyline)

    def _predict_motion(
        self, objects: Tensor, centres: Tensor, lanes: Tensor, lane_places: Tensor, map_logits: Tensor
    ) -> Tensor:
        """Batch x objects x modes x twice the width."""
        batch, count, width = objects.shape
        tokens = (objects[:, :, None] + self.motion_mode_query.weight).flatten(1, 2)
        position = self.pos_mlp_sa(centres).repeat_interleave(self.config.modes, 1)
        among_objects = self.motion_decoder(tokens, position, tokens, position).reshape(batch * count, -1, width)
        relative = lane_places[:, None] - centres[:, :, None]
        ignored = (relative.norm(dim=-1) > LANE_REACH_UNITS) | (map_logits.sigmoid().amax(-1) <= LANE_MIN_SCORE)[
            :, None
        ]
        # One blank lane is always there, so that no object attends to nothing.
        along_lanes = self.motion_map_decoder(
            among_objects,
            self.pos_mlp.bias,
            functional.pad(lanes, (0, 0, 0, 1)).repeat_interleave(count, 0),
            self.pos_mlp(functional.pad(relative, (0, 0, 0, 1), value=1.0).flatten(0, 1)),
            functional.pad(ignored, (0, 1)).flatten(0, 1),
        )
        return torch.cat([among_objects, along_lanes], -1).unflatten(0, (batch, count))

    def _attend_as_ego(self, motion: Tensor, centres: Tensor, lanes: Tensor, lane_places: Tensor) -> Tensor:
        query, agents = self.ego_query.weight.expand(len(motion), -1, -1), self.agent_fus_mlp(motion.flatten(2))
        after_agents = self.ego_agent_decoder(
            query, self.ego_agent_pos_mlp.bias, agents, self.ego_agent_pos_mlp(centres)
        )
        after_map = self.ego_map_decoder(
            after_agents, self.ego_map_pos_mlp.bias, lanes, self.ego_map_pos_mlp(lane_places)
        )
        return torch.cat([after_agents, after_map], -1)[:, 0]
