"""What the smart agent answers: a word for the situation, then the manoeuvre."""

from __future__ import annotations

from tridrive.core.records import Decision, Trajectory
from tridrive.vlm.wording import MANOEUVRE, SITUATION, manoeuvre_text

ANSWER = f" {SITUATION}: {MANOEUVRE}"


def answer_text(situation: str, decision: Decision, trajectory: Trajectory) -> str:
    return f" {situation}: {manoeuvre_text(decision, trajectory)}"
