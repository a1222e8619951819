"""Perception's recent answers, for an agent's node to put into the frame that it plans on."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from tridrive.core.records import Frame, FrameId
from tridrive.core.scene import Scene
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive_ros.box_node import BoxNode

KEPT = 32
LIVE_WAIT_S = 0.5


class Scenes:
    def __init__(self, box: BoxNode, *, wanted: bool) -> None:
        self._box, self._expected = box, wanted and box.profile.perceives
        self._heard: deque[tuple[FrameId, Message]] = deque(maxlen=KEPT)
        if self._expected:
            box.subscribe("tridrive_msgs/Scene", topics.SCENE, self._on_scene)

    def _on_scene(self, message: Message) -> None:
        self._heard.append((from_messages.frame_id(message.frame), message))

    def _has_answered(self, asked: FrameId) -> bool:
        """Always, where no scene is expected."""
        return not self._expected or any(frame == asked for frame, _ in self._heard)

    def take_newest(self, frames: deque[Message], is_wanted: Callable[[Message], bool] = lambda _: True) -> Frame:
        """Waits for one that perception has answered, and gives it with its scene. Later ones may yet get theirs."""

        def due() -> Message | None:
            wanted = filter(is_wanted, reversed(frames))
            return next((one for one in wanted if self._has_answered(from_messages.frame_id(one.id))), None)

        self._box.spin_until(due)
        message = due()
        while frames.popleft() is not message:
            pass
        frame = from_messages.frame(message)
        return replace(frame, scene=self.of(frame.id))

    def of(self, asked: FrameId) -> Scene | None:
        """It waits until perception has answered that frame, or has skipped it."""

        def is_reached() -> bool:
            return any(one.episode == asked.episode and one.stamp_ns >= asked.stamp_ns for one, _ in self._heard)

        if self._expected:
            self._box.spin_until(
                is_reached, self._box.profile.routing.watchdog_s if self._box.lockstep else LIVE_WAIT_S
            )
        return next((from_messages.percept(message).scene for frame, message in self._heard if frame == asked), None)
