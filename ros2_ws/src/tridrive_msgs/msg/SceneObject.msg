int64 id                        # the same for as long as it is tracked, within an episode
string kind                     # car, truck, motorcycle, bicycle, pedestrian, cone, barrier or unknown
float64 score
float64 x_m                     # of its centre
float64 y_m
float64 yaw_rad
float64 length_m
float64 width_m
float64[2] velocity_mps         # over the ground
float64 place_sd_m              # standard deviations
float64 velocity_sd_mps
float64 unseen_s                # how long it has been only remembered
