"""Finds the kind of road that a scenario type needs. A site takes a node, and gives None if it does not fit."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from tridrive.bench2drive.routes import carla_position
from tridrive.core.records import Command
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import leading_to, straight_on, through, turn_rad, wander
from tridrive.sim.maps.roads import Lane, RoadMap

MAIN_ROAD_BEND_RAD = 0.7
"""More than this is a slip road or a roundabout."""
Parameters = dict[str, dict[str, str]]
Rng = np.random.Generator


@dataclass(frozen=True)
class Place:
    nodes: list[int]
    trigger_m: float
    parameters: Parameters = field(default_factory=dict)


Site = Callable[[RoadMap, int, Rng], Place | None]
Need = Callable[[Course, float, int], bool]
"""Whether the road at a point suits a hazard on that side."""


def second_lane(course: Course, s_m: float, side: int) -> bool:
    return -side in course.lane_at(s_m).neighbours


def standing_lane(course: Course, s_m: float, side: int) -> bool:
    return side in course.lane_at(s_m).neighbours


def two_ways(course: Course, s_m: float, _side: int) -> bool:
    return course.is_two_way(s_m)


def way_round(course: Course, s_m: float, side: int) -> bool:
    return second_lane(course, s_m, side) or (side < 0 and course.is_two_way(s_m))


def parking(course: Course, s_m: float, side: int) -> bool:
    return course.lane_at(s_m).parking_m(side) >= 2.0


def parking_and_two_ways(course: Course, s_m: float, side: int) -> bool:
    return parking(course, s_m, side) and course.is_two_way(s_m)


def kerbside(course: Course, s_m: float, side: int) -> bool:
    return side not in course.lane_at(s_m).neighbours and course.kerb_m(s_m, side) < 6.0


def kerbside_with_way_round(course: Course, s_m: float, side: int) -> bool:
    return kerbside(course, s_m, side) and way_round(course, s_m, side)


def any_road(_course: Course, _s_m: float, _side: int) -> bool:
    return True


def road(need: Need, *, either_side: bool = False, clear_m: int = 100, trigger_m: tuple[int, int] = (10, 14)) -> Site:
    """A stretch that has no junction in its first `clear_m`."""

    def site(roads: RoadMap, node: int, rng: Rng) -> Place | None:
        nodes, side = wander(roads, node, rng.uniform(clear_m + 10, clear_m + 35), rng), -1
        if len(nodes) < clear_m + 10 or any(
            roads.lane_of[one].junction is not None for one in (*nodes[:clear_m], nodes[-1])
        ):
            return None
        if either_side and rng.random() < 0.25:
            side = 1
        course = Course(roads, nodes)
        if not all(need(course, s_m, side) and course.lane_at(s_m).width_m > 2.6 for s_m in range(0, clear_m, 6)):
            return None
        return Place(nodes, rng.uniform(*trigger_m), {"direction": {"value": "left" if side > 0 else "right"}})

    return site


def _via(roads: RoadMap, lane: Lane, before_m: float, after_m: float) -> list[int] | None:
    """Through the junction lane, with plain road on both sides."""
    first = roads.first_node[lane.key]
    before, onward = leading_to(roads, first, before_m), straight_on(roads, first, 250.0)
    exit_index = next((index for index, node in enumerate(onward) if roads.lane_of[node].junction is None), len(onward))
    after = onward[exit_index : exit_index + int(after_m)]
    plain = all(roads.lane_of[node].junction is None for node in (*before, *after))
    whole = len(before) == int(before_m) and len(after) == int(after_m)
    return before + onward[:exit_index] + after if plain and whole else None


def _entry(roads: RoadMap, node: int) -> Lane | None:
    lane = roads.lane_of[node]
    return lane if lane.key in roads.approach_of else None


def junction(
    signals: tuple[str | None, ...], commands: tuple[Command, ...], before_m: tuple[int, int] = (25, 34)
) -> Site:
    def site(roads: RoadMap, node: int, rng: Rng) -> Place | None:
        lane = _entry(roads, node)
        if lane is None or lane.signal not in signals:
            return None
        nodes = _via(roads, lane, rng.uniform(*before_m), rng.uniform(26, 34))
        if nodes is None:
            return None
        gate = Course(roads, nodes).gates[0]
        arms = {approach for key, approach in roads.approach_of.items() if roads.lanes[key].junction == gate.junction}
        fits = gate.command in commands and gate.exit_m - gate.entry_m < 40.0 and len(arms) >= 3
        return Place(nodes, rng.uniform(3, 8)) if fits else None

    return site


def _point(roads: RoadMap, node: int, left_m: float = 0.0) -> dict[str, str]:
    return carla_position(np.append(roads.pose_of(node).moved(0.0, left_m).xy, roads.points_m[node, 2]))


def _flow(roads: RoadMap, nodes: list[int], left_m: float = 0.0) -> Parameters:
    return {"start_actor_flow": _point(roads, nodes[0], left_m), "end_actor_flow": _point(roads, nodes[-1], left_m)}


def _rivals(roads: RoadMap, course: Course, reach_m: float) -> list[list[int]]:
    """The ways from other roads through the route's junction that end at most that far from its exit."""
    gate, found = course.gates[0], []
    exit_pose = course.line.pose_at(gate.exit_m + 5.0)
    for key, approach in roads.approach_of.items():
        if roads.lanes[key].junction == gate.junction and approach != gate.approach:
            nodes = _via(roads, roads.lanes[key], 20.0, 20.0)
            end = roads.pose_of(nodes[-15]).seen_from(exit_pose) if nodes else None
            if nodes and end and math.hypot(end.x_m, end.y_m) < reach_m and abs(end.yaw_rad) < 0.5:
                found.append(nodes)
    return found


