# A lit lamp or a stop sign that faces the car.
string signal                   # red, yellow, green or stop
float64 score
float64[3] place_base_m
