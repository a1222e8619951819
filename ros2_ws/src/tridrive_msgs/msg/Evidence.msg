# An experience that the deep agent was shown, or a tool's result.
string kind                     # experience, or the tool's name
string text
uint8[] jpeg                    # an experience's picture, small; may be empty
string camera                   # whose picture a tool looked at
string[] labels
float64[] boxes                 # left, top, right and bottom of each label, from 0 to 1