def joining(inner: Site) -> Site:
    """With a flow from another arm into the route's own exit."""

    def site(roads: RoadMap, node: int, rng: Rng) -> Place | None:
        place = inner(roads, node, rng)
        rivals = _rivals(roads, Course(roads, place.nodes), 2.0) if place else []
        if place is None or not rivals:
            return None
        return Place(place.nodes, place.trigger_m, _flow(roads, rivals[rng.integers(len(rivals))]))

    return site


def cycle_lane(roads: RoadMap, node: int, rng: Rng) -> Place | None:
    """A left turn at lights, across the cycle lane or the edge of the oncoming road."""
    place = junction(("light",), (Command.LEFT,))(roads, node, rng)
    for key in roads.approach_of if place else ():
        lane, own = roads.lanes[key], roads.lane_of[node]
        oncoming = lane.junction == own.junction and math.cos(lane.yaws_rad[0] - own.yaws_rad[0]) < -0.9
        nodes = _via(roads, lane, 20.0, 15.0) if oncoming and abs(turn_rad(roads, key)) < 0.3 else None
        if place and nodes and -1 not in roads.lane_of[nodes[0]].neighbours:
            return Place(place.nodes, place.trigger_m, _flow(roads, nodes, -lane.width_m / 2 - 0.6))
    return None


def _highway(roads: RoadMap, node: int, rng: Rng) -> list[int] | None:
    lane = _entry(roads, node)
    nodes = (
        _via(roads, lane, rng.uniform(34, 45), rng.uniform(28, 40)) if lane and lane.signal in (None, "yield") else None
    )
    gate = Course(roads, nodes).gates[0] if nodes else None
    if gate is None or gate.exit_m - gate.entry_m < 30.0:
        return None
    return (
        None if any(one.signal == "light" for one in roads.lanes.values() if one.junction == gate.junction) else nodes
    )


def _bend_rad(roads: RoadMap, nodes: list[int]) -> float:
    return float(np.ptp(np.unwrap(roads.yaws_rad[nodes])))


def merge(*, on_ramp: bool, as_flow: bool = True) -> Site:
    """Where a slip road joins a main road. The ego is on one of the two, and the hazard on the other."""

    def site(roads: RoadMap, node: int, rng: Rng) -> Place | None:
        nodes = _highway(roads, node, rng)
        if nodes is None:
            return None
        rivals = [
            one
            for one in _rivals(roads, Course(roads, nodes), 5.0)
            if _bend_rad(roads, one if on_ramp else nodes)
            < min(MAIN_ROAD_BEND_RAD, _bend_rad(roads, nodes if on_ramp else one))
        ]
        if not rivals:
            return None
        goal_m = roads.points_m[nodes[-1]]
        rival = min(rivals, key=lambda one: math.dist(roads.points_m[one[-1]], goal_m))
        if not as_flow:
            return Place(nodes, rng.uniform(2, 8), {"other_actor_location": _point(roads, rival[12])})
        if roads.lane_of[rival[-1]] is not roads.lane_of[nodes[-1]]:  # the route changes into the flow's lane
            onward = straight_on(roads, rival[-1], 25.0)
            kept = next(
                index for index in range(len(nodes) - 1, 0, -1) if roads.lane_of[nodes[index]].junction is not None
            )
            nodes = nodes[: kept + 11] + onward
        return Place(nodes, rng.uniform(2, 8), _flow(roads, rival))

    return site


def exit_ramp(roads: RoadMap, node: int, rng: Rng) -> Place | None:
    """The route changes into a lane with a flow, and leaves that lane by a slip road."""
    nodes = _highway(roads, node, rng)
    if nodes is None:
        return None
    flow, course = through(roads, nodes[0], 20.0, len(nodes)), Course(roads, nodes)
    sides = list(course.lane_at(0.0).neighbours)
    start = course.node_beside(0.0, sides[0]) if sides else None
    if (
        start is None
        or _bend_rad(roads, flow) > MAIN_ROAD_BEND_RAD
        or math.dist(roads.points_m[flow[-1]], roads.points_m[nodes[-1]]) < 6.0
    ):
        return None
    change = int(course.gates[0].entry_m) - 12
    return Place(straight_on(roads, start, change) + nodes[change + 10 :], rng.uniform(2, 8), _flow(roads, flow))


def two_lane_changes(roads: RoadMap, node: int, rng: Rng) -> Place | None:
    side, nodes = int(rng.choice([1, -1])), list[int]()
    for leg in range(3):
        stretch = straight_on(roads, node, 55.0)
        if len(stretch) < 55 or any(roads.lane_of[one].junction is not None for one in stretch):
            return None
        kept, course = int(rng.integers(28, 40)), Course(roads, stretch)
        nodes += stretch[:kept]
        if leg < 2:
            side = side if side in course.lane_at(kept).neighbours or not leg else -side  # back, on a road of two lanes
            beside = course.node_beside(kept + 10.0, side)
            if beside is None or side not in course.lane_at(kept).neighbours:
                return None
            node = beside
    return Place(nodes, 0.0)
