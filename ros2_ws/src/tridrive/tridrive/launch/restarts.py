"""Tells a node that was started again from one that was launched, under any launcher."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

import psutil

from tridrive.core.resources import cache_dir


def is_first_start(node: str) -> bool:
    """Of that node under this parent process. Where it cannot tell, it is not."""
    try:
        file_of_this_launch(node).touch(exist_ok=False)
    except OSError:
        return False
    return True


def file_of_this_launch(name: str) -> Path:
    """It outlives this node, but not its parent. Raises OSError."""
    (folder := cache_dir() / "launches").mkdir(parents=True, exist_ok=True)
    for mark in folder.glob("[!.]*"):
        with suppress(OSError, ValueError):
            if not mark.name.startswith(_identity(int(mark.name.partition("-")[0]))):
                mark.unlink()
    return folder / f"{_identity(os.getppid())}{name}"


def _identity(pid: int) -> str:
    """A process id is used again, but not with the same time of starting. That counts from boot, as clocks are set."""
    try:
        return f"{pid}-{round(psutil.Process(pid).create_time() - psutil.boot_time(), 1)}-"
    except psutil.Error:
        return "none-"
