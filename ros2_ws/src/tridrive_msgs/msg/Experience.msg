string drive
string description
string reasoning
string speed_action
string path_action
string tool
float64 similarity  # cosine, to the picture that recalled it
uint8[] thumbnail   # a JPEG; may be empty
