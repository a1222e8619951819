"""What the car may do, given how far it sees."""

from __future__ import annotations

import math

from tridrive.core.scene import SECTORS, Beside, Scene
from tridrive.core.vehicle import Vehicle

WET_GRIP_LOSS = 0.3  # of the braking, in the heaviest rain
LOOK_M = 25.0  # it enters another lane only if it sees this far towards that lane's traffic


def top_speed_mps(scene: Scene, vehicle: Vehicle) -> float:
    """From which it can stop within what it sees ahead."""
    braking_mps2 = vehicle.max_braking_mps2 * (1 - WET_GRIP_LOSS * scene.conditions.precipitation)
    return min(math.sqrt(2 * braking_mps2 * max(float(scene.sight_m[0]), 0.0)), vehicle.max_speed_mps)


def may_enter(scene: Scene, side: int) -> bool:
    """Whether there is a lane on the left (1) or the right (-1), and a camera that would show its traffic."""
    beside = scene.road.left if side > 0 else scene.road.right
    sector = 0 if beside == Beside.ONCOMING else SECTORS // 2 - side
    return beside != Beside.NOTHING and bool(scene.sight_m[sector] >= LOOK_M)
