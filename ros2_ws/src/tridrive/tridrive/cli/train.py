"""tridrive train"""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from tridrive.cli.arguments import TRAINING_STEPS
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder
from tridrive.core.profiles import load_profile
from tridrive.core.weights import FILE_NAMES, PUBLISHED, card_of, weights_path

_TRAINERS = {
    "coordinator": ("coordinator.trainer", "train"),
    "fast": ("fast.trainer", "train"),
    "memory": ("memory", "train"),
    "smart": ("adapters", "train_smart"),
    "deep": ("adapters", "train_deep"),
}


def _coordinator_recipe(arguments: Namespace, card: Mapping[str, Any]) -> dict[str, Any]:
    """What the flags say, or else the card of --init."""
    given = {name: value for name in ("backbone", "width", "batch") if (value := getattr(arguments, name))}
    if arguments.box != "coordinator":
        if given:
            raise InputError(f"only the coordinator has a --{next(iter(given))}")
        return {}
    recipe = {name: card[name] for name in ("backbone", "width") if name in card} | given
    if "width" in given and recipe.get("backbone", "scpvit") not in ("scpvit", "mobilevitv2"):
        raise InputError("only scpvit and mobilevitv2 have a --width")
    return recipe


def run(arguments: Namespace) -> None:
    box = arguments.box
    profile = load_profile(arguments.profile, [*arguments.set, f"memory.threads={arguments.threads}"])
    if arguments.init and box == "memory":
        raise InputError("a memory is built, not trained, so it takes no --init")
    if box != "fast" and arguments.size:
        raise InputError("only the fast agent has a --size")
    if box != "fast" and int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise InputError(f"only the fast agent trains in several processes; run `tridrive train {box}` by itself")
    card = card_of(box, weights_path(box, str(arguments.init))) if arguments.init else {}
    recipe = _coordinator_recipe(arguments, card)

    import torch

    from tridrive.training.loop import Job

    torch.set_num_threads(arguments.threads)
    torch.manual_seed(arguments.seed)
    steps = arguments.steps or TRAINING_STEPS[box]
    size = arguments.size or card.get("size", "nano")
    if size == PUBLISHED:
        from tridrive.agents.fast.checkpoint import read_checkpoint

        size = read_checkpoint(arguments.init)[0].name
    if arguments.compile and (box, size) != ("fast", "nano"):
        raise InputError("--compile is for the fast agent's nano size")
    flags = [
        f" --size {size}" * (size != "nano"),
        f" --steps {steps} --seed {arguments.seed}" * (box != "memory"),
        f" --pictures {arguments.pictures}" * (box in ("smart", "deep")),
        *(f" --{name} {value}" for name, value in recipe.items()),
        " --init EARLIER" * bool(arguments.init),
    ]
    command = f"tridrive train {box} --data DATASET --out WEIGHTS{''.join(flags)}"
    job = Job(
        arguments.data,
        profile,
        arguments.out,
        steps,
        arguments.seed,
        command,
        arguments.init,
        arguments.pictures,
        size,
        arguments.compile,
        **recipe,
    )
    if box not in ("fast", "coordinator") and job.dataset:  # bad data is refused before the folder is made
        make_folder(arguments.out)
    module, function = _TRAINERS[box]
    torch.set_flush_denormal(True)  # as a network grows sure, its vanishing gradients would halve a CPU's speed
    try:
        figures = getattr(import_module(f"tridrive.training.{module}"), function)(job)
    finally:
        torch.set_flush_denormal(False)
    if figures:
        print(
            "On validation frames: "
            + ", ".join(f"{name} {value}" for name, value in figures.items() if value is not None)
        )
        print(f"Weights: {arguments.out / FILE_NAMES[box]}")
