"""Each agent has one colour, in reports and in viewers."""

COLOURS = {
    "fast": "#009e73",
    "smart": "#e69f00",
    "deep": "#7b52ab",
    "previous": "#8a939c",
    "stop": "#c62828",
    "expert": "#0072b2",
}
