"""`tridrive train fast`, in one process or in several under accelerate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from accelerate import Accelerator
from rich.progress import track
from torch import Tensor

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.weights import FILE_NAMES
from tridrive.runtime.checkpoints import save_weights
from tridrive.runtime.devices import device_of
from tridrive.training.fast.drives import Drive, find_drives
from tridrive.training.fast.published import MAX_NORM, PublishedRecipe
from tridrive.training.loop import Job, Loop, accelerator_on
from tridrive.training.store import FrameStore

LAYOUT = 1
"""Part of the store's name. Raise it when a record changes."""
VALIDATION_FRAMES = 100


@dataclass(frozen=True)
class Frames:
    store: FrameStore
    train: Array
    validation: Array
    domain: str
    key: str


def train(job: Job) -> dict[str, float]:
    """Only the main process returns figures."""
    drives = find_drives(job.data, job.profile, with_map=True)  # before a backbone is downloaded
    device = device_of(job.profile.fast)
    accelerator = accelerator_on(device)
    device = accelerator.device if accelerator.num_processes > 1 else device
    recipe = PublishedRecipe(job.size, device, job.init, job.out / ".cache" / "pictures")
    frames = prepare(job, drives, recipe, accelerator)
    loop = Loop("fast", job, frames.key, accelerator)

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        return recipe.losses(frames.store, int(rng.choice(frames.train)), rng)

    loop.run(recipe.network, recipe.optimiser(), losses, MAX_NORM)
    if not accelerator.is_main_process:
        return {}
    figures = _validate(recipe, frames, min(VALIDATION_FRAMES, job.steps))
    loop.curves.add({f"validation/{name}": value for name, value in figures.items()}, job.steps)
    data = {"train_frames": len(frames.train), "validation_frames": len(frames.validation)}
    card = {**job.origin, "domain": frames.domain, "data": data, "size": job.size, "figures": figures}
    save_weights(job.out / FILE_NAMES["fast"], "fast", recipe.network.state_dict(), card)
    return figures


def prepare(job: Job, drives: Sequence[Drive], recipe: PublishedRecipe, accelerator: Accelerator) -> Frames:
    """The processes share the drives that are not in the store yet. A lone drive gives its end for validation."""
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
def _validate(recipe: PublishedRecipe, frames: Frames, count: int) -> dict[str, float]:
    spread = frames.validation[:: -(-len(frames.validation) // count)]
    errors_m = np.concatenate([recipe.errors_m(frames.store, int(number)) for number in spread]).mean(axis=0)
    return {f"l2_at_{second}s_m": round(float(errors_m[2 * second - 1]), 3) for second in (1, 2, 3)}
