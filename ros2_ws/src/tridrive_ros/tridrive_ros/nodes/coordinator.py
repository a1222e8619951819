"""Publishes each frame's complexity level, its entropy and the selected agent."""

from __future__ import annotations

from collections import deque

from tridrive.core.records import SLOW_AGENTS
from tridrive.core.settings import Profile
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import build_coordinator, serving_node
from tridrive_ros.box_node import QUEUE, BoxNode, run_node
from tridrive_ros.messages import encode, make
from tridrive_ros.scenes import Scenes
from tridrive_ros.tuning import Tuning

OVERDUE_S = 10.0
"""Beyond the watchdog of the agent's own node, which answers with the cause."""


def run(box: BoxNode) -> None:
    coordinator, scenes = build_coordinator(box.profile, lockstep=box.lockstep), Scenes(box, wanted=True)
    # Latched, or a request made while a restarted node is being discovered would be lost until the watchdog.
    publish = box.publisher("tridrive_msgs/Complexity", topics.COMPLEXITY, latched=True)
    frames: deque[Message] = deque(maxlen=QUEUE)
    box.subscribe("tridrive_msgs/Frame", topics.FRAME, frames.append, live_depth=1)
    for agent in SLOW_AGENTS:
        box.subscribe("tridrive_msgs/Plan", topics.plan(agent), lambda plan: coordinator.hear(from_messages.plan(plan)))
    announce = box.publisher("std_msgs/String", topics.ROUTING, latched=True)

    def retune(profile: Profile) -> None:
        coordinator.retune(profile.routing)
        announce(make("std_msgs/String", data=profile.routing.agent))

    Tuning(box, retune)
    box.watch_others()
    box.warm_up(coordinator.rate)
    box.announce_ready()

    def rate_next() -> None:
        frame = scenes.take_newest(frames)
        heard = box.spin_until(lambda: not coordinator.awaits(frame.id), box.profile.routing.watchdog_s + OVERDUE_S)
        if not heard or (coordinator.thinking and box.missing([serving_node(coordinator.thinking, box.profile)])):
            coordinator.give_up()
        publish(encode.complexity(coordinator.rate(frame)))

    while True:
        rate_next()


def main() -> None:
    run_node("coordinator", run)


if __name__ == "__main__":
    main()
