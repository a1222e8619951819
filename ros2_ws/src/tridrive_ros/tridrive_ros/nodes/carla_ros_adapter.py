"""Joins carla-ros-bridge to the stack: its odometry in, at the rear axle, and CARLA's pedals out."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from importlib.util import find_spec

from tridrive.carla.pedals import Footwork
from tridrive.core.errors import InputError
from tridrive.core.records import EgoState
from tridrive.data import from_messages, topics
from tridrive.data.clips.annotations import ORIGIN_AHEAD_M
from tridrive.data.to_messages import Message
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode, make

PEDALS = "carla_msgs/CarlaEgoVehicleControl"


def run(box: BoxNode) -> None:
    role = box.parameter("role_name", "ego_vehicle", "the car's id in carla-ros-bridge")
    prefix, log = f"/carla/{role}", box.node.get_logger()
    publish, newest = box.publisher("nav_msgs/Odometry", topics.ODOMETRY), deque[EgoState](maxlen=1)

    def on_odometry(message: Message) -> None:
        try:
            centre = from_messages.ego_from_odometry(message)
        except InputError as error:
            log.error(f"{error}; dropped", throttle_duration_sec=5.0)
            return
        newest.append(replace(centre, pose_odom=centre.pose_odom.moved(-ORIGIN_AHEAD_M)))
        publish(encode.odometry(newest[0]))

    box.subscribe("nav_msgs/Odometry", f"{prefix}/odometry", on_odometry)
    if find_spec("carla_msgs") is None:
        log.warning("No carla_msgs, so the stack plans but does not drive; source carla-ros-bridge's workspace.")
        box.serve()
    footwork, press = Footwork(box.profile), box.publisher(PEDALS, f"{prefix}/vehicle_control_cmd")

    def on_control(message: Message) -> None:
        for ego in newest:
            press(make(PEDALS, **footwork.press(from_messages.control(message), ego)._asdict()))

    box.subscribe("tridrive_msgs/Control", topics.CONTROL, on_control, live_depth=1)
    box.serve()


def main() -> None:
    run_node("carla_ros_adapter", run)


if __name__ == "__main__":
    main()
