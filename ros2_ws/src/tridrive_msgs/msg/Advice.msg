# What a slow agent wants, about a thing of the scene or a place.
string agent
string action                   # wait, go_round, drive_over or slow_down
float64[5] box_odom             # x, y, yaw, length and width of the thing, or of the place at which to wait
int64[] thing                   # its id in the scene; empty for a place
string kind
int8 side                       # on which to go round: 1 for the left, -1 for the right, 0 for either
float64 speed_mps               # to slow down to
bool taught                     # it comes from an experience that a user added
string refused                  # the check that forbids it
builtin_interfaces/Time expires # zero until it has reached the supervisor
