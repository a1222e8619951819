"""The loop of the smart and the deep node: when asked, fetch the full pictures and answer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial

from tridrive.agents.protocol import Agent
from tridrive.core.camera import FRONT
from tridrive.core.records import Complexity, Source
from tridrive.core.settings import COMPACT
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import agents_in_use, answer, serving_node
from tridrive.stack.guards import Watched
from tridrive_ros.box_node import LATCHED, BoxNode
from tridrive_ros.full_frames import FullFrames
from tridrive_ros.messages import encode
from tridrive_ros.scenes import Scenes
from tridrive_ros.topic_agent import topic_agent


def serve_slow_agents(box: BoxNode, builders: Mapping[Source, Callable[[], Agent]]) -> None:
    """Those of them that the profile gives to this node."""
    profile = box.profile
    own = [one for one in builders if one in agents_in_use(profile) and serving_node(one, profile) == box.name]
    if not own:
        box.serve()
    box.make_way()
    requests: deque[tuple[Source, Complexity]] = deque(maxlen=None if box.lockstep else 1)

    def on_complexity(message: Message) -> None:
        requests.extend((source, from_messages.complexity(message)) for source in own if source in message.asked)

    publish = {source: box.publisher("tridrive_msgs/Plan", topics.plan(source)) for source in own}
    frames, scenes = FullFrames(box), Scenes(box, wanted=True)
    box.listen("tridrive_msgs/Complexity", topics.COMPLEXITY, on_complexity, LATCHED)
    agents = {
        source: Watched(
            source, topic_agent(box, source) or builders[source](), profile.routing.watchdog_s, box.wait_for
        )
        for source in own
    }
    for source, agent in agents.items():
        box.warm_up(partial(answer, source, agent))
    box.announce_ready()
    while box.spin_until(lambda: requests):
        source, asked = requests.popleft()
        cameras = [FRONT] * (profile.is_built_in(source) and getattr(profile, source).format == COMPACT)
        plan = frames.answer(source, agents[source], asked.frame, scenes.of(asked.frame), asked.about, cameras)
        publish[source](encode.plan(plan))
