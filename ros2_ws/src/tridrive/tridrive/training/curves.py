"""Training curves for TensorBoard."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import SupportsFloat

from tridrive.report.terminal import say


class Curves:
    def __init__(self, folder: Path | None) -> None:
        """Without a folder it writes nothing."""
        self._writer = None
        if folder and find_spec("tensorboard"):
            from torch.utils.tensorboard import SummaryWriter

            self._writer = SummaryWriter(str(folder))
        elif folder:
            say("Warning: no curves are logged, as TensorBoard is missing; install tridrive[train]")

    def add(self, values: Mapping[str, SupportsFloat], step: int) -> None:
        if self._writer:
            for name, value in values.items():
                self._writer.add_scalar(name, float(value), step)
            self._writer.flush()
