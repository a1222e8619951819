"""carla-ros-bridge's side: publishes the car's odometry, and prints the odometry that the stack is given."""

import json
import math
import time

import rclpy
from nav_msgs.msg import Odometry

rclpy.init()
node, heard = rclpy.create_node("carla_ros_client"), []
publisher = node.create_publisher(Odometry, "/carla/hero/odometry", 1)
node.create_subscription(Odometry, "/localization/kinematic_state", heard.append, 1)
northwards = Odometry()
northwards.pose.pose.position.x, northwards.pose.pose.position.y = 10.0, 20.0
northwards.pose.pose.orientation.z = northwards.pose.pose.orientation.w = math.sqrt(0.5)
northwards.twist.twist.linear.x = 3.0
deadline = time.monotonic() + 100
while not heard and time.monotonic() < deadline:
    publisher.publish(northwards)
    rclpy.spin_once(node, timeout_sec=0.1)
print(json.dumps([heard[0].pose.pose.position.x, heard[0].pose.pose.position.y, heard[0].twist.twist.linear.x]))
rclpy.shutdown()
