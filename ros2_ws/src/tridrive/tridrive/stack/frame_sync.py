"""Numbers each observation, scales its pictures, and keeps the full ones for a while."""

from __future__ import annotations

import math
from collections import OrderedDict, deque
from dataclasses import replace

from tridrive.core.clock import to_ns
from tridrive.core.faults import CLOCK, Fault
from tridrive.core.pulse import LONGEST_S
from tridrive.core.records import STEP_S, EgoState, Frame, FrameId, Observation, View
from tridrive.core.reprojection import Pyramid
from tridrive.core.views import fast_view
from tridrive.perception.windows import cut_windows

RING_FRAMES, RING_BYTES = 16, 128 << 20
"""The ring keeps that many frames, and more while they fit."""
HISTORY_STATES = 8
"""They reach back 3 s at any rate, as a checkpoint's prompt may ask."""


class FrameSync:
    def __init__(self, *, windows: bool = True) -> None:
        """Only perception reads the windows, so they need not be cut without it."""
        self._windows = windows
        self._ring: OrderedDict[FrameId, Frame] = OrderedDict()
        self._history: deque[EgoState] = deque(maxlen=HISTORY_STATES)
        self._last: FrameId | None = None
        self._source_episode = ""
        self._episodes = 0

    def frame(self, observation: Observation, injected: tuple[Fault, ...] = ()) -> Frame:
        identity = self._next_id(observation)
        ego, pictures = observation.ego, dict(observation.pictures)
        pyramids = {name: Pyramid(picture) for name, picture in pictures.items()}
        views = {View.FAST: fast_view(pyramids, observation.cameras)}
        history, route = tuple(self._history), observation.route
        frame = Frame(
            identity,
            ego,
            history,
            route,
            observation.cameras,
            views,
            observation.faults,
            injected,
            origin=observation.origin,
        )
        if not self._history or ego.stamp_ns - self._history[-1].stamp_ns >= to_ns(0.9 * STEP_S):
            self._history.append(ego)
        self._ring[identity] = replace(frame, views={**views, View.FULL: pictures})
        while len(self._ring) > max(RING_FRAMES, RING_BYTES // sum(picture.nbytes for picture in pictures.values())):
            self._ring.popitem(last=False)
        self._last = identity
        if self._windows:
            return replace(frame, views={**views, View.WINDOWS: cut_windows(pyramids, observation.cameras)})
        return frame

    def full(self, identity: FrameId) -> Frame | None:
        return self._ring.get(identity)

    def _next_id(self, observation: Observation) -> FrameId:
        stamp_ns, last = observation.ego.stamp_ns, self._last
        same_source = last is not None and observation.episode == self._source_episode
        longest_ns = to_ns(LONGEST_S) if Fault(CLOCK, "jump") in observation.faults else math.inf
        if last is not None and same_source and 0 < stamp_ns - last.stamp_ns <= longest_ns:
            return FrameId(last.episode, last.number + 1, stamp_ns)
        self._history.clear()
        self._source_episode = observation.episode
        self._episodes += 1
        # When time jumps, as in a looping bag, the other boxes must see a new episode too.
        return FrameId(f"{observation.episode}~{self._episodes}" if same_source else observation.episode, 0, stamp_ns)
