"""Names what a trajectory does."""

from __future__ import annotations

import math

from tridrive.core.records import Command, Decision, PathAction, SpeedAction, Trajectory

STANDING_MPS, CHANGE_MPS = 1.0, 1.5
_PATHS = {
    Command.LEFT: PathAction.LEFT_TURN,
    Command.RIGHT: PathAction.RIGHT_TURN,
    Command.CHANGE_LEFT: PathAction.LEFT_CHANGE,
    Command.CHANGE_RIGHT: PathAction.RIGHT_CHANGE,
}


def speed_action(speed_mps: float, trajectory: Trajectory) -> SpeedAction:
    final_mps = trajectory.speeds_mps[-1]
    if final_mps < STANDING_MPS:
        return SpeedAction.STOP
    if abs(final_mps - speed_mps) < CHANGE_MPS:
        return SpeedAction.KEEP
    return SpeedAction.ACCELERATE if final_mps > speed_mps else SpeedAction.DECELERATE


def path_action(command: Command, trajectory: Trajectory) -> PathAction:
    """The route's command, once the trajectory has begun to carry it out."""
    sideways_m = math.fabs(trajectory.waypoints_m[-1, 1])
    return _PATHS.get(command, PathAction.STRAIGHT) if sideways_m > 1.5 else PathAction.STRAIGHT


def decision_of(speed_mps: float, command: Command, trajectory: Trajectory) -> Decision:
    return Decision(speed_action(speed_mps, trajectory), path_action(command, trajectory))


def must_yield(situation: str, speed: SpeedAction) -> bool:
    """Whether it brakes for something, and not just for a bend."""
    return situation != "clear" and speed in (SpeedAction.STOP, SpeedAction.DECELERATE)


def open_loop_decision(trajectory: Trajectory) -> Decision:
    """Senna's rules, for comparison. They need no route, and so call a bend a turn and a lane change straight."""
    speeds_mps, (forward_m, left_m) = trajectory.speeds_mps[1:], trajectory.waypoints_m[-1]
    gain_mps = speeds_mps[-1] - speeds_mps[0]
    speed = (
        "STOP"
        if speeds_mps.max() < 2
        else "ACCELERATE"
        if gain_mps >= 3
        else "DECELERATE"
        if gain_mps <= -3
        else "KEEP"
    )
    way = "TURN" if math.degrees(math.atan2(abs(left_m), forward_m)) >= 5 else "CHANGE"
    path = "STRAIGHT" if abs(left_m) <= 4 else f"{'LEFT' if left_m > 0 else 'RIGHT'}_{way}"
    return Decision(SpeedAction(speed), PathAction(path))
