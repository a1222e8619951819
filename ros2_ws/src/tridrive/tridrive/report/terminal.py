"""Plain lines, which read the same in a terminal, a log and under a launcher."""

from __future__ import annotations


def say(text: str) -> None:
    print(text, flush=True)


def printable(text: str) -> str:
    """Text from a file, without anything that a terminal would act on."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
