"""A user's node: publishes six cameras and odometry, and prints what the stack answers."""

import json
import sys
import time
from array import array

import numpy as np
import rclpy
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Image
from tridrive_msgs.msg import Complexity, Control, Trajectory

pictures = np.load(sys.argv[1])
rclpy.init()
node = rclpy.create_node("camera_client")
cameras = {name: node.create_publisher(Image, f"/sensing/camera/{name}/image_raw", 1) for name in pictures}
odometry = node.create_publisher(Odometry, "/localization/kinematic_state", 1)
ratings, steps, controls = [], [], []
node.create_subscription(Complexity, "/tridrive/complexity", ratings.append, 10)
node.create_subscription(Trajectory, "/tridrive/trajectory", steps.append, 10)
node.create_subscription(Control, "/tridrive/control", controls.append, 10)


def publish():
    stamp = node.get_clock().now().to_msg()
    state = Odometry()
    state.header.stamp = stamp
    odometry.publish(state)
    for name, publisher in cameras.items():
        height, width, _ = pictures[name].shape
        image = Image(height=height, width=width, encoding="bgr8", step=3 * width)
        image.header.stamp, image.data = stamp, array("B", pictures[name][..., ::-1].tobytes())
        publisher.publish(image)


def answered():
    return next((step for step in steps if step.source == step.complexity.selected), None)


node.create_timer(0.2, publish)
deadline = time.monotonic() + 300
while not (ratings and controls and answered()) and time.monotonic() < deadline:
    rclpy.spin_once(node, timeout_sec=0.1)
print(
    json.dumps(
        {
            "level": ratings[-1].level,
            "entropy": ratings[-1].entropy,
            "source": answered().source,
            "waypoints": [[point.x, point.y] for point in answered().waypoints],
            "nodes": node.get_node_names(),
        }
    )
)
rclpy.shutdown()
