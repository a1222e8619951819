"""tridrive train"""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from tridrive.cli.arguments import TRAINING_STEPS
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.weights import FILE_NAMES, PUBLISHED, card_of, weights_path
from tridrive.report.headline import validation_line

_TRAINERS = {
    "coordinator": "coordinator.trainer",
    "perception": "perception.trainer",
    "fast": "fast.trainer",
    "memory": "memory",
    "sft": "vlm.sft",
    "grpo": "vlm.grpo",
}
_USUAL_AGENTS = {"sft": "smart", "grpo": "deep", "smart": "smart", "deep": "deep"}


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
    box, is_vlm = "sft" if arguments.box in ("smart", "deep") else arguments.box, arguments.box in _USUAL_AGENTS
    agent = arguments.agent or _USUAL_AGENTS.get(arguments.box, "smart")
    threads = [f"{section}.threads={arguments.threads}" for section in ("memory", "smart", "deep", "tools")]
    profile = load_profile(arguments.profile, [*arguments.set, *threads])
    if arguments.agent and arguments.box not in ("sft", "grpo"):
        raise InputError("only sft and grpo have an --agent")
    if arguments.init and box == "memory":
        raise InputError("a memory is built, not trained, so it takes no --init")
    if box != "fast" and arguments.size:
        raise InputError("only the fast agent has a --size")
    if box in ("coordinator", "perception", "memory") and int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise InputError(f"the {box} does not train in several processes; run `tridrive train {box}` by itself")
    if arguments.init and (not is_vlm or str(arguments.init) == "shipped"):
        arguments.init = weights_path(agent if is_vlm else box, str(arguments.init))
    card = card_of(box, arguments.init) if arguments.init and not is_vlm else {}
    if card and box == "fast" and card.get("size", "nano") == "nano":
        raise InputError(f"{arguments.init}: a nano file still drives, but only VAD's published sizes can be trained")
    recipe = _coordinator_recipe(arguments, card)

    import torch

    from tridrive.training.loop import Job

    torch.set_num_threads(arguments.threads)
    torch.manual_seed(arguments.seed)
    steps = arguments.steps or TRAINING_STEPS[box]
    size = arguments.size or card.get("size", "tiny")
    if size == PUBLISHED:
        from tridrive.agents.fast.checkpoint import read_checkpoint

        size = read_checkpoint(arguments.init)[0].name
    flags = [
        f" --size {size}" * (box == "fast"),
        f" --agent {agent}" * is_vlm,
        f" --steps {steps}" * (bool(steps) and box != "memory"),
        f" --seed {arguments.seed}" * (box != "memory"),
        f" --pictures {arguments.pictures}" * (is_vlm or box in ("memory", "perception")),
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
        agent,
        size,
        **recipe,
    )
    torch.set_flush_denormal(True)  # as a network grows sure, its vanishing gradients would halve a CPU's speed
    try:
        figures = import_module(f"tridrive.training.{_TRAINERS[box]}").train(job)
    finally:
        torch.set_flush_denormal(False)
    if figures:
        print(validation_line(figures))
    if figures and not is_vlm:
        print(f"Weights: {arguments.out / FILE_NAMES[box]}")
