"""The stack's nodes as a host: a source publishes an observation and waits for control to answer it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.errors import TridriveError
from tridrive.core.records import Control, Observation, Step
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive_ros.box_node import LATCHED, BoxNode
from tridrive_ros.messages import encode, make, message_type


class RosHost:
    name = "ros"

    def __init__(self, box: BoxNode) -> None:
        self._box = box
        inputs = {topics.ODOMETRY: "nav_msgs/Odometry", topics.CONTEXT: "tridrive_msgs/Context"}
        for camera in CAMERA_NAMES:
            inputs |= {topics.image(camera): "sensor_msgs/Image", topics.camera_info(camera): "sensor_msgs/CameraInfo"}
        self._inputs: dict[str, Any] = {
            topic: box.node.create_publisher(message_type(kind), topic, 2) for topic, kind in inputs.items()
        }
        self._clock = box.node.create_publisher(message_type("rosgraph_msgs/Clock"), "/clock", 1)
        self._answers: dict[str, Message] = {}
        box.subscribe("tridrive_msgs/Trajectory", topics.TRAJECTORY, lambda message: self._answers.update(step=message))
        box.subscribe("tridrive_msgs/Control", topics.CONTROL, lambda message: self._answers.update(control=message))
        box.subscribe("tridrive_msgs/Scene", topics.SCENE, lambda message: self._answers.update(scene=message))
        ready: set[str] = set()
        box.node.create_subscription(
            message_type("std_msgs/String"), topics.READY, lambda message: ready.add(message.data), LATCHED
        )
        # No time limit: a first start downloads models, and a node that dies ends the launch.
        box.spin_until(
            lambda: ready >= topics.STACK_NODES and all(one.get_subscription_count() for one in self._inputs.values())
        )

    def step(self, observation: Observation) -> tuple[Step, Control]:
        stamp_ns = observation.ego.stamp_ns
        self._answers.clear()
        self._clock.publish(make("rosgraph_msgs/Clock", clock=encode.time(stamp_ns)))
        self._inputs[topics.CONTEXT].publish(encode.context(observation))
        self._inputs[topics.ODOMETRY].publish(encode.odometry(observation.ego))
        for camera in observation.cameras:
            self._inputs[topics.camera_info(camera.name)].publish(encode.camera_info(stamp_ns, camera))
            self._inputs[topics.image(camera.name)].publish(
                encode.image(stamp_ns, camera.name, observation.pictures[camera.name])
            )
        # Longer than the supervisor waits for an agent, so that it gives up first.
        timeout_s = 2 * self._box.profile.routing.watchdog_s + 30
        if not self._box.spin_until(lambda: len(self._answers) == 2 + self._box.profile.perceives, timeout_s):
            raise TridriveError(f"the stack did not answer a frame within {timeout_s:g} s")
        percept = from_messages.percept(self._answers["scene"]) if "scene" in self._answers else None
        return replace(from_messages.step(self._answers["step"]), percept=percept), from_messages.control(
            self._answers["control"]
        )
