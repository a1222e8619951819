# What perception made of one frame, in base_link at the time of its pictures.
FrameId frame
EgoState ego
string failure                  # why there is no scene. The rest is then empty, which does not mean a clear road
float64 compute_s
SceneObject[] objects
float64[] lane_m                # x, y, x, y, ...: the middle of the route's lane, every 2 m from abreast of the car
float64 lane_width_m
float64[] edges_m               # left, right, ...: how far the paved road reaches from each of those points
string left                     # beside the lane: nothing, same_way or oncoming
string right
float64[] junction_m            # where along the lane the next one begins and ends; empty if there is none
float64[] sight_m               # how far a vehicle would be found, in equal sectors anticlockwise from straight ahead
Light[] lights
string stop_signal              # what governs the next stop line: red, yellow, green or stop; empty if there is none
float64 stop_along_m
float64 fog                     # these three run from 0 to 1
float64 precipitation
float64 darkness
