"""How nano trains."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from tridrive.agents.fast.nano.config import NANO
from tridrive.agents.fast.nano.network import Nano, NanoInput, NanoOutput
from tridrive.agents.fast.nano.planning import accelerations_mps2, waypoints_m
from tridrive.agents.fast.nano.tracks import TRACK_VALUES
from tridrive.core.geometry import Array
from tridrive.data.examples import Example
from tridrive.data.pictures import decode
from tridrive.runtime.checkpoints import load_into
from tridrive.training.fast import nano_losses, rarity
from tridrive.training.fast.nano_records import mirrored, nano_record
from tridrive.training.fast.nano_tracks import imagined_tracks
from tridrive.training.fast.perception import Weights, perception_losses
from tridrive.training.fast.targets import Targets, stacked
from tridrive.training.muon import Muon
from tridrive.training.store import FrameStore, Record

BATCH = 32
LEARNING_RATE, WEIGHT_DECAY = 5e-3, 0.05
PERCEPTION = Weights(
    classes=0.5, box=0.1, map_points=0.5, motion=0.02, focal_alpha=0.5, half_weight_m=10.0, reach_m=2.5
)
PATH_WEIGHT, PACE_WEIGHT = 2.5, 2.5


class NanoRecipe:
    batch, max_norm, needs_map = BATCH, 10.0, False

    def __init__(self, device: torch.device, init: Path | None) -> None:
        self._device, self.network = device, Nano()
        if init:
            load_into(self.network, init)
        self.network.to(device)
        for layer in self.network.modules():
            if isinstance(layer, nn.Conv2d):
                layer.to(memory_format=torch.channels_last)

    def records(self, examples: Iterable[Example]) -> Iterator[tuple[str, Record]]:
        return ((example.observation.origin, nano_record(example)) for example in examples)

    def shares(self, store: FrameStore, numbers: Array) -> Array | None:
        return rarity.shares(store.read([number])[0] for number in numbers)

    def optimiser(self) -> torch.optim.Optimizer:
        return Muon(self.network.parameters(), LEARNING_RATE, WEIGHT_DECAY)

    def losses(self, store: FrameStore, numbers: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        records = [mirrored(record) if rng.random() < 0.5 else record for record in store.read(numbers)]
        tints = np.exp(rng.normal(0, 0.06, (len(records), 3)) + rng.normal(0, 0.15, (len(records), 1)))
        given = self._input([{**one, "tracks": imagined_tracks(one, rng)} for one in records], tints)
        output = self.network(given)
        with torch.autocast(self._device.type, enabled=False):  # half precision would move the labels by pixels
            return self._compared(records, given, output)

    def _compared(self, records: Sequence[Record], given: NanoInput, output: NanoOutput) -> dict[str, Tensor]:
        network, targets = self.network, Targets.of(records, self._device)
        path_m, driven_m, lanes = (stacked(records, key, self._device) for key in ("path_m", "waypoints_m", "lanes"))
        return {
            "pace": PACE_WEIGHT * nano_losses.pace_loss(output.pace_logits, given.speeds_mps, driven_m),
            "path": PATH_WEIGHT * nano_losses.path_loss(output.paths_m, path_m),
            "lanes": nano_losses.lane_loss(network.lift.lanes(output.bev.flatten(2).transpose(1, 2)), lanes),
            **nano_losses.proposal_losses(network.proposer, output, targets),
            **perception_losses(output.scene, targets, NANO, PERCEPTION),
        }

    def errors_m(self, store: FrameStore, numbers: Array) -> Array:
        records = store.read(numbers)
        untracked = {"tracks": np.zeros((0, TRACK_VALUES), np.float32)}  # imagined ones would give the labels away
        given = self._input([record | untracked for record in records], np.ones((len(records), 3)))
        output = self.network(given)
        planned_m = waypoints_m(output.paths_m[-1], given.speeds_mps, accelerations_mps2(output.pace_logits, 0.5))
        return (planned_m - stacked(records, "waypoints_m", self._device))[:, 0].norm(dim=-1).cpu().numpy()

    def _input(self, records: Sequence[Record], tints: Array) -> NanoInput:
        pictures = [decode(record["sheet"].tobytes(), "a prepared frame") for record in records]
        sheets = torch.empty(len(records), *pictures[0].shape)
        for row, picture, record, tint in zip(sheets.numpy(), pictures, records, tints, strict=True):
            # Row by row, since NumPy is slow over a last axis of three.
            shown = picture.view("V3")[:, ::-1].copy().view(np.uint8) if record["mirrored"][0] else picture
            gains = np.tile(tint.astype(np.float32), picture.shape[1])
            np.multiply(shown.reshape(len(shown), -1), gains, out=row.reshape(len(row), -1))
        keys = ("command", "target_m", "mirrored", "speeds_mps", "since_stop_m", "tracks")
        commands, target_m, flipped, *motion = (stacked(records, key, self._device) for key in keys)
        return NanoInput(sheets.to(self._device), commands[:, 0], target_m, flipped[:, 0], *motion)
