"""Watches a world and applies Bench2Drive's rules for infractions and for ending a route."""

from __future__ import annotations

import math
from collections import defaultdict

import numpy as np

from tridrive.bench2drive.comfort import Motion
from tridrive.bench2drive.scoring import Outcome, junction_percent
from tridrive.core.geometry import Pose
from tridrive.sim.actors import VEHICLE_CATEGORIES, Actor
from tridrive.sim.world import STOPPED_MPS, World

BLOCKED_S = 60.0
ROUTE_TIMEOUT_S, ROUTE_TIMEOUT_MPS = 300.0, 0.1 * 30 / 3.6
"""Each metre done adds the time that it takes at a tenth of the speed limit."""
FAR_OFF_M, OFF_M, OFF_SHARE = 30.0, 15.0, 0.3
LANE_MARGIN_M = 0.5
SAME_COLLISION_M, SAME_COLLISION_S = 5.0, 5.0
SPEED_CHECKPOINTS = 20


class Referee:
    def __init__(self, world: World) -> None:
        self._world = world
        self._infractions: dict[str, list[str]] = defaultdict(list)
        self._failure = ""
        self._done_m = self._outside_m = self._far_m = self._moved_at_s = 0.0
        self._last_collision: tuple[Actor, float, Pose] | None = None
        self._gates_ahead = list(world.course.gates)
        self._halts_ahead = [behaviour for behaviour in world.behaviours if behaviour.halt_m < math.inf]
        self._arrived = False
        self._speed_sums_mps = np.zeros((SPEED_CHECKPOINTS, 2))
        """The ego's and the background traffic's, up to each checkpoint."""
        self._states = [world.ego]

    @property
    def finished(self) -> bool:
        return self._arrived or bool(self._failure)

    @property
    def completion_percent(self) -> float:
        return 100.0 if self._arrived else min(100.0, 100 * self._done_m / self._world.course.line.length_m)

    @property
    def events(self) -> int:
        """How many infractions have happened at a moment of their own."""
        return sum(map(len, self._infractions.values()))

    def observe(self) -> None:
        """Call after every step of the world."""
        self._states.append(self._world.ego)
        self._check_progress()
        self._compare_speed()
        self._check_collisions()
        self._check_signals()
        self._check_end()

    def outcome(self) -> Outcome:
        world, infractions = self._world, dict(self._infractions)
        outside_percent = 100 * self._outside_m / max(self._done_m, 1e-6)
        if self._outside_m:
            infractions["outside_route_lanes"] = [
                f"Agent left its route lanes for {self._outside_m:.1f} m ({outside_percent:.2f}% of its way)"
            ]
        passed = (
            SPEED_CHECKPOINTS
            if self.completion_percent > 95
            else int(SPEED_CHECKPOINTS * self.completion_percent / 100)
        )
        infractions["min_speed_infractions"] = [
            f"Agent drove at {100 * own / traffic if traffic else 100:.2f}% of the surrounding traffic's speed"
            for own, traffic in self._speed_sums_mps[:passed]
        ]
        infractions["scenario_timeouts"] = [
            f"Agent timed out in {one.name}" for one in world.scenarios if one.timed_out
        ]
        infractions["yield_emergency_vehicle_infractions"] = [
            "Agent did not let an emergency vehicle pass" for behaviour in world.behaviours if behaviour.unyielded
        ]
        length_m, gates = world.course.line.length_m, world.course.gates
        return Outcome(
            self.completion_percent,
            {kind: found for kind, found in infractions.items() if found},
            outside_percent,
            self._failure,
            length_m,
            world.time_s,
            junction_percent(gates[0].entry_m, length_m) if gates else None,
            Motion.of(self._states, world.vehicle.centre_ahead_m),
        )

    def _report(self, kind: str, what: str) -> None:
        pose = self._world.ego.pose_odom
        self._infractions[kind].append(f"{what} at (x={pose.x_m:.1f}, y={-pose.y_m:.1f}), {self._world.time_s:.1f} s")

    def _check_progress(self) -> None:
        world = self._world
        centre = world.vehicle.footprint(world.ego.pose_odom).centre
        gained_m = max(0.0, world.ego_s_m + world.vehicle.centre_ahead_m - self._done_m)
        self._done_m += gained_m
        either_way = any(scenario.lends_oncoming_lane for scenario in world.scenarios)
        if gained_m and not world.roads.is_drivable(centre, LANE_MARGIN_M, either_way=either_way):
            self._outside_m += gained_m
        if abs(world.ego_left_m) > OFF_M:
            self._far_m += gained_m
        line = world.course.line
        self._arrived = self._done_m > 0.99 * line.length_m and math.dist(centre.xy, line.points[-1]) < 10.0
        self._arrived |= any(part.ends_route for part in world.behaviours)

    def _compare_speed(self) -> None:
        if speeds_mps := [actor.speed_mps for actor in self._world.traffic.actors]:
            checkpoint = min(int(SPEED_CHECKPOINTS * self.completion_percent / 100), SPEED_CHECKPOINTS - 1)
            self._speed_sums_mps[checkpoint] += self._world.ego.speed_mps, sum(speeds_mps) / len(speeds_mps)

    def _check_collisions(self) -> None:
        world = self._world
        if world.ego.speed_mps < STOPPED_MPS:
            return
        footprint = world.vehicle.footprint(world.ego.pose_odom)
        for actor in world.actors:
            if not actor.category or not footprint.overlaps(actor.box):
                continue
            if self._last_collision is not None:
                other, time_s, place = self._last_collision
                again = other is actor and world.time_s - time_s < SAME_COLLISION_S
                if again or footprint.centre.distance_m(place) < SAME_COLLISION_M:
                    continue
            self._last_collision = (actor, world.time_s, footprint.centre)
            kind = (
                "vehicle"
                if actor.category in VEHICLE_CATEGORIES
                else "pedestrian"
                if actor.category == "pedestrian"
                else "layout"
            )
            self._report(f"collisions_{kind}", f"Agent collided with the {actor.kind.replace('_', ' ')}")

    def _check_signals(self) -> None:
        world = self._world
        # As in CARLA, a signal is run when the car's tail crosses the line.
        while self._gates_ahead and world.ego_s_m > self._gates_ahead[0].entry_m:
            gate = self._gates_ahead.pop(0)
            if world.light(gate) == "red":
                self._report("red_light", "Agent ran a red light")
            if gate.signal == "stop" and gate not in world.stopped_at:
                self._report("stop_infraction", "Agent ran a stop sign")
        for behaviour in [one for one in self._halts_ahead if world.ego_s_m > one.halt_m]:
            self._halts_ahead.remove(behaviour)
            self._report("stop_infraction", "Agent passed a person or a barrier that told it to stop")

    def _check_end(self) -> None:
        world = self._world
        if world.ego.speed_mps >= STOPPED_MPS or any(part.holds_up for part in world.behaviours):
            self._moved_at_s = world.time_s
        if self._arrived:
            return
        if abs(world.ego_left_m) > FAR_OFF_M or self._far_m > OFF_SHARE * world.course.line.length_m:
            self._failure = "Agent deviated from the route"
            self._report("route_dev", self._failure)
        elif world.time_s - self._moved_at_s > BLOCKED_S:
            self._failure = "Agent got blocked"
            self._report("vehicle_blocked", self._failure)
        elif world.time_s > ROUTE_TIMEOUT_S + self._done_m / ROUTE_TIMEOUT_MPS:
            self._failure = "Agent timed out"
            self._report("route_timeout", self._failure)
        elif world.time_limit_s is not None and world.time_s >= world.time_limit_s:
            self._failure = "TickRuntime"
