FrameId frame
string level                    # low, medium or high
float64 entropy                 # nats
string selected                 # fast, smart or deep
string reason
string[] asked                  # the agents that must answer this frame
float64 compute_s
