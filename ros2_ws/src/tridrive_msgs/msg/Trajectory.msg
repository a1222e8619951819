# The checked trajectory, and why it is this one.
Complexity complexity
EgoState ego
geometry_msgs/Point[] waypoints # in base_link, from step_s on
float64 step_s
string source                   # fast, smart, deep, previous, stop or expert
string reason
float64 plan_age_s
string guided_by                # smart, deep or empty
Plan[] answers                  # the plans that reached the supervisor on this frame
float64 compute_s
Fault[] faults                  # all that is wrong now
Advice[] advice                 # all that is in force
string guided_reasoning         # the planner's, where it drives under advice
