"""Short generated drives in which agents and inputs misbehave, and a judge of what the stack publishes in them."""

import math
from dataclasses import replace

import numpy as np

from builders import OBEYING, RIG, TIMES_S, braking, car_at, ego_at, straight
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.bicycle import advance
from tridrive.core.geometry import Pose
from tridrive.core.profiles import load_profile
from tridrive.core.records import (
    AGENTS,
    Decision,
    Observation,
    PathAction,
    Plan,
    RouteHint,
    SpeedAction,
    Trajectory,
    View,
)
from tridrive.stack.host import LocalHost

PROFILE = load_profile("cpu", ["routing.request_interval_s=0", OBEYING])
CAMERAS = (RIG[0].resized(16, 9),)
ODD = (math.nan, math.inf, -math.inf, 1e300, -1e12, 0.0)
FRAMES = 8


class Hostile:
    """As the coordinator's network, or as any agent."""

    view, gates = View.FAST, Gates(entropy=0.8)

    def __init__(self, rng):
        self._rng = rng

    def _pick(self, choices):
        return choices[self._rng.integers(len(choices))]

    def _spoilt(self, values, chance=0.1):
        values = np.array(values, float)
        if values.size and self._rng.random() < chance:
            values.flat[self._rng.integers(values.size)] = self._pick(ODD)
        return values

    def rate(self, _frame):
        return Rating(tuple(self._spoilt(self._rng.dirichlet([0.3] * 3), 0.03)))

    def plan(self, frame):
        rng, speed_mps = self._rng, max(frame.ego.speed_mps, 0.0)
        turns = rng.normal(0, 0.1) * speed_mps * TIMES_S
        waypoints_m = self._pick(
            [
                straight(speed_mps).waypoints_m,
                straight(abs(speed_mps + rng.normal()), rng.normal(0, 3)).waypoints_m,
                braking(speed_mps, rng.uniform(1, 12)).waypoints_m,
                np.cumsum(speed_mps / 2 * np.column_stack([np.cos(turns), np.sin(turns)]), axis=0),
                straight(speed_mps).waypoints_m + rng.normal(0, 0.5, (6, 2)),
                rng.normal(0, 10 ** rng.uniform(-2, 2), (rng.integers(2, 12), 2)),
                -straight(speed_mps).waypoints_m,
            ]
        )
        step_s = self._pick([0.5] * 12 + [0.1, 1.0, 1e-9, 1e9])
        objects = [self._spoilt(rng.normal([20, 0, 0, 0], [15, 5, 4, 2]), 0.05) for _ in range(rng.integers(3))]
        road_m = self._spoilt(straight(10, rng.normal()).waypoints_m[: rng.integers(7)])
        return Plan(
            "any",
            frame.id,
            frame.ego,
            None if rng.random() < 0.05 else Trajectory(self._spoilt(waypoints_m), step_s),
            self._pick([None, Decision(self._pick(list(SpeedAction)), self._pick(list(PathAction)))]),
            tuple(car_at(x_m, y_m, tuple(velocity)) for x_m, y_m, *velocity in objects),
            road_m=self._pick([None, road_m]),
            situation=self._pick(["", "person", "clear"]),
        )

    def sensed(self, ego):
        x_m, y_m, yaw_rad, speed_mps = self._spoilt([*ego.pose_odom.xy, ego.pose_odom.yaw_rad, ego.speed_mps], 0.02)
        stamp_ns = ego.stamp_ns + self._pick([0] * 50 + [10**11, -(10**9)])
        return replace(ego, stamp_ns=stamp_ns, pose_odom=Pose(x_m, y_m, yaw_rad), speed_mps=speed_mps)


def drive(seed):
    """Each step, with its control."""
    rng = np.random.default_rng(seed)
    hostile, ego = Hostile(rng), ego_at(5.0, speed_mps=rng.choice([0.0, rng.uniform(0, 10), rng.uniform(0, 30)]))
    routing = PROFILE.routing.model_copy(update={"latency_s": rng.choice([0.0, 0.2, 0.5])})
    profile = PROFILE.model_copy(update={"routing": routing})
    host = LocalHost(profile, Coordinator(routing, hostile), dict.fromkeys(AGENTS, hostile))
    period_s = rng.choice([0.1, 0.1, 0.5])
    for _ in range(FRAMES):
        pictures = {CAMERAS[0].name: rng.integers(256, size=(9, 16, 3), dtype=np.uint8)}
        step, control = host.step(Observation("drive", hostile.sensed(ego), RouteHint(), CAMERAS, pictures))
        yield step, control
        ego = advance(ego, control, profile.vehicle, period_s)


def flaw(step, control):
    """By its own arithmetic, and not the supervisor's. The margins are for speeds that come from rounded positions."""
    vehicle, points_m, step_s = PROFILE.vehicle, step.trajectory.with_origin_m, step.trajectory.step_s
    if not np.isfinite(
        [*points_m.ravel(), control.steering_rad, control.acceleration_mps2, step.complexity.entropy]
    ).all():
        return "not finite"
    if not 0.05 <= step_s <= 2.0:
        return "its steps are too short or too long"
    speeds_mps, now_mps = np.hypot(*np.diff(points_m, axis=0).T) / step_s, abs(step.ego.speed_mps)
    if speeds_mps.max() > max(vehicle.max_speed_mps, now_mps) + 1e-6:
        return "too fast"
    if np.any(np.diff(speeds_mps, prepend=now_mps) > vehicle.max_acceleration_mps2 * step_s + 2.5):
        return "it gains speed too quickly"
    if points_m[1, 0] < -1.0:
        return "it reverses"
    if step.source == "stop" and not (control.acceleration_mps2 < 0 and speeds_mps[-1] <= now_mps):
        return "a stop that does not brake"
    within = abs(control.steering_rad) <= vehicle.max_steering_rad
    within &= -vehicle.max_braking_mps2 <= control.acceleration_mps2 <= vehicle.max_acceleration_mps2
    return None if within else "control beyond the vehicle's limits"
