"""What the smart agent answers: a word for the situation, then the manoeuvre."""

from __future__ import annotations

from tridrive.core.records import Decision
from tridrive.vlm.compact.wording import DECISION, SITUATION, decision_text


def verdict_pattern(*, with_decision: bool) -> str:
    return f" {SITUATION}:" + f" {DECISION}" * with_decision


def verdict_text(situation: str, decision: Decision | None) -> str:
    return f" {situation}:" + (f" {decision_text(decision)}" if decision else "")
