"""tridrive calibrate"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.profiles import load_profile
from tridrive.core.weights import FILE_NAMES, read_card, weights_path
from tridrive.report.headline import validation_line


def run(arguments: Namespace) -> None:
    profile = load_profile(arguments.profile, arguments.set)
    weights = weights_path("coordinator", arguments.weights or profile.coordinator.weights)
    read_card(weights, "coordinator")

    import torch

    from tridrive.training.coordinator.calibration import calibrate

    torch.set_num_threads(profile.coordinator.threads)
    card = calibrate(weights, arguments.data, profile, arguments.out)
    gates, figures = card["gates"], card["figures"]
    print(
        f"Temperature {card['temperature']}. It falls back above an entropy of {gates['entropy']:.3f} nats, "
        f"or below a confidence of {gates['confidence']:.3f}."
    )
    print(validation_line(figures))
    print(f"Weights: {arguments.out / FILE_NAMES['coordinator']}")
