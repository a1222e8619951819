"""Publishes one checked trajectory for each rated frame."""

from __future__ import annotations

import time
from collections import deque
from functools import partial

from tridrive.core.records import AGENTS, Complexity, EgoState, FrameId, Source
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.arbiter import Arbiter
from tridrive_ros.box_node import QUEUE, BoxNode, run_node
from tridrive_ros.messages import encode

LIVE_WAIT_S = 0.2
"""How long live driving waits for the fast plan before it goes on without."""


class SupervisorNode:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._arbiter = box, Arbiter(box.profile, lockstep=box.lockstep)
        self._egos: deque[tuple[FrameId, EgoState]] = deque(maxlen=4 * QUEUE)
        self._ratings: deque[Complexity] = deque()
        self._asked_at: dict[tuple[Source, FrameId], float] = {}
        self._publish = box.publisher("tridrive_msgs/Trajectory", topics.TRAJECTORY)
        self._publish_path = box.publisher("nav_msgs/Path", topics.PATH)
        box.subscribe("tridrive_msgs/Frame", topics.FRAME, self._on_frame)
        box.subscribe(
            "tridrive_msgs/Complexity",
            topics.COMPLEXITY,
            lambda message: self._ratings.append(from_messages.complexity(message)),
        )
        for agent in AGENTS:
            box.subscribe(
                "tridrive_msgs/Plan",
                topics.plan(agent),
                lambda message: self._arbiter.hear(from_messages.plan(message)),
            )

    def _on_frame(self, message: Message) -> None:
        self._egos.append((from_messages.frame_id(message.id), from_messages.ego(message.ego)))

    def _ego(self, frame: FrameId) -> EgoState | None:
        return dict(self._egos).get(frame)

    def decide_next(self) -> None:
        box, arbiter = self._box, self._arbiter
        box.spin_until(lambda: self._ratings)
        while self._ratings:  # live, only the newest is worth deciding
            arbiter.expect(complexity := self._ratings.popleft())
        wait_s = box.profile.routing.watchdog_s if box.lockstep else LIVE_WAIT_S
        box.spin_until(partial(self._ego, complexity.frame), wait_s)
        if (ego := self._ego(complexity.frame)) is None:
            return
        box.spin_until(lambda: not arbiter.awaited(complexity.frame), wait_s)
        now = time.monotonic()
        self._asked_at = {request: self._asked_at.get(request, now) for request in arbiter.unanswered()}
        overdue = [request for request, asked in self._asked_at.items() if now - asked > box.profile.routing.watchdog_s]
        for agent, asked in arbiter.awaited(complexity.frame) if box.lockstep else overdue:
            arbiter.give_up(agent, asked, ego)
        step = arbiter.step(complexity, ego)
        self._publish(encode.step(step))
        self._publish_path(encode.path(step))


def run(box: BoxNode) -> None:
    supervisor = SupervisorNode(box)
    box.announce_ready()
    while True:
        supervisor.decide_next()


def main() -> None:
    run_node("supervisor", run)


if __name__ == "__main__":
    main()
