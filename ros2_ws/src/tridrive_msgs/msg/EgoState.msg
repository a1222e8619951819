# base_link in the odometry frame.
builtin_interfaces/Time stamp
float64 x_m
float64 y_m
float64 yaw_rad
float64 speed_mps
