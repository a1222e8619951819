"""What the commands that read a data set share."""

from __future__ import annotations

from argparse import Namespace

from tridrive.data.corruptions import Corruption
from tridrive.data.sets.reader import Selection


def selection_from(arguments: Namespace) -> Selection:
    return Selection(
        arguments.input, Corruption.if_any(arguments.corrupt), arguments.split, arguments.every, arguments.limit
    )
