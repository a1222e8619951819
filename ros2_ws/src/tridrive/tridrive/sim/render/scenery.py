"""What stands still along a route: the ground, roads, signals, buildings and trees."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array, Pose, left_of
from tridrive.sim.render.mesh import Colour, Mesh, lifted
from tridrive.sim.roads import Lane, RoadMap
from tridrive.sim.world import World

GROUND_TILE_M, GROUND_REACH_M = 12.0, 120.0
SIGNAL_BEYOND_M = 17.0
"""Lights hang across the junction, so that a car at the line still sees its own."""
LAMPS: dict[str, tuple[float, Colour]] = {
    "red": (5.9, (255, 20, 20)),
    "yellow": (5.2, (255, 255, 0)),
    "green": (4.5, (0, 255, 110)),
}
_PAINT = {"Yellow": (225, 190, 50), "White": (230, 230, 230)}


@dataclass(frozen=True)
class Signal:
    junction: int | None
    approach: tuple[int, bool]
    facing: Pose


class Scenery:
    def __init__(self, world: World) -> None:
        self._rng = np.random.default_rng([world.seed, 1])
        self.flat_layers = self._ground, self._pavement, self._asphalt, self._paint = Mesh(), Mesh(), Mesh(), Mesh()
        """Drawn in this order without a depth test, since they share one plane."""
        self.solids = Mesh()
        self.signals: list[Signal] = []
        self._road_colour = self._rng.uniform(65, 105) + self._rng.uniform(-3, 3, 3)
        self._lay_ground(world.course.points_m[:, :2])
        for lane in world.roads.lanes.values():
            self._lay_lane(world.roads, lane)
        self._raise_signals(world.roads)
        self._raise_roadside(world)

    def _lay_ground(self, route_m: Array) -> None:
        reach = np.arange(-GROUND_REACH_M, GROUND_REACH_M + 1, GROUND_TILE_M)
        around = np.stack(np.meshgrid(reach, reach), axis=-1).reshape(-1, 2)
        cells = np.unique(np.floor((route_m[::10, None] + around) / GROUND_TILE_M).reshape(-1, 2), axis=0)
        corners = (cells[:, None] + [[0, 0], [1, 0], [1, 1], [0, 1]]) * GROUND_TILE_M
        dryness = self._rng.random()
        colour = np.array([75, 120, 60]) * (1 - dryness) + np.array([150, 140, 95]) * dryness
        self._ground.quads(lifted(corners, 0.0), colour + self._rng.uniform(-6, 6, (len(cells), 1)))

    def _lay_lane(self, roads: RoadMap, lane: Lane) -> None:
        nodes = list(roads.nodes(lane.key))
        step = 2 if lane.junction is not None else 3
        nodes = nodes[::step] + ([roads.first_node[lane.successors[0]]] if lane.successors else nodes[-1:])
        centre, left = roads.points_m[nodes, :2], left_of(roads.yaws_rad[nodes])

        def strip(one_m: float, other_m: float) -> Array:
            right_edge, left_edge = centre + left * min(one_m, other_m), centre + left * max(one_m, other_m)
            return lifted(np.stack([right_edge[:-1], right_edge[1:], left_edge[1:], left_edge[:-1]], axis=1), 0.0)

        half_m = lane.width_m / 2
        paved_m = {}
        for side in (1, -1):
            edge_m = paved_m[side] = half_m + (0.6 if lane.junction is not None else 0.05)
            for kind, width_m in lane.verge.get(side, []):
                if kind in ("Sidewalk", "Median"):
                    self._pavement.quads(strip(side * half_m, side * (edge_m + width_m)), (170, 166, 158))
                elif edge_m == paved_m[side] and kind in ("Shoulder", "Parking", "Bidirectional"):
                    paved_m[side] += width_m
                edge_m += width_m
            kind, colour = lane.markings[side]
            if lane.junction is None and kind != "Curb":
                line = strip(side * half_m - 0.09, side * half_m + 0.09)
                self._paint.quads(line[::2] if kind == "Broken" else line, _PAINT.get(colour, _PAINT["White"]))
        surface = strip(-paved_m[-1], paved_m[1])
        self._asphalt.quads(surface, self._road_colour + self._rng.uniform(-2, 2, (len(surface), 1)))

    def _raise_signals(self, roads: RoadMap) -> None:
        placed = set()
        for key, approach in roads.approach_of.items():
            lane = roads.lanes[key]
            entry = Pose(lane.points_m[0, 0], lane.points_m[0, 1], lane.yaws_rad[0])
            place = (round(entry.x_m / 2), round(entry.y_m / 2))
            if lane.signal is None or place in placed:
                continue
            placed.add(place)
            bar = np.array([[-0.7, -0.5], [0, -0.5], [0, 0.5], [-0.7, 0.5]]) * [1, lane.width_m]
            self._paint.quads(lifted(entry.to_parent(bar), 0.0), _PAINT["White"])
            if lane.signal == "light":
                head = entry.moved(SIGNAL_BEYOND_M, 0.0, math.pi)
                self.solids.block(head, (0.3, 0.9), (4.05, 6.35), (25, 25, 25))
                self.solids.block(head.moved(0, lane.width_m / 2), (0.15, lane.width_m), (6.35, 6.5), (90, 90, 95))
                self.signals.append(Signal(lane.junction, approach, head.moved(0.4)))
            else:
                post = entry.moved(3.0, -lane.width_m / 2 - 0.8, math.pi)
                self.solids.column(post, (0.05, 0.05), (0.0, 2.2), (130, 130, 135))
                self.solids.disc(post.moved(0.1), 0.55, 2.3, (205, 25, 30))
                self.solids.panel(post.moved(0.15), 0.7, (2.2, 2.4), _PAINT["White"])

    def _raise_roadside(self, world: World) -> None:
        rng, line = self._rng, world.course.line
        built_up = rng.random()
        for s_m in np.arange(-40.0, line.length_m + 70.0, 4.0):
            pose = line.pose_at(s_m, rng.choice([-1, 1]) * rng.uniform(7.0, 40.0))
            room_m = world.roads.tree.query(pose.xy)[0] - 7.0
            red, green, blue = (int(value) for value in rng.uniform(110, 205) + rng.uniform(-25, 25, 3))
            if room_m > 5.0 and rng.random() < built_up:
                side_m, height_m = min(room_m * 1.3, rng.uniform(8, 16)), rng.uniform(5, 16)
                self.solids.block(pose, (side_m, side_m), (0.0, height_m), (red, green, blue))
                for floor_m in np.arange(1.5, height_m - 2.0, 3.5):
                    for wall in range(4):
                        facing = pose.moved(0, 0, wall * math.pi / 2).moved(side_m / 2 + 0.3)
                        self.solids.panel(facing, side_m * 0.75, (floor_m, floor_m + 1.2), (70, 85, 100))
            elif room_m > 0.0:
                height_m = rng.uniform(4.5, 8.0)
                self.solids.column(pose, (0.22, 0.16), (0.0, 2.4), (90, 65, 45))
                self.solids.column(pose, (height_m / 3.5, 0.3), (2.2, height_m), (red // 4, green // 2 + 15, blue // 4))
