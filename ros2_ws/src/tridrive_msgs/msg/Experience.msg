string drive
string description
string reasoning
string speed_action
string path_action
string tool
