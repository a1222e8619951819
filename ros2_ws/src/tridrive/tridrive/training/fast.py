"""Trains VAD's nano size to imitate the expert."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tridrive.agents.fast.config import NANO
from tridrive.agents.fast.inputs import image_from_vad, normalised, picture_groups, status_values
from tridrive.agents.fast.vad import Vad, VadInput
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.records import SITUATIONS, RouteHint, View
from tridrive.core.views import FRONT_SIZES
from tridrive.core.weights import FILE_NAMES
from tridrive.data.clips.dataset import Dataset
from tridrive.data.clips.reader import Sample
from tridrive.runtime.checkpoints import load_into, save_weights
from tridrive.training.cache import cached, view_of
from tridrive.training.fast_losses import Targets, nano_losses
from tridrive.training.loop import Job, optimise

BATCH = 32
LEARNING_RATE = 2.5e-3


class _Frames:
    def __init__(self, dataset: Dataset, samples: Sequence[Sample]) -> None:
        self._pixels = cached(dataset, f"fast views {FRONT_SIZES[View.FAST]}", samples, _flat_pixels)
        self._shapes = [group.shape for group in picture_groups(view_of(samples[0], View.FAST))]
        self._rig = image_from_vad(dataset.cameras)
        labels = [sample.label for sample in samples]
        self._status = torch.tensor(
            [status_values(label.speed_mps, RouteHint(label.command, label.target_m)) for label in labels]
        )
        self.targets = [Targets.of(label) for label in labels]
        self.situations = torch.tensor([SITUATIONS.index(label.situation) for label in labels])

    def input(self, indices: Array) -> VadInput:
        parts = torch.from_numpy(self._pixels[indices]).split([int(np.prod(shape)) for shape in self._shapes], 1)
        pictures = [normalised(part.unflatten(1, shape)) for part, shape in zip(parts, self._shapes, strict=True)]
        return VadInput(pictures, self._rig, self._status[indices])


def _flat_pixels(sample: Sample) -> Array:
    return np.concatenate([group.ravel() for group in picture_groups(view_of(sample, View.FAST))])


def usual_only(dataset: Dataset, samples: Sequence[Sample]) -> list[Sample]:
    """The long-tail hazards are there to show what the slow agents add, so the fast agent never sees one."""
    usual = [sample for sample in samples if not sample.label.long_tail]
    if not usual:
        raise InputError(f"{dataset.folder}: a split has only long-tail clips, which the fast agent never trains on")
    return usual


def train(job: Job) -> dict[str, float]:
    train_samples, held_samples = (
        usual_only(job.dataset, split) for split in (job.dataset.train, job.dataset.validation)
    )
    frames = _Frames(job.dataset, train_samples)
    network = Vad(NANO)
    if job.init:
        load_into(network, job.init)
    # Naming the situation makes the planner look at lights and people sooner than imitation alone does.
    situation_head = nn.Linear(network.pts_bbox_head.ego_width, len(SITUATIONS))

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        indices = rng.integers(len(frames.targets), size=BATCH)
        output = network(frames.input(indices))
        situation = functional.cross_entropy(situation_head(output.ego_features), frames.situations[indices])
        return {**nano_losses(output, [frames.targets[index] for index in indices]), "situation": 0.5 * situation}

    optimise("fast", job, nn.ModuleList([network, situation_head]), LEARNING_RATE, losses)
    figures = _validate(network, _Frames(job.dataset, held_samples))
    save_weights(job.out / FILE_NAMES["fast"], "fast", network.state_dict(), job.card(size="nano", figures=figures))
    return figures


@torch.inference_mode()
def _validate(network: Vad, frames: _Frames) -> dict[str, float]:
    batches = np.array_split(np.arange(len(frames.targets)), len(frames.targets) // BATCH + 1)
    planned = torch.cat([network(frames.input(indices)).ego_offsets_m[:, 0].cumsum(1) for indices in batches])
    errors_m = (planned - torch.stack([target.waypoints_m for target in frames.targets])).norm(dim=-1).mean(0)
    return {f"l2_at_{second}s_m": round(float(errors_m[2 * second - 1]), 3) for second in (1, 2, 3)}
