"""Publishes steering and acceleration for each trajectory."""

from __future__ import annotations

from tridrive.control.controller import Controller
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    controller, publish = Controller(box.profile.vehicle), box.publisher("tridrive_msgs/Control", topics.CONTROL)

    def on_trajectory(message: Message) -> None:
        publish(encode.control(controller.control(from_messages.step(message))))

    box.subscribe("tridrive_msgs/Trajectory", topics.TRAJECTORY, on_trajectory, live_depth=1)
    box.serve()


def main() -> None:
    run_node("controller", run)


if __name__ == "__main__":
    main()
