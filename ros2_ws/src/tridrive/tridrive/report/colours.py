"""Each agent, and each kind of thing in a scene, has one colour, in reports and in viewers."""

COLOURS = {
    "fast": "#009e73",
    "smart": "#e69f00",
    "deep": "#7b52ab",
    "previous": "#8a939c",
    "stop": "#c62828",
    "expert": "#0072b2",
}
SCENE_COLOURS = {
    **dict.fromkeys(("car", "truck"), "#56b4e9"),
    **dict.fromkeys(("motorcycle", "bicycle"), "#00e5d0"),
    "pedestrian": "#f0e442",
    **dict.fromkeys(("cone", "barrier"), "#ff8c1a"),
    "unknown": "#ff5fd2",
    "lane": "#ffffff",
    "driven": "#ffe9b0",
    **dict.fromkeys(("red", "stop"), "#ff3030"),
    "yellow": "#ffc400",
    "green": "#30ff60",
}
