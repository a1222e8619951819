"""tridrive convert"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.data.bags import write_bag
from tridrive.data.corruptions import Corruption
from tridrive.data.recordings import read_recording


def run(arguments: Namespace) -> None:
    bag, corruption = arguments.bag, Corruption.if_any(arguments.corrupt)
    if bag.is_file() or (bag.is_dir() and any(bag.iterdir())):
        raise InputError(f"{bag}: exists already; name a new bag")
    observations, frames = read_recording(arguments.input, load_profile().rig.calibration()), 0
    with write_bag(bag.resolve()) as writer:
        for observation in observations:
            writer.add_observation(corruption(observation) if corruption else observation)
            frames += 1
    print(f"Wrote {frames} frames to {bag}")
