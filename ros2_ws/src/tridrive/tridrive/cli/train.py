"""tridrive train"""

from __future__ import annotations

from argparse import Namespace
from importlib import import_module

from tridrive.cli.arguments import TRAINING_STEPS
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder
from tridrive.core.profiles import load_profile
from tridrive.core.weights import FILE_NAMES, read_card, weights_path
from tridrive.data.clips.dataset import read_dataset

_TRAINERS = {
    "coordinator": ("coordinator", "train"),
    "fast": ("fast", "train"),
    "memory": ("memory", "train"),
    "smart": ("adapters", "train_smart"),
    "deep": ("adapters", "train_deep"),
}


def run(arguments: Namespace) -> None:
    box = arguments.box
    profile = load_profile(arguments.profile, [*arguments.set, f"memory.threads={arguments.threads}"])
    if arguments.init and box == "memory":
        raise InputError("a memory is built, not trained, so it takes no --init")
    if arguments.init:
        read_card(weights_path(box, str(arguments.init)), box)
    dataset = read_dataset(arguments.data)
    make_folder(arguments.out)

    import torch

    from tridrive.training.loop import Job

    torch.set_num_threads(arguments.threads)
    torch.manual_seed(arguments.seed)
    steps = arguments.steps or TRAINING_STEPS[box]
    flags = [
        f" --steps {steps} --seed {arguments.seed}" * (box != "memory"),
        f" --pictures {arguments.pictures}" * (box in ("smart", "deep")),
        " --init EARLIER" * bool(arguments.init),
    ]
    command = f"tridrive train {box} --data DATASET --out WEIGHTS{''.join(flags)}"
    job = Job(dataset, profile, arguments.out, steps, arguments.seed, command, arguments.init, arguments.pictures)
    module, function = _TRAINERS[box]
    figures = getattr(import_module(f"tridrive.training.{module}"), function)(job)
    print("On validation frames: " + ", ".join(f"{name} {value}" for name, value in figures.items()))
    print(f"Weights: {arguments.out / FILE_NAMES[box]}")
