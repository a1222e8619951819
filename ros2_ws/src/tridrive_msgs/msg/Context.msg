# What a simulator or a recording knows beside pictures and odometry.
std_msgs/Header header
string episode                  # when it changes, the stack forgets its state
string origin                   # what made the pictures; may be empty
string command                  # left, right, straight, follow, change_left or change_right
float64[2] target_base_m        # the next point of the route
Camera[] cameras                # empty: use the profile's rig and camera_info
