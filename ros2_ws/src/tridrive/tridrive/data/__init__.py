"""What comes in and goes out: recordings, data sets, live inputs, ROS messages and vehicle commands."""
