"""Plans on every frame, or in the blocking schedule on those that the coordinator gives it."""

from __future__ import annotations

from collections import deque

from tridrive.core.records import Source, View
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import agents_in_use, answer, build_fast
from tridrive_ros.box_node import QUEUE, BoxNode, run_node
from tridrive_ros.full_frames import FullFrames
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    if Source.FAST not in agents_in_use(box.profile):
        box.serve()
    agent, publish = build_fast(box.profile), box.publisher("tridrive_msgs/Plan", topics.plan(Source.FAST))
    full_frames = FullFrames(box) if agent.view == View.FULL else None
    frames: deque[Message] = deque(maxlen=QUEUE)
    asked: deque[Message] = deque(maxlen=1)
    blocking = box.profile.routing.schedule == "blocking"

    def on_complexity(message: Message) -> None:
        if Source.FAST in message.asked:
            asked.append(message.frame)

    def due() -> Message | None:
        return next((frame for frame in reversed(frames) if not blocking or frame.id in asked), None)

    box.subscribe("tridrive_msgs/Frame", topics.FRAME, frames.append, live_depth=1)
    if blocking:
        box.subscribe("tridrive_msgs/Complexity", topics.COMPLEXITY, on_complexity)
    box.warm_up(lambda frame: answer(Source.FAST, agent, frame))
    box.announce_ready()
    while box.spin_until(due):
        frame = from_messages.frame(due())
        frames.clear()
        plan = full_frames.answer(Source.FAST, agent, frame.id) if full_frames else answer(Source.FAST, agent, frame)
        publish(encode.plan(plan))


def main() -> None:
    run_node("fast_agent", run)


if __name__ == "__main__":
    main()
