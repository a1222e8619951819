# In base_link at the time of the picture.
string kind
float64 score
float64 x_m
float64 y_m
float64 yaw_rad
float64 length_m
float64 width_m
float64[2] velocity_mps
