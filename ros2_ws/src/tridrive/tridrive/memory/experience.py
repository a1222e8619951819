"""One remembered moment."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tridrive.core.geometry import Array
from tridrive.core.records import Decision


@dataclass(frozen=True)
class Experience:
    drive: str
    description: str
    reasoning: str
    decision: Decision
    tool: str
    metadata: Mapping[str, Any] = field(default_factory=dict)
    """Where it came from. The agent never reads it."""


@dataclass(frozen=True, eq=False)
class Entry:
    """An experience as it is stored."""

    experience: Experience
    embedding: Array
    jpeg: bytes | None = None
    """The front picture, from which another encoder can embed it again."""
    id: int | None = None
    """None takes the next. An id is never given twice."""
