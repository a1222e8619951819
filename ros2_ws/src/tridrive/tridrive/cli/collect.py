"""tridrive collect"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.profiles import load_profile
from tridrive.training.collect import collect


def run(arguments: Namespace) -> None:
    collect(
        arguments.out,
        load_profile(arguments.profile, arguments.set),
        arguments.count,
        arguments.seed,
        arguments.workers,
    )
    print(f"Dataset: {arguments.out}")
