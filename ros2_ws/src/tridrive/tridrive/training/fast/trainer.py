"""`tridrive train fast`, in one process or in several under accelerate."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import torch
from accelerate import Accelerator
from rich.progress import track
from torch import Tensor, nn

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.weights import FILE_NAMES
from tridrive.data.examples import Example
from tridrive.runtime.checkpoints import save_weights
from tridrive.runtime.devices import device_of
from tridrive.training.fast.drives import find_drives
from tridrive.training.fast.nano import NanoRecipe
from tridrive.training.loop import Job, Loop, accelerator_on
from tridrive.training.store import FrameStore, Record

LAYOUT = 1
"""Part of the store's name. Raise it when a record changes."""
VALIDATION_BATCHES = 100


class Recipe(Protocol):
    batch: int
    max_norm: float
    needs_map: bool

    @property
    def network(self) -> nn.Module: ...

    def records(self, examples: Iterable[Example]) -> Iterator[tuple[str, Record]]:
        """Of one drive, each with its domain."""

    def shares(self, store: FrameStore, numbers: Array) -> Array | None:
        """How often to draw each frame; None for evenly."""

    def optimiser(self) -> torch.optim.Optimizer: ...

    def losses(self, store: FrameStore, numbers: Array, rng: np.random.Generator) -> dict[str, Tensor]: ...

    def errors_m(self, store: FrameStore, numbers: Array) -> Array:
        """Frames x steps: how far the plans are from the labels."""


@dataclass(frozen=True)
class Frames:
    store: FrameStore
    train: Array
    validation: Array
    domain: str
    key: str


def train(job: Job) -> dict[str, float]:
    """Only the main process returns figures."""
    device = device_of(job.profile.fast)
    accelerator = accelerator_on(device)
    recipe = _recipe(job, accelerator.device if accelerator.num_processes > 1 else device)
    frames = prepare(job, recipe, accelerator)
    if job.compiled:
        recipe.network.compile()
    loop = Loop("fast", job, frames.key, accelerator)
    shares = recipe.shares(frames.store, frames.train)

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        return recipe.losses(frames.store, rng.choice(frames.train, recipe.batch, p=shares), rng)

    loop.run(recipe.network, recipe.optimiser(), losses, recipe.max_norm)
    if not accelerator.is_main_process:
        return {}
    with torch.compiler.set_stance("force_eager") if job.compiled else nullcontext():
        figures = _validate(recipe, frames, min(VALIDATION_BATCHES, job.steps))
    loop.curves.add({f"validation/{name}": value for name, value in figures.items()}, job.steps)
    data = {"train_frames": len(frames.train), "validation_frames": len(frames.validation)}
    card = {**job.origin, "domain": frames.domain, "data": data, "size": job.size, "figures": figures}
    save_weights(job.out / FILE_NAMES["fast"], "fast", recipe.network.state_dict(), card)
    return figures


def _recipe(job: Job, device: torch.device) -> Recipe:
    if job.size == "nano":
        return NanoRecipe(device, job.init)
    from tridrive.training.fast.published import PublishedRecipe

    return PublishedRecipe(job.size, device, job.init, job.out / ".cache" / "pictures")


def prepare(job: Job, recipe: Recipe, accelerator: Accelerator) -> Frames:
    """The processes share the drives that are not in the store yet. A lone drive gives its end for validation."""
    drives = find_drives(job.data, job.profile, with_map=recipe.needs_map)
    store = FrameStore(job.out / ".cache" / f"{job.size}-{LAYOUT}.sqlite")
    own = [
        drive for drive in drives[accelerator.process_index :: accelerator.num_processes] if not store.drive(drive.key)
    ]
    for drive in track(own, "Preparing frames", transient=True, disable=not accelerator.is_main_process):
        store.add(drive.key, recipe.records(drive.examples()))
    accelerator.wait_for_everyone()
    splits = store.splits({drive.key: drive.split for drive in drives}, ends_validate=len(drives) == 1)
    for split, numbers in splits.numbers.items():
        if not numbers:
            raise InputError(
                f"{job.data}: no {split} frames; the fast agent needs 3 s of future, and leaves out long-tail clips"
            )
    train, validation = map(np.array, splits.numbers.values())
    return Frames(store, train, validation, splits.domain, splits.key)


@torch.inference_mode()
def _validate(recipe: Recipe, frames: Frames, batches: int) -> dict[str, float]:
    spread = frames.validation[:: -(-len(frames.validation) // (batches * recipe.batch))]
    parts = np.split(spread, range(recipe.batch, len(spread), recipe.batch))
    errors_m = np.concatenate([recipe.errors_m(frames.store, numbers) for numbers in parts]).mean(axis=0)
    return {f"l2_at_{second}s_m": round(float(errors_m[2 * second - 1]), 3) for second in (1, 2, 3)}
