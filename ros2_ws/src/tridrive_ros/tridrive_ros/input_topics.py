"""The parameters that say where a vehicle's inputs are, and how to subscribe to them."""

from __future__ import annotations

from dataclasses import dataclass

from rclpy.qos import QoSProfile, ReliabilityPolicy

from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.errors import InputError
from tridrive.core.faults import GNSS, ODOMETRY
from tridrive.data import topics
from tridrive_ros.box_node import BoxNode

UNUSED, COMPRESSED = "none", "/compressed"
IMU, SPEED, INFO = "imu", "speed", "camera_info"
RAW_KIND, COMPRESSED_KIND = "sensor_msgs/Image", "sensor_msgs/CompressedImage"
SPEED_KINDS = {
    "twist": "geometry_msgs/TwistStamped",
    "twist_with_covariance": "geometry_msgs/TwistWithCovarianceStamped",
    "float32": "std_msgs/Float32",
}
PICTURE_DEPTH, MOTION_DEPTH = 2, 20


@dataclass(frozen=True)
class InputTopic:
    role: str
    """A camera, `odometry`, `gnss`, `imu` or `speed`."""
    name: str
    kind: str
    qos: QoSProfile


def input_topics(box: BoxNode) -> list[InputTopic]:
    return [*_cameras(box), *_motion(box)]


def _qos(box: BoxNode, name: str, depth: int) -> QoSProfile:
    word = box.choice(name, ("best_effort", "reliable"), "best_effort hears both kinds of publisher")
    return QoSProfile(depth=depth, reliability=ReliabilityPolicy[word.upper()])


def _cameras(box: BoxNode) -> list[InputTopic]:
    transport = box.choice(
        "image_transport", ("both", "raw", "compressed"), "whether to hear TOPIC or TOPIC/compressed"
    )
    qos, found = _qos(box, "image_qos", PICTURE_DEPTH), []
    for camera in CAMERA_NAMES:
        name = box.parameter(f"cameras.{camera}.image", topics.image(camera), f"its pictures, or {UNUSED}")
        raw = name.removesuffix(COMPRESSED)
        info = box.parameter(f"cameras.{camera}.info", f"{raw.rpartition('/')[0]}/{INFO}", "its CameraInfo")
        if name == UNUSED and camera == FRONT:
            raise InputError(f"cameras.{FRONT}.image: the stack cannot drive without a front camera")
        if name == UNUSED:
            continue
        if name == raw and transport != "compressed":
            found.append(InputTopic(camera, raw, RAW_KIND, qos))
        if name != raw or transport != "raw":
            found.append(InputTopic(camera, raw + COMPRESSED, COMPRESSED_KIND, qos))
        found.append(InputTopic(camera, info, "sensor_msgs/CameraInfo", qos))
    return found


def _motion(box: BoxNode) -> list[InputTopic]:
    source = box.choice("motion", (ODOMETRY, GNSS), "gnss takes GNSS, an IMU and the speed instead of odometry")
    qos, speed = _qos(box, "motion_qos", MOTION_DEPTH), box.choice("speed_type", tuple(SPEED_KINDS), "of speed_topic")
    found = [
        InputTopic(role, box.parameter(f"{role}_topic", default, description), kind, qos)
        for role, default, kind, description in (
            (ODOMETRY, topics.ODOMETRY, "nav_msgs/Odometry", "nav_msgs/Odometry of base_link"),
            (GNSS, topics.GNSS, "sensor_msgs/NavSatFix", "sensor_msgs/NavSatFix"),
            (IMU, topics.IMU, "sensor_msgs/Imu", "sensor_msgs/Imu, with base_link's axes"),
            (SPEED, topics.SPEED, SPEED_KINDS[speed], "the forward speed, in m/s"),
        )
    ]
    return found[:1] if source == ODOMETRY else found[1:]
