"""One remembered moment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from tridrive.core.camera import Picture
from tridrive.core.geometry import Array
from tridrive.core.records import Action, Decision, Evidence

BY_A_USER = "tridrive memory add"
"""As `decided_by` in the metadata."""


@dataclass(frozen=True)
class Experience:
    drive: str
    description: str
    reasoning: str
    decision: Decision
    tool: str
    metadata: Mapping[str, Any] = field(default_factory=dict)
    """Where it came from. The agent never reads it."""
    verdict: Action | None = None
    """What to do about its thing, if it has one."""
    similarity: float = field(default=0.0, compare=False)
    """To the thing that recalled it, or else to the road."""
    binds: bool = field(default=False, compare=False)
    """Whether it was recalled as a user's, and so closely that its verdict is followed."""
    picture: bytes = field(default=b"", compare=False, repr=False)
    """As a JPEG, once it is recalled; empty if the memory has none."""

    @property
    def evidence(self) -> Evidence:
        text = f"{self.description[:200]}; {self.verdict or self.decision.text}; similarity {self.similarity:.2f}"
        return Evidence("experience", text + "; followed" * self.binds, self.picture)


class Recall(Protocol):
    def __call__(self, front: Picture, own_drive: str, thing: Picture | None = None, /) -> Sequence[Experience]:
        """The drive's own experiences are left out. `thing` is the crop of what the agent is asked about."""


@dataclass(frozen=True, eq=False)
class Entry:
    """An experience as it is stored."""

    experience: Experience
    embedding: Array
    jpeg: bytes | None = None
    """The front picture, from which another encoder can embed it again."""
    id: int | None = None
    """None takes the next. An id is never given twice."""
    thing_key: Array | None = None
    thing_jpeg: bytes | None = None
    """The crop that the key is of."""
