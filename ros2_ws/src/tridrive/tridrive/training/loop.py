"""The optimisation loop that every network shares. A killed run resumes from its last minute."""

from __future__ import annotations

import math
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from torch import Tensor, nn

from tridrive.core.errors import TridriveError
from tridrive.core.files import sha256_of
from tridrive.core.settings import Profile
from tridrive.report.terminal import say
from tridrive.training.curves import Curves

SAVE_EVERY_S, LOG_EVERY_STEPS = 60.0, 10
WARM_UP_SHARE = 0.05
Losses = Callable[[np.random.Generator], Mapping[str, Tensor | float]]
"""Draws a batch with that generator, and returns the weighted parts of its loss. A float is only logged."""


@dataclass(frozen=True)
class Job:
    data: Path
    profile: Profile
    out: Path
    """The folder that receives the weights."""
    steps: int
    seed: int
    command: str
    init: Path | None = None
    """Weights to start from."""
    pictures: int = 1024
    """How many frames a VLM learns from."""
    agent: str = "smart"
    """Which one it becomes."""
    size: str = "tiny"
    """Of the fast agent."""
    backbone: str = "scpvit"
    width: float = 0.25
    batch: int = 16
    """These three are the coordinator's."""

    @cached_property
    def origin(self) -> dict[str, object]:
        """Read it before training, which may replace the weights that it starts from."""
        start = {"started_from_sha256": sha256_of(self.init)} if self.init else {}
        return {"command": self.command, **start}


class _Objective(nn.Module):
    """With several processes, gradients are shared only for what runs inside one module's `forward`."""

    def __init__(self, network: nn.Module, losses: Losses) -> None:
        super().__init__()
        self.network, self._losses = network, losses

    def forward(self, rng: np.random.Generator) -> dict[str, Tensor | float]:
        return dict(self._losses(rng))


class Loop:
    """Warm-up and cosine decay, from the rate that each of the optimiser's groups starts with."""

    def __init__(self, name: str, job: Job, recipe: object, accelerator: Accelerator) -> None:
        """Saved progress counts only for the same `recipe`, which must therefore tell one set of data from another."""
        self._name, self._job, self._accelerator = name, job, accelerator
        self._progress = job.out / f".{name}.progress"
        self._identity = [job.origin, recipe, accelerator.num_processes]
        self.curves = Curves(job.out / "tensorboard" / name if accelerator.is_main_process else None)

    def run(self, network: nn.Module, optimiser: torch.optim.Optimizer, losses: Losses, max_norm: float = 5.0) -> None:
        job, accelerator = self._job, self._accelerator
        rates = [group["lr"] for group in optimiser.param_groups]
        first_step = self._resume(network, optimiser)
        objective, stepper = accelerator.prepare(_Objective(network, losses), optimiser)
        recent: dict[str, list[float]] = defaultdict(list)
        saved_at = time.monotonic()
        network.train()
        for step in range(first_step + 1, job.steps + 1):
            done = step / job.steps
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / WARM_UP_SHARE, 0.01 + 0.495 * (1 + math.cos(math.pi * done)))
            parts = objective(np.random.default_rng([job.seed, step, accelerator.process_index]))
            for key, value in parts.items():
                recent[key].append(value.item() if isinstance(value, Tensor) else value)
                if not math.isfinite(recent[key][-1]):
                    raise TridriveError(f"the {key} loss is not finite at step {step}; try another --seed")
            stepper.zero_grad()
            accelerator.backward(torch.stack([part for part in parts.values() if isinstance(part, Tensor)]).sum())
            accelerator.clip_grad_norm_(network.parameters(), max_norm)
            stepper.step()
            if step % LOG_EVERY_STEPS == 0 or step == job.steps:
                latest = {f"loss/{key}": np.mean(values[-LOG_EVERY_STEPS:]) for key, values in recent.items()}
                self.curves.add({**latest, "learning_rate": optimiser.param_groups[0]["lr"]}, step)
            if time.monotonic() - saved_at > SAVE_EVERY_S or step == job.steps:
                self._save(network, optimiser, step, recent)
                saved_at, recent = time.monotonic(), defaultdict(list)
        network.eval()

    def _resume(self, network: nn.Module, optimiser: torch.optim.Optimizer) -> int:
        saved = torch.load(self._progress, "cpu", weights_only=True) if self._progress.exists() else None
        if saved is None or saved["identity"] != self._identity:
            return 0
        network.load_state_dict(saved["network"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        return int(saved["step"])

    def _save(
        self, network: nn.Module, optimiser: torch.optim.Optimizer, step: int, recent: Mapping[str, list[float]]
    ) -> None:
        if not self._accelerator.is_main_process:
            return
        trained = {key: value.detach() for key, value in network.named_parameters() if value.requires_grad}
        state = {"identity": self._identity, "step": step, "optimiser": optimiser.state_dict()}
        torch.save(
            {**state, "network": trained | dict(network.named_buffers())}, self._progress.with_suffix(".partial")
        )
        self._progress.with_suffix(".partial").replace(self._progress)
        means = "  ".join(f"{key} {np.mean(values):.3f}" for key, values in recent.items())
        say(f"{self._name} {step}/{self._job.steps}  {means}")


def accelerator_on(device: torch.device) -> Accelerator:
    """A batch without labels leaves some heads out of the loss, and each process keeps its own batch statistics."""
    sharing = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    return Accelerator(device_placement=False, cpu=device.type == "cpu", kwargs_handlers=[sharing])
