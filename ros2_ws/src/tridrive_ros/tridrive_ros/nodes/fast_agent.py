"""Plans on each frame once its scene has come; in the blocking schedule, only on those that it is asked about."""

from __future__ import annotations

from collections import deque

from tridrive.agents.fast.scene_agent import SceneAgent
from tridrive.core.errors import InputError
from tridrive.core.records import Source, View
from tridrive.core.settings import Profile
from tridrive.data import topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import agents_in_use, answer, build_fast
from tridrive_ros.box_node import QUEUE, BoxNode, run_node
from tridrive_ros.full_frames import FullFrames
from tridrive_ros.messages import encode
from tridrive_ros.scenes import Scenes
from tridrive_ros.topic_agent import TopicAgent, topic_agent
from tridrive_ros.tuning import Tuning


def run(box: BoxNode) -> None:
    replaying = box.parameter("replaying", False, "true makes the recorded car's speed the default cruising speed")
    if Source.FAST not in agents_in_use(box.profile):
        box.serve()
    agent = topic_agent(box, Source.FAST) or build_fast(box.profile, replaying=replaying)

    def retune(profile: Profile) -> None:
        if isinstance(agent, SceneAgent | TopicAgent):
            agent.cruise_mps = profile.fast.cruise_mps
        elif profile.fast.cruise_mps != box.profile.fast.cruise_mps:
            raise InputError("fast.cruise_mps: this planner chooses its own speed")

    Tuning(box, retune)
    publish = box.publisher("tridrive_msgs/Plan", topics.plan(Source.FAST))
    scenes = Scenes(box, wanted=not box.profile.uses_vad)  # a VAD runs beside perception, and not after it
    full_frames = FullFrames(box) if agent.view == View.FULL else None
    frames: deque[Message] = deque(maxlen=QUEUE)
    asked: deque[Message] = deque(maxlen=1)
    blocking = box.profile.routing.schedule == "blocking"

    def on_complexity(message: Message) -> None:
        if Source.FAST in message.asked:
            asked.append(message.frame)

    box.subscribe("tridrive_msgs/Frame", topics.FRAME, frames.append, live_depth=1)
    if blocking:
        box.subscribe("tridrive_msgs/Complexity", topics.COMPLEXITY, on_complexity)
    box.warm_up(lambda frame: answer(Source.FAST, agent, frame))
    box.announce_ready()
    while True:
        frame = scenes.take_newest(frames, lambda one: not blocking or one.id in asked)
        if full_frames:
            publish(encode.plan(full_frames.answer(Source.FAST, agent, frame.id, frame.scene)))
        else:
            publish(encode.plan(answer(Source.FAST, agent, frame)))


def main() -> None:
    run_node("fast_agent", run)


if __name__ == "__main__":
    main()
