string name                     # fast, full or windows
sensor_msgs/Image[] pictures    # header.frame_id names the camera, or the window
