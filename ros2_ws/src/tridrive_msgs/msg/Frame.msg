FrameId id
EgoState ego
EgoState[] history              # oldest first
string command
float64[2] target_base_m
Camera[] cameras
View[] views
Fault[] faults                  # of the inputs
Fault[] injected                # what the profile asks the other boxes to act out on this frame
string origin                   # what made the pictures; may be empty
