string part                     # a camera's or a node's name, odometry, gnss, clock, calibration or route
string kind                     # one word, such as dead or frozen
string detail
