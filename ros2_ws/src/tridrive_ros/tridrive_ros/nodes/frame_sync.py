"""The only node that takes the raw pictures. It publishes small views, and serves full ones on request."""

from __future__ import annotations

from functools import partial

from rclpy.qos import QoSProfile, qos_profile_sensor_data
from tridrive_msgs.srv import GetFrame

from tridrive.core.errors import InputError
from tridrive.data import from_messages, topics
from tridrive.data.assembly import Assembler
from tridrive.data.to_messages import Message
from tridrive.report.provenance import domain_warnings
from tridrive.stack.frame_sync import FrameSync
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode, message_type


def run(box: BoxNode) -> None:
    assembler, sync = Assembler(box.profile.rig.calibration(), "live", exact=box.lockstep), FrameSync()
    publish, log = box.publisher("tridrive_msgs/Frame", topics.FRAME), box.node.get_logger()

    def on_input(topic: str, message: Message) -> None:
        try:
            if (observation := assembler.add(topic, message)) is None:
                return
            frame = sync.frame(observation)
        except InputError as error:
            if box.lockstep:
                raise
            log.error(f"{error}; dropped", throttle_duration_sec=5.0)
            return
        publish(encode.frame(frame))
        if not box.lockstep and frame.id.number == 0:  # in lockstep the source reports these
            odometry = [] if assembler.has_odometry else [f"No {topics.ODOMETRY} yet: taking the car to stand still."]
            for warning in (*domain_warnings(box.profile, observation.origin), *odometry):
                log.warning(warning)

    def on_request(request: Message, response: Message) -> Message:
        if (frame := sync.full(from_messages.frame_id(request.id))) is not None:
            response.found, response.frame = True, encode.frame(frame)
        return response

    # Best effort hears both kinds of publisher; lockstep cannot afford to lose a picture.
    qos = QoSProfile(depth=2) if box.lockstep else qos_profile_sensor_data
    for topic, (kind, _) in assembler.readers.items():
        box.node.create_subscription(message_type(kind), topic, partial(on_input, topic), qos)
    box.node.create_service(GetFrame, topics.GET_FRAME, on_request)
    box.serve()


def main() -> None:
    run_node("frame_sync", run)


if __name__ == "__main__":
    main()
