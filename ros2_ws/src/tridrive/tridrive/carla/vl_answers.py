"""Answers Bench2Drive-VL's questions from what the stack did with that frame."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.decisions import path_action, speed_action
from tridrive.core.records import (
    SLOW_AGENTS,
    Command,
    PathAction,
    Plan,
    RouteHint,
    Source,
    SpeedAction,
    Step,
    objects_of,
)
from tridrive.core.scene import UNKNOWN
from tridrive.report.outlines import LEAST_SCORE

KEYS, WAYPOINTS = 50, 42
ABOUT_DRIVING = {8, 9, 10, 12, 13, 43}
ABOUT_OBJECTS = {1, 11, *range(16, 30), *range(46, 50)}
MOST_OBJECTS, CHANGING_M = 6, 1.5
_JUNCTION_KEYS = {Command.LEFT: "TURN_LEFT", Command.RIGHT: "TURN_RIGHT", Command.STRAIGHT: "GO_STRAIGHT"}
_LANE_KEYS = {
    PathAction.LEFT_CHANGE: "CHANGE_LANE_LEFT",
    PathAction.RIGHT_CHANGE: "CHANGE_LANE_RIGHT",
    PathAction.LEFT_DEVIATE: "DEVIATE_LEFT",
    PathAction.RIGHT_DEVIATE: "DEVIATE_RIGHT",
}


@dataclass(frozen=True, eq=False)
class Account:
    step: Step
    route: RouteHint
    slow: Plan | None
    """The newest answer of a VLM in this drive."""

    @property
    def _is_slow_in_force(self) -> bool:
        return self.slow is not None and self.slow.agent in (self.step.source, self.step.guided_by)

    def keys(self) -> tuple[str, str]:
        """Of the published trajectory, so that what the supervisor refused is not sent."""
        trajectory, speed_mps = self.step.trajectory, self.step.ego.speed_mps
        path, speed = path_action(self.route.command, trajectory), speed_action(speed_mps, trajectory)
        if self.slow and self.slow.decision and self._is_slow_in_force:
            # Once the car is across, the same key would send it one lane further.
            side = {PathAction.LEFT_CHANGE: 1, PathAction.RIGHT_CHANGE: -1}.get(self.slow.decision.path)
            path = path if side and side * trajectory.waypoints_m[-1, 1] < CHANGING_M else self.slow.decision.path
        if speed == SpeedAction.KEEP and speed_mps < 0.5:
            speed = SpeedAction.ACCELERATE  # or it would keep standing
        # The evaluator takes a turn where the route has none as full lock, and FOLLOW_LANE as leaving the route.
        return _LANE_KEYS.get(path) or _JUNCTION_KEYS.get(self.route.command, "FOLLOW_LANE"), str(speed)

    def answer(self, question_id: int) -> str:
        if question_id == KEYS:
            return "Direction Key = {}, Speed Key = {}".format(*self.keys())
        if question_id == WAYPOINTS:
            times_s = np.arange(1, 9) / 2
            points_m = (self.step.trajectory.at(times_s) * [1, -1]).round(2).tolist()
            return json.dumps({f"{time_s}s": point for time_s, point in zip(times_s, points_m, strict=True)})
        parts = [self._objects(), self._action()]
        return " ".join([*(parts[::-1] if question_id in ABOUT_DRIVING else parts), self._reasoning()]).strip()

    def _objects(self) -> str:
        fast, scene = [plan for plan in self.step.answers if plan.agent == Source.FAST], self.step.scene
        if not fast and not scene:
            return "No detector looked at this frame."
        seen = [*(fast[-1].objects if fast else ()), *(objects_of(scene, LEAST_SCORE) if scene else ())]
        nearest = sorted(seen, key=lambda one: math.hypot(*one.box_base.centre.xy))[:MOST_OBJECTS]
        described = [
            f"{_named(one.kind)} {abs(x):.0f} m {'ahead' if x >= 0 else 'behind'} and {abs(y):.0f} m "
            f"to the {'left' if y >= 0 else 'right'}, at {math.hypot(*one.velocity_base_mps):.0f} m/s"
            for one in nearest
            for x, y in [one.box_base.centre.xy]
        ]
        return f"Nearest first, I see {'; '.join(described)}." if described else "I see no important object."

    def _action(self) -> str:
        direction, speed = (key.lower().replace("_", " ") for key in self.keys())
        return f"The ego vehicle should {speed}{' its speed' * (speed == 'keep')} and {direction}."

    def _reasoning(self) -> str:
        if self.slow and self.slow.reasoning and (self._is_slow_in_force or self.slow in self.step.answers):
            return f"The {self.slow.agent} agent reasoned: {self.slow.reasoning}"
        return f"The scene's complexity is {self.step.complexity.level}, and no VLM's reasoning is in force."


def _named(kind: str) -> str:
    return "an unknown thing" if kind == UNKNOWN else f"a {kind.replace('_', ' ')}"


def newest_slow(step: Step, earlier: Plan | None) -> Plan | None:
    return next((plan for plan in reversed(step.answers) if plan.agent in SLOW_AGENTS), earlier)
