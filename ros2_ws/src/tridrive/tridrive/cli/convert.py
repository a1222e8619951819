"""tridrive convert"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.sets import told_by
from tridrive.core.errors import InputError, printable
from tridrive.core.profiles import load_profile
from tridrive.data.bags.roles import parse_roles
from tridrive.data.bags.writer import write_bag
from tridrive.data.corruptions import Corruption
from tridrive.data.notes import Notes
from tridrive.data.recordings import read_recording


def run(arguments: Namespace) -> None:
    bag, corruption = arguments.bag, Corruption.if_any(arguments.corrupt)
    if bag.is_file() or (bag.is_dir() and any(bag.iterdir())):
        raise InputError(f"{bag}: exists already; name a new bag")
    rig, notes, frames = load_profile(arguments.profile, arguments.set).rig.calibration(), Notes(), 0
    observations = read_recording(arguments.input, rig, parse_roles(arguments.topic), notes, told_by(arguments))
    with write_bag(bag.resolve()) as writer:
        for observation in observations:
            writer.add_observation(corruption(observation) if corruption else observation)
            frames += 1
    print(*(f"Warning: {printable(line)}" for line in notes.lines()), f"Wrote {frames} frames to {bag}", sep="\n")
