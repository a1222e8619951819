# Bench2Drive's car. A vehicle file gives every key.
format_version: 1
wheelbase_m: 2.86
length_m: 4.892
width_m: 1.837
centre_ahead_m: 1.4           # from base_link, at the rear axle, to the middle of the footprint
max_steering_rad: 0.7         # of the front wheels
max_acceleration_mps2: 3.0
max_braking_mps2: 8.0
max_lateral_mps2: 4.89
max_speed_mps: 40.0
