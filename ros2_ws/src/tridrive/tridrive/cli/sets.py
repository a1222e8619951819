"""What the commands that read a recording or a data set share."""

from __future__ import annotations

from argparse import Namespace

from tridrive.data.corruptions import Corruption
from tridrive.data.sets.reader import Selection
from tridrive.data.told import Told


def told_by(arguments: Namespace) -> Told:
    return Told(
        arguments.fov, arguments.height, arguments.speed, arguments.track, arguments.track_offset, arguments.rate
    )


def selection_from(arguments: Namespace) -> Selection:
    corruption = Corruption.if_any(arguments.corrupt)
    return Selection(arguments.input, corruption, arguments.split, arguments.every, arguments.limit, told_by(arguments))
