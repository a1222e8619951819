# One agent's answer to one frame, before it is checked.
string agent
FrameId frame
EgoState anchor
geometry_msgs/Point[] waypoints # in base_link at the anchor, from step_s on; empty after a failure
float64 step_s
string speed_action             # both actions are empty where the agent gives no decision
string path_action
DetectedObject[] objects
string reasoning
string failure
float64 compute_s
float64[] road_m                # x, y, x, y, ...: where the lane leads, if the planner knows
Fault[] faults                  # of its memory and tools
Evidence[] evidence
string situation                # what it acts on, such as obstacle or light, where the agent says so
string verdict                  # what to do about the thing that it was asked about, where it says so outright
Advice[] advice                 # at most one: what the answer comes down to
float64[] cruise_mps            # at most one: what a fast planner would drive on a free road
