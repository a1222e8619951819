"""Watches a world and applies Bench2Drive's rules for infractions and for ending a route."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from tridrive.bench2drive.scoring import Outcome
from tridrive.core.geometry import Array
from tridrive.sim.actors import VEHICLES, Actor
from tridrive.sim.world import STOPPED_MPS, World

TIME_LIMIT_S = 200.0  # 4000 ticks at 20 Hz; it always comes before the route's and the scenarios' time-outs
BLOCKED_S = 60.0
FAR_OFF_M, OFF_M, OFF_SHARE = 30.0, 15.0, 0.3
LANE_MARGIN_M = 0.5
SAME_COLLISION_M, SAME_COLLISION_S = 5.0, 5.0


class Referee:
    def __init__(self, world: World) -> None:
        self._world = world
        self._infractions: dict[str, list[str]] = defaultdict(list)
        self._failure = ""
        self._done_m = self._outside_m = self._far_m = self._moved_at_s = 0.0
        self._last_collision: tuple[Actor, float, Array] | None = None
        self._gates_ahead = list(world.course.gates)
        self._arrived = False

    @property
    def finished(self) -> bool:
        return self._arrived or bool(self._failure)

    @property
    def completion_percent(self) -> float:
        return 100.0 if self._arrived else min(100.0, 100 * self._done_m / self._world.course.line.length_m)

    def observe(self) -> None:
        """Call after every step of the world."""
        self._check_progress()
        self._check_collisions()
        self._check_signals()
        self._check_end()

    def outcome(self) -> Outcome:
        infractions = dict(self._infractions)
        outside_percent = 100 * self._outside_m / max(self._done_m, 1e-6)
        if self._outside_m:
            infractions["outside_route_lanes"] = [
                f"Agent left its route lanes for {self._outside_m:.1f} m ({outside_percent:.2f}% of its way)"
            ]
        world = self._world
        return Outcome(
            self.completion_percent,
            infractions,
            outside_percent,
            self._failure,
            world.course.line.length_m,
            world.time_s,
        )

    def _report(self, kind: str, what: str) -> None:
        pose = self._world.ego.pose_odom
        self._infractions[kind].append(f"{what} at (x={pose.x_m:.1f}, y={-pose.y_m:.1f}), {self._world.time_s:.1f} s")

    def _check_progress(self) -> None:
        world = self._world
        centre = world.vehicle.footprint(world.ego.pose_odom).centre
        gained_m = max(0.0, world.ego_s_m + world.vehicle.centre_ahead_m - self._done_m)
        self._done_m += gained_m
        if gained_m and not world.roads.is_drivable(centre.xy, centre.yaw_rad, LANE_MARGIN_M):
            self._outside_m += gained_m
        if abs(world.ego_left_m) > OFF_M:
            self._far_m += gained_m
        line = world.course.line
        self._arrived = self._done_m > 0.99 * line.length_m and bool(np.linalg.norm(centre.xy - line.points[-1]) < 10.0)

    def _check_collisions(self) -> None:
        world = self._world
        if world.ego.speed_mps < STOPPED_MPS:
            return
        footprint = world.vehicle.footprint(world.ego.pose_odom)
        for actor in world.actors:
            if not footprint.overlaps(actor.box):
                continue
            if self._last_collision is not None:
                other, time_s, place = self._last_collision
                again = other is actor and world.time_s - time_s < SAME_COLLISION_S
                if again or np.linalg.norm(footprint.centre.xy - place) < SAME_COLLISION_M:
                    continue
            self._last_collision = (actor, world.time_s, footprint.centre.xy)
            kind = "vehicle" if actor.kind in VEHICLES else "pedestrian" if actor.kind == "pedestrian" else "layout"
            self._report(f"collisions_{kind}", f"Agent collided with a {actor.kind}")

    def _check_signals(self) -> None:
        world = self._world
        # As in CARLA, a signal is run when the car's tail crosses the line.
        while self._gates_ahead and world.ego_s_m > self._gates_ahead[0].entry_m:
            gate = self._gates_ahead.pop(0)
            if world.light(gate) == "red":
                self._report("red_light", "Agent ran a red light")
            if gate.signal == "stop" and gate not in world.stopped_at:
                self._report("stop_infraction", "Agent ran a stop sign")

    def _check_end(self) -> None:
        world = self._world
        if world.ego.speed_mps >= STOPPED_MPS:
            self._moved_at_s = world.time_s
        if self._arrived:
            return
        if abs(world.ego_left_m) > FAR_OFF_M or self._far_m > OFF_SHARE * world.course.line.length_m:
            self._failure = "Agent deviated from the route"
            self._report("route_dev", self._failure)
        elif world.time_s - self._moved_at_s > BLOCKED_S:
            self._failure = "Agent got blocked"
            self._report("vehicle_blocked", self._failure)
        elif world.time_s >= TIME_LIMIT_S:
            self._failure = "TickRuntime"
