"""How the published sizes train: VAD's end-to-end recipe, one frame to a process."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageEnhance
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.checkpoint import read_checkpoint
from tridrive.agents.fast.inputs import Earlier, Preprocessor
from tridrive.agents.fast.layers import to_metres
from tridrive.agents.fast.presets import IMAGENET_SPREAD, PRESETS, Preset
from tridrive.agents.fast.vad import Vad, VadOutput
from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.data.examples import Example
from tridrive.runtime.checkpoints import load_tensors
from tridrive.runtime.hub import model_folder
from tridrive.training.fast import constraints
from tridrive.training.fast.perception import perception_losses
from tridrive.training.fast.published_records import published_records, seen_in
from tridrive.training.fast.targets import Targets, stacked
from tridrive.training.store import FrameStore, Record

IMAGENET_BACKBONE = "timm/resnet50.a1_in1k"
LEARNING_RATE, BACKBONE_SHARE, WEIGHT_DECAY = 2e-4, 0.1, 0.01
DIRECTION_WEIGHT = 0.5
MAX_NORM = 35.0


class PublishedRecipe:
    def __init__(self, size: str, device: torch.device, init: Path | None, pictures: Path) -> None:
        self._preset, self.network = read_checkpoint(init) if init else (PRESETS[size], _from_imagenet(PRESETS[size]))
        if self._preset.name != size:
            raise InputError(f"{init}: holds VAD {self._preset.name}, not the {size} that --size names")
        self._device, self._pictures, self._input = device, pictures, Preprocessor(self._preset, device)
        self._norms = [part for part in self.network.to(device).modules() if isinstance(part, nn.BatchNorm2d)]
        for frozen in (*self._norms, *map(self.network.img_backbone.get_submodule, ("conv1", "layer1"))):
            frozen.requires_grad_(False)

    def records(self, examples: Iterable[Example]) -> Iterator[tuple[str, Record]]:
        return published_records(self._preset, examples, self._pictures)

    def optimiser(self) -> torch.optim.Optimizer:
        network = self.network
        parts = ((network.pts_bbox_head, 1.0), (network.img_neck, 1.0), (network.img_backbone, BACKBONE_SHARE))
        groups = [
            {"params": [value for value in part.parameters() if value.requires_grad], "lr": share * LEARNING_RATE}
            for part, share in parts
        ]
        return torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)

    def losses(self, store: FrameStore, number: int, rng: np.random.Generator) -> dict[str, Tensor]:
        for norm in self._norms:
            norm.eval()  # six pictures of one street make poor statistics
        record, output = self._forward(store, number, rng)
        config, scene, targets = self._preset.config, output.scene, Targets.of([record], self._device)
        offsets_m = output.ego_offsets_m[:, record["row"][0]].float()
        true_m = functional.pad(stacked([record], "plan_m", self._device), (0, 0, 1, 0)).diff(dim=1)
        # As published, the mean runs over the other commands' entries too.
        losses = {"plan": (offsets_m - true_m).abs().mean() / config.commands}
        plan_m, (has_objects, has_map) = offsets_m.cumsum(1), record["labelled"]
        if has_objects:
            likeliest = scene.motion_offsets_m.take_along_dim(scene.mode_logits.argmax(-1)[..., None, None, None], 2)
            futures_m = scene.boxes[-1, :, :, None, :2] + likeliest[:, :, 0].cumsum(2)
            losses["collision"] = constraints.collision_loss(plan_m, futures_m, scene.object_logits[-1].sigmoid())
        if has_map:
            lines = to_metres(scene.map_points[-1], config), scene.map_logits[-1].sigmoid()
            losses["boundary"] = constraints.boundary_loss(plan_m, *lines)
            losses["direction"] = DIRECTION_WEIGHT * constraints.direction_loss(plan_m, *lines)
        return losses | perception_losses(scene, targets, config)

    def errors_m(self, store: FrameStore, number: int) -> Array:
        record, output = self._forward(store, number, None)
        planned_m = output.ego_offsets_m[:, record["row"][0]].cumsum(1).cpu().numpy()
        return np.linalg.norm(planned_m - record["plan_m"], axis=-1)

    def _forward(self, store: FrameStore, number: int, rng: np.random.Generator | None) -> tuple[Record, VadOutput]:
        """Earlier frames build the previous BEV without gradients. Training leaves one out, so that gaps vary."""
        chain = store.read([number])
        while len(chain) < self._preset.earlier_frames + 1 + bool(rng) and chain[0]["back"][0]:
            number -= int(chain[0]["back"][0])
            chain = store.read([number]) + chain
        if rng and len(chain) > 1:
            del chain[rng.integers(len(chain) - 1)]
        earlier: Earlier | None = None
        for record in chain:
            pictures, cameras, ego = seen_in(record)
            given = self._input({name: _jittered(pictures[name], rng) for name in pictures}, cameras, ego, earlier)
            with torch.set_grad_enabled(torch.is_grad_enabled() and record is chain[-1]):
                bev = self.network.encode(given)
            earlier = ego, bev
        return chain[-1], self.network.pts_bbox_head(bev)


def _jittered(picture: Picture, rng: np.random.Generator | None) -> Picture:
    if rng is None:
        return picture
    image = Image.fromarray(picture)
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        image = enhancer(image).enhance(rng.uniform(0.7, 1.3)) if rng.random() < 0.5 else image
    return np.asarray(image)


def _from_imagenet(preset: Preset) -> Vad:
    """The first convolution is rewritten for the preset's channel order and scale."""
    network, tensors = Vad(preset.config), load_tensors(model_folder(IMAGENET_BACKBONE) / "model.safetensors")
    first = tensors["conv1.weight"] * (torch.tensor(preset.spread) / torch.tensor(IMAGENET_SPREAD))[:, None, None]
    tensors["conv1.weight"] = first.flip(1) if preset.blue_first else first
    network.img_backbone.load_state_dict(
        {name: tensor for name, tensor in tensors.items() if not name.startswith("fc.")}
    )
    return network
