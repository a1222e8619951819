string label
float64 score
float64[4] box                  # left, top, right, bottom, from 0 to 1
float64[2] position_base_m      # infinite where a query's box ends above the horizon
