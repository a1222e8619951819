"""What a tool gives back."""

from __future__ import annotations

from dataclasses import dataclass

DETECT, FIND = TOOL_NAMES = ("detect", "find")
"""Road users by a closed-set detector; cones and barriers by an open-vocabulary one."""


@dataclass(frozen=True)
class Finding:
    label: str
    score: float
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, from 0 to 1."""
    position_base_m: tuple[float, float]
    """Where the box stands, if the ground is flat."""


@dataclass(frozen=True)
class ToolResult:
    findings: tuple[Finding, ...] = ()
    """Nearest first."""
    error: str = ""
