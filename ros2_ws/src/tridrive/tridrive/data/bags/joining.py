"""Gathers, for each front picture, the messages of the other topics that were logged around it."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tridrive.core.camera import FRONT
from tridrive.core.clock import BACK_IN_TIME_NS, to_ns
from tridrive.data.to_messages import Message

CONTEXT = "CONTEXT"
AROUND_NS = to_ns(0.15)
"""How much sooner or later a message of the same moment may be logged."""
MOST_WAITING, MOST_KEPT = 16, 128


@dataclass(eq=False)
class Heard:
    role: str
    logged_ns: int
    stamp_ns: int
    message: Message
    content: Any = None
    """What the message amounts to, once that has been worked out."""


Moment = tuple[Heard, Mapping[str, Sequence[Heard]]]
"""A front picture, and each other role's messages, the nearest in time first."""


def moments(stream: Iterable[Heard]) -> Iterator[Moment]:
    waiting: deque[Heard] = deque()
    kept: dict[str, deque[Heard]] = defaultdict(lambda: deque(maxlen=MOST_KEPT))
    last_ns = 0

    def release() -> Moment:
        front = waiting.popleft()
        return front, {
            role: sorted(its, key=lambda one: abs(one.stamp_ns - front.stamp_ns)) for role, its in kept.items()
        }

    for heard in stream:
        earlier = kept[CONTEXT][-1] if kept[CONTEXT] else heard
        other_episode = heard.role == CONTEXT and heard.message.episode != earlier.message.episode
        if other_episode or heard.logged_ns < last_ns - BACK_IN_TIME_NS:
            while waiting:
                yield release()
            kept.clear()
        last_ns = heard.logged_ns
        if heard.role == FRONT:
            waiting.append(heard)
        else:
            (its := kept[heard.role]).append(heard)
            needed_ns = (waiting[0].logged_ns if waiting else last_ns) - AROUND_NS
            while len(its) > 1 and its[1].logged_ns < needed_ns:
                its.popleft()
        while waiting and (len(waiting) > MOST_WAITING or waiting[0].logged_ns + AROUND_NS < last_ns):
            yield release()
    while waiting:
        yield release()
