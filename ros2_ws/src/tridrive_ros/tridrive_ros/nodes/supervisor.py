"""Publishes one checked trajectory for each frame. Live, it goes on without any other node that has gone."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from visualization_msgs.msg import MarkerArray

from tridrive.coordinator.coordinator import unrated
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.faults import COORDINATOR, Fault, node_of
from tridrive.core.records import AGENTS, Complexity, DetectedObject, EgoState, FrameId, RouteHint, Source
from tridrive.core.settings import Profile
from tridrive.core.tunables import retuned
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.boxes import serving_node
from tridrive_ros.box_node import LATCHED, QUEUE, BoxNode, run_node
from tridrive_ros.diagnostics import Diagnostics
from tridrive_ros.markers import markers
from tridrive_ros.messages import encode
from tridrive_ros.tuning import Tuning

LIVE_WAIT_S = 0.2
"""How long live driving waits for the fast plan at most. The next frame ends the wait too, and so does a late plan."""
RATING_HOLDS_S, OVERDUE_S = 10.0, 10.0
OTHERS = sorted(topics.STACK_NODES - {"supervisor"})


class Seen(NamedTuple):
    """A frame without its pictures."""

    id: FrameId
    ego: EgoState
    faults: Sequence[Fault]
    origin: str
    route: RouteHint


class SupervisorNode:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._arbiter = box, Arbiter(box.profile, lockstep=box.lockstep, perceives=box.profile.perceives)
        self._frames: deque[Seen] = deque(maxlen=1)
        self._rating: Complexity | None = None
        self._asked_at: dict[tuple[Source, FrameId], float] = {}
        self._objects: Sequence[DetectedObject] = ()
        self._fast_plans = 0
        self._diagnostics = Diagnostics(box, OTHERS)
        self._publish = box.publisher("tridrive_msgs/Trajectory", topics.TRAJECTORY)
        self._publish_path = box.publisher("nav_msgs/Path", topics.PATH)
        self._markers = box.node.create_publisher(MarkerArray, topics.MARKERS, QUEUE)
        box.subscribe("tridrive_msgs/Frame", topics.FRAME, self._on_frame, live_depth=1)
        box.subscribe("tridrive_msgs/Complexity", topics.COMPLEXITY, self._on_rating)
        box.subscribe(
            "tridrive_msgs/Scene", topics.SCENE, lambda scene: self._arbiter.see(from_messages.percept(scene))
        )
        box.watch_others()
        self._tuned, self._agent, self._has_said_ready = box.profile, box.profile.routing.agent, box.lockstep
        Tuning(box, self._retune)
        box.listen("std_msgs/String", topics.ROUTING, self._on_routing, LATCHED)
        self._diagnostics.report(box.missing(OTHERS))
        for agent in AGENTS:
            box.subscribe("tridrive_msgs/Plan", topics.plan(agent), self._on_plan)

    def _retune(self, profile: Profile) -> None:
        self._tuned = profile
        self._arbiter.retune(retuned(profile, {"routing.agent": self._agent}))

    def _on_routing(self, message: Message) -> None:
        with suppress(InputError):
            self._agent = retuned(self._box.profile, {"routing.agent": message.data}).routing.agent
            self._retune(self._tuned)

    def _report(self, faults: Sequence[Fault]) -> None:
        self._diagnostics.report(faults)
        if not self._has_said_ready and not self._box.missing(OTHERS):
            self._has_said_ready = True
            self._box.node.get_logger().info("tridrive is ready: all its nodes have started.")

    def _on_frame(self, message: Message) -> None:
        identity, ego = from_messages.frame_id(message.id), from_messages.ego(message.ego)
        faults, route = from_messages.faults(message.faults), from_messages.route(message)
        self._frames.append(Seen(identity, ego, faults, message.origin, route))

    def _on_rating(self, message: Message) -> None:
        self._rating = from_messages.complexity(message)
        self._arbiter.expect(self._rating)

    def _on_plan(self, message: Message) -> None:
        self._arbiter.hear(plan := from_messages.plan(message))
        self._fast_plans += plan.agent == Source.FAST
        if plan.agent == Source.FAST:
            self._objects = plan.objects

    def decide_next(self) -> None:
        box = self._box
        while not box.spin_until(lambda: self._frames, 1.0):
            self._report(box.missing(OTHERS))
        frame = self._frames.pop()
        complexity, ailments = self._in_lockstep(frame) if box.lockstep else self._live(frame)
        step = self._arbiter.step(complexity, frame.ego, [*frame.faults, *ailments], frame.origin, frame.route)
        self._publish(encode.step(step))
        self._publish_path(encode.path(step))
        if self._markers.get_subscription_count():
            self._markers.publish(markers(step, self._objects, box.profile.vehicle))
        self._report(step.faults)

    def _in_lockstep(self, frame: Seen) -> tuple[Complexity, list[Fault]]:
        box, arbiter, wait_s = self._box, self._arbiter, self._box.profile.routing.watchdog_s
        box.spin_until(lambda: self._rating and self._rating.frame == frame.id)
        box.spin_until(lambda: arbiter.has_seen(frame.id))
        # A little longer than the agent's own node waits, which knows the cause.
        box.spin_until(lambda: not arbiter.awaited(frame.id), wait_s + OVERDUE_S)
        for agent, asked in arbiter.awaited(frame.id):
            arbiter.give_up(agent, asked, frame.ego)
        return self._rating_for(frame), []

    def _live(self, frame: Seen) -> tuple[Complexity, list[Fault]]:
        box, arbiter = self._box, self._arbiter
        if not any(fault.stops for fault in frame.faults):
            plans = self._fast_plans
            box.spin_until(
                lambda: self._frames or self._fast_plans > plans or not arbiter.awaited(frame.id), LIVE_WAIT_S
            )
        now, ailments = time.monotonic(), box.missing(OTHERS)
        gone = {fault.part for fault in ailments}
        self._asked_at = {one: self._asked_at.get(one, now) for one in arbiter.unanswered() if one[0] != Source.FAST}
        for (agent, asked), asked_at in self._asked_at.items():
            if serving_node(agent, box.profile) in gone:
                arbiter.give_up(agent, asked, frame.ego, "its node was not there")
            elif now - asked_at > box.profile.routing.watchdog_s + 1.0:
                arbiter.give_up(agent, asked, frame.ego)
            elif now - asked_at > OVERDUE_S:
                ailments.append(Fault(node_of(agent), "slow", f"it has not answered for over {OVERDUE_S:g} s"))
        return unrated(frame.id, "its node is not there") if COORDINATOR in gone else self._rating_for(frame), ailments

    def _rating_for(self, frame: Seen) -> Complexity:
        """The newest, since a coordinator that is short of time must not hold the trajectory up."""
        rating = self._rating
        if rating is None or abs(to_s(frame.id.stamp_ns - rating.frame.stamp_ns)) > RATING_HOLDS_S:
            return unrated(frame.id, "no rating has come")
        self._rating = replace(rating, asked=())
        return replace(rating, frame=frame.id)


def run(box: BoxNode) -> None:
    supervisor = SupervisorNode(box)
    box.announce_ready()
    while True:
        supervisor.decide_next()


def main() -> None:
    run_node("supervisor", run)


if __name__ == "__main__":
    main()
