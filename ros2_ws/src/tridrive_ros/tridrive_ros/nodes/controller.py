"""Publishes steering and acceleration: in lockstep for each trajectory, and live by its own clock."""

from __future__ import annotations

from tridrive.control.controller import Controller
from tridrive.control.follower import SILENT, Follower
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.diagnostics import Diagnostics
from tridrive_ros.messages import encode
from tridrive_ros.vehicle_outputs import VehicleOutputs

COMMANDS = "commands"


def run(box: BoxNode) -> None:
    controller, publish = Controller(box.profile.vehicle), box.publisher("tridrive_msgs/Control", topics.CONTROL)
    follower = Follower(box.profile)

    def on_trajectory(message: Message) -> None:
        if box.lockstep:
            publish(encode.control(controller.control(from_messages.step(message))))
        else:
            follower.hear(from_messages.step(message), box.now_ns())

    def on_tick() -> None:
        following = follower.follow(box.now_ns())
        publish(encode.control(following.control))
        outputs.publish(following)
        diagnostics.notes[COMMANDS] = outputs.state
        diagnostics.report(filter(None, [following.fault]))

    box.subscribe("tridrive_msgs/Trajectory", topics.TRAJECTORY, on_trajectory, live_depth=1)
    if not box.lockstep:
        outputs, diagnostics = VehicleOutputs(box), Diagnostics(box, (SILENT.part, COMMANDS))
        box.every(1 / box.profile.safety.control_rate_hz, on_tick)
    box.serve()


def main() -> None:
    run_node("controller", run)


if __name__ == "__main__":
    main()
