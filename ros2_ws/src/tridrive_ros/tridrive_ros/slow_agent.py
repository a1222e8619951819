"""The loop of the smart and the deep node: when asked, fetch the full pictures and answer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial

from tridrive.agents.protocol import Agent
from tridrive.core.camera import FRONT
from tridrive.core.records import Complexity, Source
from tridrive.core.settings import COMPACT
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import agents_in_use, answer
from tridrive.stack.guards import Watched
from tridrive_ros.box_node import LATCHED, BoxNode
from tridrive_ros.full_frames import FullFrames
from tridrive_ros.messages import encode
from tridrive_ros.scenes import Scenes


def serve_slow_agent(box: BoxNode, source: Source, build: Callable[[], Agent]) -> None:
    if source not in agents_in_use(box.profile):
        box.serve()
    box.make_way()
    requests: deque[Complexity] = deque(maxlen=None if box.lockstep else 1)

    def on_complexity(message: Message) -> None:
        if source in message.asked:
            requests.append(from_messages.complexity(message))

    publish = box.publisher("tridrive_msgs/Plan", topics.plan(source))
    frames, scenes = FullFrames(box), Scenes(box, wanted=True)
    box.listen("tridrive_msgs/Complexity", topics.COMPLEXITY, on_complexity, LATCHED)
    agent, profile = Watched(source, build(), box.profile.routing.watchdog_s, box.wait_for), box.profile
    is_compact = profile.is_built_in(source) and getattr(profile, source).format == COMPACT
    box.warm_up(partial(answer, source, agent))
    box.announce_ready()
    while box.spin_until(lambda: requests):
        asked, cameras = requests.popleft(), [FRONT] if is_compact else []
        publish(encode.plan(frames.answer(source, agent, asked.frame, scenes.of(asked.frame), asked.about, cameras)))
