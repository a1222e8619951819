"""Stands in for the evaluator's base class, as far as an agent meets it."""

from enum import Enum

RoadOption = Enum("RoadOption", "LEFT RIGHT STRAIGHT LANEFOLLOW CHANGELANELEFT CHANGELANERIGHT")
Track = Enum("Track", {"SENSORS": "SENSORS", "MAP": "MAP"})
_CHANGES = (RoadOption.CHANGELANELEFT, RoadOption.CHANGELANERIGHT)


class AutonomousAgent:
    def __init__(self, carla_host, carla_port, debug=False):
        self.track = None

    def set_global_plan(self, fixes, places):
        """The points are a metre apart. It keeps the ends, the changes, and one in about 50."""
        options, kept = [option for _, option in places], [0]
        for index in range(1, len(places)):
            differs = options[index] != options[index - 1] and options[index - 1] not in _CHANGES
            if differs or options[index] in _CHANGES or index - kept[-1] > 51 or index == len(places) - 1:
                kept.append(index)
        self._global_plan, self._global_plan_world_coord = ([plan[one] for one in kept] for plan in (fixes, places))

    def get_metric_info(self):
        still = dict.fromkeys(("acceleration", "angular_velocity", "location", "rotation"), (0.0, 0.0, 0.0))
        return {**still, "forward_vector": (1.0, 0.0, 0.0), "right_vector": (0.0, 1.0, 0.0)}
