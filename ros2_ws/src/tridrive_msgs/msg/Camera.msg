string name
uint32 width
uint32 height
float64[9] intrinsics           # row by row
float64[16] base_from_optical   # row by row
