"""Reads tags and lists of points from free text. It forgives spelling, and never guesses at a value."""

from __future__ import annotations

import re

import numpy as np

from tridrive.core.geometry import Array
from tridrive.vlm.chat import AnswerError

MAX_ANSWER = 20_000
# A leading zero, as in 003, is a lost decimal point.
_NUMBER = r"[-+]?(?!0\d)(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|[-+]?(?:nan|inf(?:inity)?)\b"
_PAIR = re.compile(rf"[\[(]\s*({_NUMBER})(?:\s*,\s*|\s+)({_NUMBER})\s*[\])]", re.IGNORECASE)
_BROKEN = re.compile(r"[\[(]\s*[-+.]{0,2}\d|\d\s*,\s*[-+.]{0,2}\d")
"""The start of a pair, or its middle."""


def require_text(answer: str) -> None:
    if len(answer) > MAX_ANSWER:
        raise AnswerError(f"its answer is longer than {MAX_ANSWER} characters")
    if "!!!!" in answer:
        raise AnswerError("its answer is a run of '!', as from an overflow; try bfloat16 or float32")


def tagged(answer: str, tag: str) -> str:
    """What the last such tag holds."""
    require_text(answer)
    _, *opened = re.split(rf"<\s*{re.escape(tag)}\s*>", answer, flags=re.IGNORECASE)
    if not opened:
        raise AnswerError(f"its answer has no <{tag}>")
    inside, *after = re.split(rf"<\s*/\s*{re.escape(tag)}\s*>", opened[-1], flags=re.IGNORECASE)
    if not after:
        raise AnswerError(f"its answer is cut off before </{tag}>")
    return inside.strip()


def pairs(text: str, count: int) -> Array:
    """Exactly that many, each in round or square brackets. With more, nothing says which are meant."""
    require_text(text)
    text = text.replace("\N{MINUS SIGN}", "-")
    points = np.array(_PAIR.findall(text), dtype=float).reshape(-1, 2)
    if not np.isfinite(points).all():
        raise AnswerError("one of its numbers is not finite")
    if _BROKEN.search(_PAIR.sub("|", text)):
        raise AnswerError("one of its pairs is cut off or malformed")
    if len(points) != count:
        raise AnswerError(f"it gave too {'few' if len(points) < count else 'many'} points")
    return points
