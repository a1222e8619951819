"""An endless stream of vehicles along a path, and the ways in which scenarios lay one."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Box, Polyline
from tridrive.sim.actors import CARS, ORDINARY_VEHICLES, Actor
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import leading_to, plan_course, straight_on, through
from tridrive.sim.moment import Moment
from tridrive.sim.scenarios.stage import Behaviour, Detour, Stage

FORESEEN_S = 12.0
TOWN_SPEED_MPS = 30 / 3.6
"""CARLA's limit until a sign says otherwise."""
RUN_IN_M = 45.0
"""A stream is drawn out this far at both ends, so that its vehicles do not appear or vanish beside the ego."""
MIN_GAP_M = 7.0


class Stream(Behaviour):
    """As in CARLA, its vehicles brake for nothing up to `reckless_m` along the path.

    They stop being reckless once one has touched the ego, or the ego has passed `over_m` on its route.
    """

    def __init__(
        self,
        stage: Stage,
        path: Polyline,
        speed_mps: float,
        gaps_m: tuple[float, float],
        kinds: tuple[str, ...] = CARS,
        reckless_m: float = -math.inf,
        over_m: float = math.inf,
        *,
        beside_ego: bool = False,
    ) -> None:
        super().__init__()
        self._stage, self._path, self._speed_mps, self._gaps_m, self._kinds = stage, path, speed_mps, gaps_m, kinds
        self._reckless_m, self.over_m = reckless_m, over_m
        self.busy_path, self.keep_clear_m = path, path.points
        self._next_m = path.length_m - stage.rng.uniform(0, gaps_m[1])
        self._queue_up()
        if not beside_ego:
            start = Box(stage.route.line.pose_at(0.0), 40.0, 2.0)
            self.coming = [actor for actor in self.coming if actor.s_m < 0 or not actor.box.overlaps(start)]
        self._admit()

    def _queue_up(self) -> None:
        stage = self._stage
        while self._next_m > -FORESEEN_S * self._speed_mps:
            actor = Actor.on(self._path, self._next_m, stage.pick(self._kinds), stage.look(), self._speed_mps)
            actor.gives_way = actor.s_m > self._reckless_m
            self.coming.append(actor)
            self._next_m -= max(MIN_GAP_M, stage.rng.uniform(*self._gaps_m))

    def _admit(self) -> None:
        while self.coming and self.coming[0].s_m >= 0:
            actor = self.coming.pop(0)
            last = self.actors[-1] if self.actors else None
            if last is None or last.speed_mps >= self._speed_mps or last.s_m > 2 * self._speed_mps + 8.0:
                self.actors.append(actor)  # otherwise a queue reaches back to the start, and it stays away

    def step(self, now: Moment) -> None:
        if now.ego_m > self.over_m or any(actor.box.overlaps(now.ego) for actor in self.actors):
            self._reckless_m = -math.inf
        for actor in self.actors:
            actor.gives_way = actor.s_m > self._reckless_m
            if actor.gives_way:
                now.surroundings.follow(actor, self._speed_mps, now.step_s)
            else:
                actor.move(self._speed_mps, now.step_s)
        for actor in self.coming:
            actor.move(self._speed_mps, now.step_s)
        self.actors = [actor for actor in self.actors if actor.s_m < self._path.length_m]
        self._next_m += self._speed_mps * now.step_s
        self._queue_up()
        self._admit()


def _flow(
    stage: Stage, path: Polyline, sink_m: float, over_m: float, default_mps: float, kinds: tuple[str, ...] = CARS
) -> Stream:
    speed_mps, gaps_m = (
        stage.number("flow_speed", default_mps, 1.0, 50.0),
        stage.gaps_m("source_dist_interval", (25.0, 50.0)),
    )
    return Stream(stage, path, speed_mps, gaps_m, kinds, sink_m, over_m)


def junction_flow(stage: Stage, direction: str, *, joins_route: bool) -> Stream:
    """From one arm of the junction: into the lane that the route takes, or across it."""
    roads, gate = stage.roads, stage.gate
    paths = [
        Course(roads, through(roads, roads.first_node[lane.key], 70.0, 80.0)).line for lane in stage.entries(direction)
    ]
    own = stage.route.line.at(np.arange(gate.entry_m, gate.exit_m + 3.0))

    def misfit(path: Polyline) -> tuple[bool, bool]:
        apart_m = np.linalg.norm(own[:, None] - path.points, axis=-1).min(axis=1)
        return bool(apart_m.min() > 1.5), bool(apart_m[-1] < 1.5) != joins_route

    path = min(paths, key=misfit)
    return _flow(stage, path, math.inf, gate.exit_m + 10.0, 20.0)


def _between_points(stage: Stage) -> Course:
    ends_m = np.array([stage.point_m("start_actor_flow"), stage.point_m("end_actor_flow")])
    try:
        return plan_course(stage.roads, ends_m)
    except InputError as error:
        raise stage.fault(f"its flow cannot be laid: {error}") from error


def _drawn_out(stage: Stage, nodes: list[int]) -> Stream:
    roads = stage.roads
    before, after = leading_to(roads, nodes[0], RUN_IN_M), straight_on(roads, nodes[-1], RUN_IN_M)[1:]
    if before and np.linalg.norm(roads.points_m[before, :2] - stage.route.line.points[0], axis=1).min() < 2.0:
        before = []  # it would run into the ego at the start
    path = Course(roads, before + nodes + after).line
    return _flow(stage, path, path.length_m - len(after), math.inf, 10.0)


