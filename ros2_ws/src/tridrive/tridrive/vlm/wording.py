"""The words that both VLM agents read and write. Every token costs time, so they are few.

A manoeuvre reads `keep change left 6,3 6,14 6,13.`: a decision, then the movement in each of the next
three seconds, as metres forward and decimetres to the left.
"""

from __future__ import annotations

import re

import numpy as np
from scipy.interpolate import PchipInterpolator

from tridrive.core.records import SITUATIONS, STEP_S, STEPS, Decision, PathAction, RouteHint, SpeedAction, Trajectory
from tridrive.vlm.chat import AnswerError
from tridrive.vlm.patterns import one_of

SPEED_WORDS = {
    SpeedAction.KEEP: "keep",
    SpeedAction.ACCELERATE: "faster",
    SpeedAction.DECELERATE: "slower",
    SpeedAction.STOP: "stop",
}
PATH_WORDS = {
    PathAction.STRAIGHT: "straight",
    PathAction.LEFT_TURN: "turn left",
    PathAction.RIGHT_TURN: "turn right",
    PathAction.LEFT_CHANGE: "change left",
    PathAction.RIGHT_CHANGE: "change right",
    PathAction.LEFT_DEVIATE: "edge left",
    PathAction.RIGHT_DEVIATE: "edge right",
}
_SECONDS = np.arange(4.0)


SITUATION = one_of(SITUATIONS)
PATH = one_of(PATH_WORDS.values())
MANOEUVRE = rf"{one_of(SPEED_WORDS.values())} {PATH}((?: [1-3]?[0-9],-?[1-9]?[0-9]){{3}})\."


def state_text(speed_mps: float, route: RouteHint) -> str:
    x, y = (round(value) for value in np.clip(route.target_base_m, -99, 99))
    return f"Speed {round(speed_mps)}, {route.command} to {x},{y}."


def decision_text(decision: Decision) -> str:
    return f"{SPEED_WORDS[decision.speed]} {PATH_WORDS[decision.path]}"


def manoeuvre_text(decision: Decision, trajectory: Trajectory) -> str:
    moves = np.clip(np.round(np.diff(trajectory.at(_SECONDS), axis=0) * [1, 10]), [0, -99], [39, 99]).astype(int)
    return f"{decision_text(decision)} {' '.join(f'{x},{y}' for x, y in moves)}."


def parse_manoeuvre(answer: str) -> tuple[Decision, Trajectory]:
    """Reads the manoeuvre that ends an answer. It never guesses at a missing part."""
    match = re.search(rf"\b{MANOEUVRE}\s*\Z", answer)
    if match is None:
        raise AnswerError("its answer does not end with a decision and three moves")
    speed = next(action for action, word in SPEED_WORDS.items() if word == match[1])
    path = next(action for action, word in PATH_WORDS.items() if word == match[2])
    moves_m = np.array([move.split(",") for move in match[3].split()], dtype=float) / [1, 10]
    knots_m = np.vstack([np.zeros(2), moves_m.cumsum(axis=0)])
    # A monotone curve: a car that stops must not overshoot and roll back.
    return Decision(speed, path), Trajectory(PchipInterpolator(_SECONDS, knots_m)(np.arange(1, STEPS + 1) * STEP_S))
