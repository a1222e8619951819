string episode
uint32 number
builtin_interfaces/Time stamp
