FrameId id
EgoState ego
EgoState[] history              # oldest first
string command
float64[2] target_base_m
Camera[] cameras
View[] views
