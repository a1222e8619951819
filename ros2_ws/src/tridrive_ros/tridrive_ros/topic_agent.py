"""Any node that publishes a nav_msgs/Path or an Autoware trajectory, as an agent."""

from __future__ import annotations

from importlib.util import find_spec

from rclpy.qos import QoSProfile

from tridrive.agents.plugins import is_a_topic
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.records import Frame, Plan, Source, View
from tridrive.data import from_messages, topics
from tridrive.data.foreign_plans import AUTOWARE, PATH, trajectory_of
from tridrive.data.to_messages import Message
from tridrive.planning.cruise import USUAL_MPS
from tridrive_ros.box_node import CONTROLLER, BoxNode

DISCOVERY_S = 0.25
USUAL_AGE_S = 1.5  # Nav2 plans once a second
FIRST_WAIT_S, WAIT_S = 10.0, 0.2
"""In lockstep: for its first plan, and for one that answers the frame at hand."""


class TopicAgent:
    view = View.FAST

    def __init__(self, box: BoxNode, tier: Source) -> None:
        settings = box.profile.tier(tier)
        self._box, self._tier, self._topic = box, tier, settings.planner
        self.cruise_mps = box.profile.fast.cruise_mps
        oldest_s = settings.options.get("max_age_s", USUAL_AGE_S)
        if not isinstance(oldest_s, int | float) or oldest_s <= 0:
            raise InputError(f"{tier}.options.max_age_s must be a number of seconds above 0")
        self._oldest_s, self._problem, self._wait_s = oldest_s, "has no publisher", FIRST_WAIT_S
        self._is_subscribed, self._seen_ns, self._frame = False, 0, str(settings.options.get("frame", "odom"))
        self._newest: Message | None = None
        box.every(DISCOVERY_S, self._subscribe)

    def _subscribe(self) -> None:
        """With its publisher's type and QoS."""
        for found in () if self._is_subscribed else self._box.node.get_publishers_info_by_topic(self._topic)[:1]:
            kind, offered = found.topic_type.replace("/msg/", "/"), found.qos_profile
            if found.node_name == CONTROLLER or self._topic == topics.PATH:
                self._problem = "is the stack's own output"
            elif kind not in (PATH, AUTOWARE):
                self._problem = f"is a {kind}, and neither a {PATH} nor an {AUTOWARE}"
            elif find_spec(package := kind.partition("/")[0]) is None:
                self._problem = f"needs the ROS package {package}"
            else:
                qos = QoSProfile(depth=1, reliability=offered.reliability, durability=offered.durability)
                self._box.listen(kind, self._topic, self._hear, qos)
                self._is_subscribed, self._problem = True, "has published nothing"

    def _hear(self, message: Message) -> None:
        self._newest, self._seen_ns = message, from_messages.stamp_ns(message.header.stamp)

    def plan(self, frame: Frame) -> Plan:
        now_ns, cruise_mps = frame.ego.stamp_ns, USUAL_MPS if self.cruise_mps is None else self.cruise_mps
        if self._box.lockstep:
            self._box.spin_until(
                lambda: self._newest and (self._seen_ns >= now_ns or self._wait_s > WAIT_S), self._wait_s
            )
            self._wait_s = WAIT_S
        self._seen_ns = self._seen_ns or now_ns  # one without a stamp ages from its first use
        try:
            if self._newest is None:
                raise InputError(self._problem)
            if abs(to_s(now_ns - self._seen_ns)) > self._oldest_s:
                raise InputError(f"has no plan from within {self._oldest_s:g} s of the picture")
            trajectory = trajectory_of(self._newest, frame, cruise_mps, self._frame)
        except InputError as error:
            return Plan(self._tier, frame.id, frame.ego, None, failure=f"{self._topic}: {error}")
        return Plan(
            self._tier, frame.id, frame.ego, trajectory, reasoning=f"Following {self._topic}.", cruise_mps=cruise_mps
        )


def topic_agent(box: BoxNode, tier: Source) -> TopicAgent | None:
    return TopicAgent(box, tier) if is_a_topic(box.profile.tier(tier).planner) else None
