"""Joins the cameras' messages into sets of one moment, and waits only briefly for one that is missing."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass

from tridrive.core.camera import FRONT, Picture
from tridrive.core.clock import BACK_IN_TIME_NS, SAME_MOMENT_NS, period_passed, to_ns
from tridrive.core.errors import InputError
from tridrive.data import from_messages
from tridrive.data.picture_streams import PictureStream
from tridrive.data.raw_pictures import Convert
from tridrive.data.to_messages import Message

PATIENCE_NS = to_ns(0.08)
KEPT = 4


@dataclass(eq=False)
class Shot:
    stamp_ns: int
    arrived_ns: int
    message: Message
    number: int
    picture: Picture | None = None


class Cameras:
    def __init__(self, names: Sequence[str], convert: Convert, max_rate_hz: float) -> None:
        self._streams, self._period_s = {name: PictureStream(convert) for name in names}, 1 / max_rate_hz
        self.names, self._counts = names, Counter[str]()
        self._shots = {name: deque[Shot](maxlen=KEPT) for name in names}
        self._waiting = deque[Shot](maxlen=KEPT)
        self.front: Shot | None = None
        """That of the last set."""
        self.errors: dict[str, str] = {}
        """By camera, while its pictures do not decode."""

    def hear(self, name: str, message: Message, now_ns: int) -> None:
        try:
            for shown in self._streams[name].hear(message):
                self._keep(name, shown, now_ns)
        except InputError as error:
            self.errors[name] = str(error)

    def _keep(self, name: str, message: Message, now_ns: int) -> None:
        self._counts[name] += 1
        shot = Shot(from_messages.stamp_ns(message.header.stamp), now_ns, message, self._counts[name])
        shots = self._waiting if name == FRONT else self._shots[name]
        if shots and shot.stamp_ns < shots[-1].stamp_ns - BACK_IN_TIME_NS:
            shots.clear()
        shots.append(shot)

    @property
    def heard(self) -> list[str]:
        return [name for name, shots in self._shots.items() if shots]

    def next_front(self, now_ns: int) -> Shot | None:
        """The newest front picture whose fellows are here, or have had their time."""
        last = self.front
        fresh = [shot for shot in reversed(self._waiting) if last is None or self._is_due(shot, last)]
        # A camera that missed the last set is not waited for, so a dead one costs no time.
        awaited = [name for name in self._shots if name != FRONT and (last is None or self._has(name, last))]
        for shot in fresh:
            if all(self._has(name, shot) for name in awaited) or abs(now_ns - shot.arrived_ns) > PATIENCE_NS:
                while self._waiting.popleft() is not shot:
                    pass
                self.front = shot if self._decodes(FRONT, shot) else last
                return shot if self.front is shot else None
        return None

    def around(self, stamp_ns: int) -> dict[str, Shot]:
        """The last front picture, and the one of each other camera that is nearest in time."""
        found = {FRONT: self.front} if self.front else {}
        for name, shots in self._shots.items():
            for shot in sorted(shots, key=lambda one: abs(one.stamp_ns - stamp_ns)):
                if self._decodes(name, shot):
                    found[name] = shot
                    break
                shots.remove(shot)
        return found

    def _is_due(self, shot: Shot, last: Shot) -> bool:
        elapsed_ns = shot.stamp_ns - last.stamp_ns
        return elapsed_ns <= -BACK_IN_TIME_NS or period_passed(self._period_s, elapsed_ns, shot.number - last.number)

    def _has(self, name: str, front: Shot) -> bool:
        return any(abs(shot.stamp_ns - front.stamp_ns) <= SAME_MOMENT_NS for shot in self._shots[name])

    def _decodes(self, name: str, shot: Shot) -> bool:
        if shot.picture is None:
            try:
                shot.picture = self._streams[name].picture(shot.message)
            except InputError as error:
                self.errors[name] = str(error)
                return False
            self.errors.pop(name, None)
        return True
