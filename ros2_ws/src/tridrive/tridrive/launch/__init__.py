"""Runs ROS 2 launch files where `ros2 launch` is not installed. It starts processes and imports no ROS."""
