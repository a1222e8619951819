"""One remembered moment."""

from __future__ import annotations

from dataclasses import dataclass

from tridrive.core.records import Decision


@dataclass(frozen=True)
class Experience:
    drive: str
    description: str
    reasoning: str
    decision: Decision
    tool: str
