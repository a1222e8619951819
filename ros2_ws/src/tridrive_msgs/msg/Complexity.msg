FrameId frame
string level                    # low, medium or high
float64 entropy                 # nats
string selected                 # fast, smart or deep
string reason
string[] asked                  # the agents that must answer this frame
float64 compute_s
float64 novelty                 # above 1, the pictures are outside the domain of ScpViT's weights
string failure                  # why the frame could not be rated; then level and entropy mean nothing
float64[] probabilities         # of low, medium and high
float64[] factors               # weather, illumination, boxes, participant types and distribution shift, each 0 to 1
int64[] about                   # the id of the scene's object that a slow agent is asked about; empty if there is none
string request                  # while a slow agent is selected in real time: pending, or why it is not asked
