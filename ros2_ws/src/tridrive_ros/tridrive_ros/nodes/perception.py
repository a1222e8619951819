"""Publishes the scene of each frame. Live, it takes only the newest, so a slow machine skips frames."""

from __future__ import annotations

from collections import deque
from functools import partial

from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.perceiving import build_perceiver, perceive
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    if (perceiver := build_perceiver(box.profile)) is None:
        box.serve()
        return
    publish, newest = box.publisher("tridrive_msgs/Scene", topics.SCENE), deque[Message](maxlen=1)
    box.subscribe("tridrive_msgs/Frame", topics.FRAME, newest.append, live_depth=1)
    box.warm_up(partial(perceive, perceiver))
    box.announce_ready()
    while box.spin_until(lambda: newest):
        publish(encode.percept(perceive(perceiver, from_messages.frame(newest.pop()))))


def main() -> None:
    run_node("perception", run)


if __name__ == "__main__":
    main()
