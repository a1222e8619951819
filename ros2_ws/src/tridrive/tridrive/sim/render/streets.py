"""The ground along a route: terrain, pavements, asphalt and paint."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from scipy.spatial import ConvexHull, KDTree, QhullError

from tridrive.core.geometry import Array, left_of, smoothstep
from tridrive.sim.maps.roads import Lane, RoadMap
from tridrive.sim.render.atmosphere import FAR_M
from tridrive.sim.render.mesh import Mesh, lifted

GROUND_CELL_M = 12.0
ASPHALT_REPEAT_M, PAVEMENT_REPEAT_M, GROUND_REPEAT_M = 12.0, 14.0, 24.0
SMALL_JUNCTION_M = 45.0
PAINTS = {"Yellow": (228, 190, 55), "White": (232, 232, 228)}
KERB_M = 0.22
_RAISED = ("Sidewalk", "Median")
_PAVED = ("Shoulder", "Parking", "Bidirectional", "Biking")


class Streets:
    def __init__(self, roads: RoadMap, route_m: Array, rng: np.random.Generator, *, snowy: bool) -> None:
        self._roads, self._rng = roads, rng
        self._origin_m = route_m[0]
        """Texture coordinates count from here, since the renderer's are imprecise when large."""
        self.ground, self.pavement, self.asphalt, self.paint = Mesh(), Mesh(), Mesh(), Mesh()
        self.kerbs_m: list[Array] = []
        """Flat quads just outside the asphalt, where a pavement or a median borders it."""
        self._road_colour = 2 * (rng.uniform(72, 112) + rng.uniform(-3, 3, 3))
        self._pavement_colour = (
            np.array([250, 250, 255]) if snowy else rng.uniform(165, 200) + rng.uniform(0, 14) * np.array([1, 0, -1])
        )
        self._hilliness_m, self._hill_phases = rng.uniform(0, 7), rng.uniform(0, 7, 2)
        self._route = KDTree(route_m[::5])
        self._lay_ground(route_m, snowy=snowy)
        junctions: dict[int, list[Array]] = defaultdict(list)
        for lane in roads.lanes.values():
            self._lay_lane(lane)
            if lane.junction is not None:
                junctions[lane.junction].append(lane.points_m)
        for lanes in junctions.values():
            self._pave_between(np.concatenate(lanes))

    def ground_height_m(self, points_m: Array) -> Array:
        """Just under the lowest road nearby, and rolling away from the roads."""
        distances_m, nodes = self._roads.tree.query(points_m, k=[1, 8, 24, 48])
        heights_m = self._roads.points_m[np.minimum(nodes, len(self._roads.points_m) - 1), 2]
        waves = np.sin((points_m - self._origin_m) / (23.0, 31.0) + self._hill_phases).sum(axis=-1) / 4 + 0.5
        return np.asarray(
            heights_m.min(axis=-1) - 0.05 + self._hilliness_m * waves * smoothstep((distances_m[..., 0] - 22) / 40)
        )

    def _textured(self, mesh: Mesh, quads_m: Array, colour: Array, repeat_m: float) -> None:
        mesh.quads(quads_m, colour, uv=(quads_m[..., :2] - self._origin_m) / repeat_m)

    def _lay_ground(self, route_m: Array, *, snowy: bool) -> None:
        least, greatest = (route_m.min(axis=0) - FAR_M) // GROUND_CELL_M, (route_m.max(axis=0) + FAR_M) // GROUND_CELL_M
        cells = np.stack(np.meshgrid(*map(np.arange, least, greatest + 1)), axis=-1).reshape(-1, 2)
        cells = cells[self._route.query((cells + 0.5) * GROUND_CELL_M)[0] < FAR_M + GROUND_CELL_M]
        corners_m = (cells[:, None] + [[0, 0], [1, 0], [1, 1], [0, 1]]) * GROUND_CELL_M
        dryness = self._rng.random() ** 1.5
        colour = np.array([92, 140, 66]) * (1 - dryness) + np.array([186, 168, 116]) * dryness
        quads_m = lifted(corners_m, self.ground_height_m(corners_m))
        self._textured(
            self.ground, quads_m, np.array([255, 255, 255]) if snowy else colour, GROUND_REPEAT_M * (8 if snowy else 1)
        )

    def _lay_lane(self, lane: Lane) -> None:
        roads = self._roads
        own = roads.nodes(lane.key)
        nodes = [
            *own[:: 2 if lane.junction is not None else 3],
            roads.first_node[lane.successors[0]] if lane.successors else own[-1],
        ]
        centre, left = roads.points_m[nodes], lifted(left_of(roads.yaws_rad[nodes]), 0.0)
        in_sight = np.flatnonzero(self._route.query(centre[:-1, :2])[0] < FAR_M)
        half_m = lane.width_m / 2

        def strip(one_m: float, other_m: float, every: int = 1, span: int = 1) -> Array:
            right_edge, left_edge = centre + left * min(one_m, other_m), centre + left * max(one_m, other_m)
            starts = in_sight[in_sight % every == 0]
            ends = np.minimum(starts + span, len(centre) - 1)
            return np.stack([right_edge[starts], right_edge[ends], left_edge[ends], left_edge[starts]], axis=1)

        # Where the road is straight, quads twice as long look the same and cost half.
        stride = 2 if np.abs(np.diff(np.unwrap(lane.yaws_rad))).max(initial=0) < 0.012 else 1
        paved_m = {}
        for side in (1, -1):
            edge_m = paved_m[side] = half_m + (0.6 if lane.junction is not None else 0.1)
            for kind, width_m in lane.verge.get(side, []):
                if kind in _RAISED:
                    walk = strip(side * (edge_m - 0.5), side * (edge_m + width_m), stride, stride)
                    self._textured(self.pavement, walk, self._pavement_colour, PAVEMENT_REPEAT_M)
                elif edge_m == paved_m[side] and kind in _PAVED:
                    paved_m[side] += width_m
                edge_m += width_m
            if any(kind in _RAISED for kind, _ in lane.verge.get(side, [])):
                self.kerbs_m.append(strip(side * paved_m[side], side * (paved_m[side] + KERB_M), stride, stride))
            kind, colour = lane.markings[side]
            shared = side == 1 and 1 in lane.neighbours  # the lane on the left paints it
            if lane.junction is None and kind != "Curb" and not shared:
                every, span = (2, 1) if kind == "Broken" else (stride, stride)
                self.paint.quads(
                    strip(side * half_m - 0.09, side * half_m + 0.09, every, span), PAINTS.get(colour, PAINTS["White"])
                )
        self._textured(
            self.asphalt, strip(-paved_m[-1], paved_m[1], stride, stride), self._road_colour, ASPHALT_REPEAT_M
        )

    def _pave_between(self, points_m: Array) -> None:
        if np.ptp(points_m[:, :2], axis=0).max() > SMALL_JUNCTION_M:
            return
        try:
            ring = points_m[ConvexHull(points_m[:, :2]).vertices]
        except QhullError:  # all in one line
            return
        middle = np.broadcast_to(points_m.mean(axis=0), ring.shape)
        fan = np.stack([middle, ring, np.roll(ring, -1, axis=0), middle], axis=1)
        self._textured(self.asphalt, fan, self._road_colour, ASPHALT_REPEAT_M)
