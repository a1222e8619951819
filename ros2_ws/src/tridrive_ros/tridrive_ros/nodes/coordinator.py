"""Publishes each frame's complexity level, its entropy and the selected agent."""

from __future__ import annotations

from collections import deque

from tridrive.core.records import SLOW_AGENTS, FrameId
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import build_coordinator
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.full_frames import FullFrames
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    coordinator, full_frames = build_coordinator(box.profile), FullFrames(box)
    # Latched, or a request made while a restarted node is being discovered would be lost until the watchdog.
    publish = box.publisher("tridrive_msgs/Complexity", topics.COMPLEXITY, latched=True)
    newest: deque[Message] = deque(maxlen=1)
    undecided: set[FrameId] = set()

    def on_trajectory(message: Message) -> None:
        step = from_messages.step(message)
        coordinator.observe(step)
        undecided.discard(step.complexity.frame)

    box.subscribe("tridrive_msgs/Frame", topics.FRAME, newest.append, live_depth=1)
    box.subscribe("tridrive_msgs/Trajectory", topics.TRAJECTORY, on_trajectory)
    for agent in () if box.lockstep else SLOW_AGENTS:  # a supervisor that restarts does not pass the answer on
        box.subscribe("tridrive_msgs/Plan", topics.plan(agent), lambda plan: coordinator.hear(from_messages.plan(plan)))
    box.warm_up(coordinator.rate)
    box.announce_ready()
    # In lockstep the next frame may overtake the last trajectory, which says whether the slow agents are free.
    while box.spin_until(lambda: newest and not undecided):
        frame = from_messages.frame(newest.pop())
        full = full_frames.get(frame.id) if coordinator.needs_full_pictures(frame.id) else None
        complexity = coordinator.rate(full or frame)
        if box.lockstep:
            undecided.add(complexity.frame)
        publish(encode.complexity(complexity))


def main() -> None:
    run_node("coordinator", run)


if __name__ == "__main__":
    main()
