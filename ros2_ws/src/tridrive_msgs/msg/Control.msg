FrameId frame
float64 steering_rad            # front wheel angle, left positive
float64 acceleration_mps2
float64 compute_s
