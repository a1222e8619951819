string name
uint32 width
uint32 height
float64[9] intrinsics           # row by row
float64[16] base_from_optical   # row by row
string distortion_model         # as in sensor_msgs/CameraInfo
float64[] distortion
