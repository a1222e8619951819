"""One remembered moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.core.records import Decision, Evidence


@dataclass(frozen=True)
class Experience:
    drive: str
    description: str
    reasoning: str
    decision: Decision
    tool: str
    metadata: Mapping[str, Any] = field(default_factory=dict)
    """Where it came from. The agent never reads it."""
    similarity: float = field(default=0.0, compare=False)
    """To the picture that recalled it."""
    picture: bytes = field(default=b"", compare=False, repr=False)
    """As a JPEG, once it is recalled; empty if the memory has none."""

    @property
    def evidence(self) -> Evidence:
        text = f"{self.description[:200]}; {self.decision.text}; similarity {self.similarity:.2f}"
        return Evidence("experience", text, self.picture)


Recall = Callable[[Picture, str], Sequence[Experience]]
"""From the front picture, and the drive whose own experiences must be left out."""


@dataclass(frozen=True, eq=False)
class Entry:
    """An experience as it is stored."""

    experience: Experience
    embedding: Array
    jpeg: bytes | None = None
    """The front picture, from which another encoder can embed it again."""
    id: int | None = None
    """None takes the next. An id is never given twice."""
