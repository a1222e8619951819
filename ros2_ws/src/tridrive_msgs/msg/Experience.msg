string drive
string description
string reasoning
string speed_action
string path_action
string tool
string verdict      # what to do about its thing, if it was recalled by that
bool binds          # it is a user's, and so close that its verdict is followed
float64 similarity  # cosine, to the thing or else the road that recalled it
uint8[] thumbnail   # a JPEG; may be empty