def point_flow(stage: Stage) -> Stream:
    return _drawn_out(stage, _between_points(stage).nodes)


def point_flows(stage: Stage, *, oncoming: bool) -> Iterator[Stream]:
    """The flow between the two points, and one in each lane beside it: those of its direction, or the oncoming one."""
    flow, roads = _between_points(stage), stage.roads
    yield _drawn_out(stage, flow.nodes)
    for side in (1,) if oncoming else (1, -1):
        ends = [node for s_m in (0.0, flow.line.length_m) if (node := flow.node_beside(s_m, side)) is not None]
        opposed = flow.is_two_way(0.0) and side == 1
        if len(ends) < 2 or opposed != oncoming:
            continue
        try:
            beside = plan_course(roads, roads.points_m[ends[::-1] if oncoming else ends])
        except InputError:
            continue
        if not beside.lane_changes and beside.line.length_m < 1.5 * flow.line.length_m:
            yield _drawn_out(stage, beside.nodes)


def bicycle_flow(stage: Stage) -> Stream:
    """Straight through the junction, on the cycle lane at `start_actor_flow`."""
    roads, start_m = stage.roads, stage.point_m("start_actor_flow")[:2]
    away_m, node = roads.tree.query(start_m)
    if away_m > 10.0:
        raise stage.fault(f"<start_actor_flow> is {away_m:.0f} m from the nearest lane")
    line = Course(roads, through(roads, int(node), RUN_IN_M, 100.0)).line
    path = Polyline(line.at(line.s_m, line.project(start_m)[1][0]))
    stream = _flow(stage, path, math.inf, stage.gate.exit_m, 10.0, ("cyclist",))
    stream.keep_clear_m = np.vstack([path.points, line.points])
    return stream


def _lane_path(stage: Stage, at_m: float, side: int, reach_m: float) -> Polyline:
    node = stage.course.node_beside(at_m, side) if side else stage.course.node_at(at_m)
    if node is None:
        raise stage.fault(f"there is no lane to the {'left' if side > 0 else 'right'} of the hazard")
    return Course(stage.roads, through(stage.roads, node, reach_m, reach_m)).line


def passing_lane(stage: Stage, distance_m: float, side: int | None = None) -> Stream:
    """Traffic in the lane that the ego needs, at the scenario's `speed` in km/h."""
    path = _lane_path(stage, stage.ahead_m(distance_m), side or -stage.side(), 130.0)
    return Stream(stage, path, stage.number("speed", 60.0, 5.0, 180.0) / 3.6, (45.0, 130.0), ORDINARY_VEHICLES)


def oncoming_lane(stage: Stage, distance_m: float) -> Stream:
    """Traffic in the lane on the left, which the ego must borrow, with the scenario's `frequency` as its gaps."""
    path = _lane_path(stage, stage.ahead_m(distance_m), 1, 150.0)
    stream = Stream(stage, path, TOWN_SPEED_MPS, stage.gaps_m("frequency", (20.0, 100.0)))
    stream.lends_oncoming_lane = True
    return stream


def own_lane(stage: Stage) -> Stream:
    """Traffic in the lane that a parked ego must join."""
    gap_m = stage.number("flow_distance", 25.0, MIN_GAP_M)
    return Stream(stage, _lane_path(stage, stage.trigger_m, 0, 160.0), TOWN_SPEED_MPS, (gap_m, gap_m), beside_ego=True)


def invaders(stage: Stage) -> Stream:
    """Cones narrow the oncoming lane, and its traffic comes `offset` metres over the centre line."""
    distance_m, course = stage.number("distance", 100.0), stage.course
    end_m = stage.trigger_m + distance_m + 30.0
    width_m, lane_m = course.lane_at(stage.trigger_m).width_m, course.beside_m(stage.trigger_m, 1)
    along_m = np.arange(end_m + RUN_IN_M, stage.trigger_m - RUN_IN_M, -1.0)
    invading_m = width_m / 2 + 0.7 - stage.number("offset", 0.25, 0.0, 2.0)
    left_m = np.interp(
        along_m,
        [stage.trigger_m - 15.0, stage.trigger_m, end_m, end_m + 15.0],
        [lane_m, invading_m, invading_m, lane_m],
    )
    inside = (along_m > 0) & (along_m < course.line.length_m)
    stream = Stream(
        stage,
        Polyline(course.line.at(along_m, left_m)[inside]),
        TOWN_SPEED_MPS,
        (40.0, 40.0),
        ORDINARY_VEHICLES,
        math.inf,
    )
    stream.busy_path = None
    stream.detour = Detour(stage.trigger_m, end_m, invading_m - 2.6, "vehicle")
    stream.keep_clear_m = np.vstack([stream.keep_clear_m, stage.lane_points_m(stage.trigger_m, end_m, lane_m)])
    return stream


def narrowing_cones(stage: Stage) -> Behaviour:
    cones, distance_m = Behaviour(), stage.number("distance", 100.0)
    last_m = stage.trigger_m + distance_m + 15.0
    left_m = stage.course.beside_m(last_m, 1) + 0.4 * stage.course.lane_at(last_m).width_m
    cones.actors = [stage.actor("cone", last_m - back_m, left_m) for back_m in np.arange(0.0, distance_m / 2, 5.0)]
    return cones
