"""The optimisation loop that every network shares. A killed run resumes from its last minute."""

from __future__ import annotations

import hashlib
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from rich.console import Console
from torch import Tensor, nn

from tridrive.core.settings import Profile
from tridrive.data.clips.dataset import Dataset

SAVE_EVERY_S = 60.0
WARM_UP_SHARE = 0.05


@dataclass(frozen=True)
class Job:
    dataset: Dataset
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

    def card(self, **facts: object) -> dict[str, object]:
        data = {"train_frames": len(self.dataset.train), "validation_frames": len(self.dataset.validation)}
        start = {"started_from_sha256": hashlib.sha256(self.init.read_bytes()).hexdigest()} if self.init else {}
        return {"command": self.command, **start, "domain": self.dataset.domain, "data": data, **facts}


def optimise(
    name: str,
    job: Job,
    network: nn.Module,
    learning_rate: float,
    losses: Callable[[np.random.Generator], Mapping[str, Tensor]],
) -> None:
    """AdamW with warm-up and cosine decay. `losses` draws a batch with the generator that it is given."""
    trained = {key: value for key, value in network.named_parameters() if value.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), learning_rate, weight_decay=0.01, fused=True)
    kept = {**trained, **dict(network.named_buffers())}
    progress = job.out / f".{name}.progress"
    identity = [job.steps, job.seed, len(job.dataset.train), str(job.init), job.pictures]
    first_step = 0
    if progress.exists() and (saved := torch.load(progress, weights_only=True))["identity"] == identity:
        network.load_state_dict(saved["network"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]
    console, saved_at = Console(stderr=True, highlight=False), time.monotonic()
    recent: dict[str, list[float]] = {}
    network.train()
    for step in range(first_step, job.steps):
        done = (step + 1) / job.steps
        for group in optimiser.param_groups:
            group["lr"] = learning_rate * min(done / WARM_UP_SHARE, 0.01 + 0.495 * (1 + math.cos(math.pi * done)))
        parts = losses(np.random.default_rng([job.seed, step]))
        optimiser.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        nn.utils.clip_grad_norm_(trained.values(), 5.0)
        optimiser.step()
        for key, value in parts.items():
            recent.setdefault(key, []).append(value.item())
        if time.monotonic() - saved_at > SAVE_EVERY_S or step + 1 == job.steps:
            state = {"identity": identity, "step": step + 1, "optimiser": optimiser.state_dict()}
            torch.save(
                {**state, "network": {key: value.detach() for key, value in kept.items()}},
                progress.with_suffix(".partial"),
            )
            progress.with_suffix(".partial").replace(progress)
            means = "  ".join(f"{key} {np.mean(values):.3f}" for key, values in recent.items())
            console.print(f"{name} {step + 1}/{job.steps}  {means}", soft_wrap=True)
            saved_at, recent = time.monotonic(), {}
    network.eval()
