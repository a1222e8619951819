"""Names what a trajectory does."""

from __future__ import annotations

import math

from tridrive.core.records import Command, PathAction, SpeedAction, Trajectory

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
