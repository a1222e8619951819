FrameId frame
string level                    # low, medium or high
float64 entropy                 # nats
string selected                 # fast, smart or deep
string reason
string[] asked                  # the agents that must answer this frame
float64 compute_s
float64 risk                    # 0 to 1, that the fast agent goes wrong here; NaN if the coordinator has not learnt it
float64 novelty                 # above 1, the pictures are outside the domain of the coordinator's weights
string failure                  # why the frame could not be rated; then level and entropy mean nothing
float64[] hazard_base_m         # x and y of a hazard that the car must halt before or go round; empty if there is none
