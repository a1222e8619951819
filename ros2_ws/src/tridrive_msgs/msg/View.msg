string name                     # fast or full
sensor_msgs/Image[] pictures    # header.frame_id names the camera
