"""A user's car on real rclpy: it publishes six cameras and its motion, and notes what the stack says and when."""

import os
import subprocess
import sys
import time
from array import array
from collections import defaultdict, deque
from contextlib import contextmanager
from functools import partial
from unittest import mock

import numpy as np
import psutil

from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.resources import config_dir
from tridrive.data import topics
from tridrive.launch.dds import no_tracing_files_left, own_domain, require_profile

LOOPBACK = config_dir() / "dds/loopback.xml"
LAUNCH = (sys.executable, "-m", "tridrive", "launch", "vehicle")
SPEED_MPS = 5.0
HEARD = {
    topics.TRAJECTORY: "tridrive_msgs/Trajectory",
    topics.CONTROL: "tridrive_msgs/Control",
    topics.DIAGNOSTICS: "diagnostic_msgs/DiagnosticArray",
}


def noise(width=64, height=36):
    rng = np.random.default_rng(0)
    return {name: rng.integers(256, size=(height, width, 3), dtype=np.uint8) for name in CAMERA_NAMES}


class Car:
    """It rolls on at a constant speed, whatever it is told."""

    def __init__(self, node, launcher, film, rates_hz):
        from rclpy.executors import SingleThreadedExecutor

        from tridrive_ros import messages

        self.node, self.launcher, self._messages = node, launcher, messages
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._film = [{name: self._image(name, picture) for name, picture in pictures.items()} for pictures in film]
        self._publishers, self._started_ns = {}, node.get_clock().now().nanoseconds
        self.muted, self.status, self.frames = set(), {}, 0
        self.heard = defaultdict(lambda: deque(maxlen=50_000))
        """By topic: the time, and the message."""
        self.last_sent_s = {}
        for topic, kind in HEARD.items():
            self.listen(topic, kind)
        node.create_timer(1 / rates_hz[0], self._send_pictures)
        node.create_timer(1 / rates_hz[1], self._send_odometry)

    def _image(self, name, picture):
        image = self._messages.encode.image(0, name, picture[:1, :1])
        (image.height, image.width, _), image.encoding = picture.shape, "bgr8"
        image.step, image.data = 3 * image.width, array("B", picture[..., ::-1].tobytes())
        return image

    def listen(self, topic, kind):
        self.node.create_subscription(self._messages.message_type(kind), topic, partial(self._hear, topic), 50)

    def _hear(self, topic, message, info):
        self.heard[topic].append((info["received_timestamp"] / 1e9, message))  # DDS's, since this process may lag
        for status in message.status if topic == topics.DIAGNOSTICS else ():
            self.status[status.name.removeprefix("tridrive: ")] = status.message

    def send(self, topic, message, qos=2):
        if topic not in self._publishers:
            self._publishers[topic] = self.node.create_publisher(type(message), topic, qos)
        if topic not in self.muted:
            self._publishers[topic].publish(message)
            self.last_sent_s[topic] = time.time()

    def _send_pictures(self):
        from rclpy.qos import qos_profile_sensor_data

        stamp, self.frames = self.node.get_clock().now().to_msg(), self.frames + 1
        for name, image in self._film[self.frames % len(self._film)].items():
            image.header.stamp, image.data[0] = stamp, self.frames % 256  # or it would count as frozen
            self.send(topics.image(name), image, qos_profile_sensor_data)

    def _send_odometry(self):
        odometry, now = self._messages.message_type("nav_msgs/Odometry")(), self.node.get_clock().now()
        odometry.header.stamp, odometry.header.frame_id = now.to_msg(), "odom"
        odometry.pose.pose.position.x = SPEED_MPS * (now.nanoseconds - self._started_ns) / 1e9
        odometry.twist.twist.linear.x = SPEED_MPS
        self.send(topics.ODOMETRY, odometry)

    def last(self, topic):
        return self.heard[topic][-1][1] if self.heard[topic] else None

    def drive(self, seconds):
        deadline = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > deadline, seconds + 60)

    def until(self, condition, patience_s=180):
        deadline = time.monotonic() + patience_s
        while not condition():
            assert time.monotonic() < deadline, (self.status, self.last(topics.TRAJECTORY))
            assert self.launcher.poll() is None
            self._executor.spin_once(0.05)

    def until_next(self, topic, condition=lambda _: True):
        """The first message from now on that fits, with its time."""
        heard = self.heard[topic]
        heard.clear()
        self.until(lambda: heard and condition(heard[-1][1]))
        return heard[-1]

    def ask(self, kind, service, **fields):
        client = self.node.create_client(kind, service)
        self.until(client.service_is_ready)
        self.until((answer := client.call_async(kind.Request(**fields))).done)
        return answer.result()

    def until_ready(self):
        """An agent's failure may stand on, since only its next answer clears it."""
        away = ("starting", "dead", "silent")
        self.until(lambda: not any(self.status.get(node, "starting").startswith(away) for node in topics.STACK_NODES))

    def processes(self):
        children = psutil.Process(self.launcher.pid).children()
        return {node: one for one in children for node in topics.STACK_NODES if node in " ".join(one.cmdline()[:3])}


@contextmanager
def on_vehicle(*arguments, film=None, rates_hz=(10, 50), dds=LOOPBACK, launch=LAUNCH, log=None):
    """vehicle.launch.xml, kept on loopback. The film loops. The rates are its own and the odometry's."""
    with own_domain() as domain, no_tracing_files_left():
        settings = {"ROS_DOMAIN_ID": str(domain), "FASTRTPS_DEFAULT_PROFILES_FILE": str(dds)}
        with (
            mock.patch.dict(os.environ, {"AMENT_PREFIX_PATH": sys.prefix, **os.environ, **settings}),
            subprocess.Popen([*launch, f"dds:={dds}", *arguments], stdout=log, stderr=log) as launcher,
        ):
            import rclpy

            require_profile()
            context = rclpy.Context()
            try:
                context.init(domain_id=domain, initialize_logging=False)
                node = rclpy.create_node("car", context=context, enable_rosout=False)
                yield Car(node, launcher, film or [noise()], rates_hz)
                node.destroy_node()
            finally:
                launcher.send_signal(2)
                context.try_shutdown()
