"""One thing to look at."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tridrive.core.errors import TridriveError


class Check(NamedTuple):
    name: str
    look: Callable[[], str]
    """Says what it found, or raises the error that names the remedy."""


def examine(check: Check) -> tuple[bool, str]:
    try:
        return True, check.look()
    except TridriveError as error:
        return False, str(error)
