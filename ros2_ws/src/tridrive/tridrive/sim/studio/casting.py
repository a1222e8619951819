"""Who and what stands round the camera in one still."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from panda3d import core as panda

from tridrive.core.geometry import Array, Box, Pose, overlap
from tridrive.core.scene import LAMPS, UNKNOWN
from tridrive.sim.actors import CARS, EMERGENCY_VEHICLES, KINDS
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.render.shapes import creatures
from tridrive.sim.render.shapes.finished import DRAWERS
from tridrive.sim.render.shapes.model import Model
from tridrive.sim.studio import shapes

LOOKS = 60
"""Of each shape. Drawing one takes as long as a picture does."""
REACH_M = 70.0
_OWN: dict[str, tuple[str, str, Callable[[Model], None]]] = {
    "motorcycle": ("motorcycle", "cyclist", shapes.motorcycle),
    "bus": ("truck", "lorry", shapes.bus),
    "marker": ("cone", "cone", shapes.work_zone_marker),
    "road_block": ("barrier", "barrier", shapes.road_block),
    "junk": (UNKNOWN, "cone", shapes.junk),
    "furniture": ("", "cone", shapes.street_furniture),
    "hoarding": ("", "cone", shapes.hoarding),
    "pole": ("", "cone", shapes.pole),
    "stop": ("stop", "cone", shapes.stop_sign),
    "dark": ("", "cone", partial(shapes.lamp, signal="")),
    **{signal: (signal, "cone", partial(shapes.lamp, signal=signal)) for signal in LAMPS},
}
"""What each is called in a scene, the track's kind that its model starts from, and what draws it."""
_BESIDE_THE_ROAD = ("kiosk", "billboard", "container")
_TRAFFIC = (*CARS * 4, "van", "van", "lorry", "bus", "motorcycle", "motorcycle", "cyclist", "cyclist", "police_car")
_ODD = ("junk",) * 6 + ("fallen_tree", "deer", "flood", "dirt", "dirt")
"""Of the long-tail hazards, only those of the training split."""


def scene_kind(shape: str) -> str:
    """Empty for what is nothing to report."""
    if shape in _OWN:
        return _OWN[shape][0]
    return "" if shape in _BESIDE_THE_ROAD else KINDS[shape].category.replace("obstacle", UNKNOWN)


@lru_cache(maxsize=4096)
def drawn(shape: str, look: int, *, varied: bool) -> tuple[Array, panda.NodePath, panda.NodePath]:
    """Its length, width and height, its body and its lamps."""
    _, like, draw = _OWN.get(shape) or ("", shape, DRAWERS[shape])
    model = Model(like, look, look % 4 if hasattr(creatures, like) else look // 2 % 2)
    if varied:
        model.paint = shapes.any_colour(model.rng)
    draw(model)
    return np.array([model.length_m, model.width_m, model.height_m]), model.body.node(), model.lamps.node()


@dataclass(frozen=True, eq=False)
class Extra:
    shape: str
    pose: Pose
    look: int
    scale: Array
    lift_m: float = 0.0


class Cast:
    def __init__(
        self, roads: RoadMap, base_link: Pose, taken: Array, rng: np.random.Generator, *, varied: bool
    ) -> None:
        """`taken` has the rows of the boxes that are there already."""
        self._roads, self._base_link, self._taken, self._rng, self._varied = roads, base_link, taken, rng, varied
        self.extras: list[Extra] = []
        self._nodes = np.array(roads.tree.query_ball_point(base_link.xy, REACH_M))
        x, y = base_link.to_child(roads.points_m[self._nodes, :2]).T
        # Most pixels look ahead, and a near thing covers many.
        weights = (1 + 3 * (x > 1.5 * np.abs(y))) / (np.hypot(x, y) + 12)
        self._shares = weights / weights.sum()
        self._add_traffic()
        self._add_people()
        self._add_hazards()
        if varied:
            self._add_parked()
            self._add_roadside()

    def _count(self, most: int) -> range:
        return range(int((most + 1) * self._rng.random() ** 1.5))

    def _on_lane(self, within_m: float = REACH_M) -> Pose:
        poses = map(self._roads.pose_of, self._rng.choice(self._nodes, 8, p=self._shares))
        return min(poses, key=lambda pose: pose.distance_m(self._base_link) > within_m)

    def _add(self, shape: str, pose: Pose, lift_m: float = 0.0, *, crowds: bool = False) -> None:
        rng, look = self._rng, int(self._rng.integers(LOOKS * (4 if shape in ("junk", "furniture", "hoarding") else 1)))
        scale = np.exp(rng.normal(0, [0.07, 0.04, 0.05]) * self._varied)
        length_m, width_m, _ = drawn(shape, look, varied=self._varied)[0] * scale
        row = np.array(Box(pose, length_m, width_m).row)
        if crowds or not overlap(row, self._taken).any():
            self._taken = np.vstack([self._taken, row])
            self.extras.append(Extra(shape, pose, look, scale, lift_m))

    def _add_traffic(self) -> None:
        rng = self._rng
        if rng.random() < 0.3:
            ahead = self._base_link.moved(6.5 + rng.exponential(7), rng.normal(0, 0.7), rng.normal(0, 0.08))
            self._add(str(rng.choice(_TRAFFIC)), ahead)
        for _ in self._count(14):
            turn_rad = rng.uniform(0, math.tau) if rng.random() < 0.08 else rng.normal(0, 0.06)
            shape = rng.choice(EMERGENCY_VEHICLES if rng.random() < 0.04 else _TRAFFIC)
            self._add(str(shape), self._on_lane().moved(0.0, rng.normal(0, 0.5), turn_rad))

    def _add_people(self) -> None:
        rng = self._rng
        for _ in self._count(8):
            pose = self._on_lane(35.0).moved(0.0, rng.normal(-2, 3.5), rng.uniform(0, math.tau))
            self._add("flagger" if rng.random() < 0.05 else "pedestrian", pose)

    def _add_hazards(self) -> None:
        rng = self._rng
        for _ in self._count(2):
            self._add(str(rng.choice(_ODD)), self._on_lane(45.0).moved(0.0, rng.normal(0, 0.6), rng.normal(0, 0.4)))
        if rng.random() < 0.35:
            start = self._on_lane(45.0).moved(0.0, rng.uniform(-2, 2), rng.normal(0, 0.15))
            cone, spacing_m = str(rng.choice(["cone", "marker"][: 1 + self._varied])), rng.uniform(1.5, 5)
            for index in range(int(rng.integers(1, 8))):
                self._add(cone, start.moved(index * spacing_m))
            for _ in self._count(3):
                barrier = rng.choice(["barrier", "barrier", "warning_sign", *["road_block"] * 3 * self._varied])
                self._add(str(barrier), start.moved(rng.uniform(0, 9), rng.normal(0, 1.5), rng.normal(0, 0.3)))
        if rng.random() < 0.1:
            self._add("sedan", parked := self._on_lane(30.0).moved(0.0, -2.7))
            self._add("door", parked.moved(0.6, 1.4, math.radians(-65)), crowds=True)

    def _add_parked(self) -> None:
        rng = self._rng
        for _ in self._count(3):
            start, bays = self._on_lane(35.0).moved(0.0, rng.choice([-1, -1, 1]) * rng.uniform(2.5, 8)), rng.random()
            spacing_m, turn_rad = (2.7, math.pi / 2) if bays < 0.35 else (5.8, 0.0)
            for index in range(int(rng.integers(2, 8))):
                turned_rad = turn_rad + rng.normal(0, 0.04) + math.pi * (rng.random() < 0.3)
                self._add(str(rng.choice([*CARS * 2, "van"])), start.moved(index * spacing_m, 0.0, turned_rad))

    def _add_roadside(self) -> None:
        rng = self._rng
        for _ in range(int(rng.integers(5, 50))):
            pose = self._on_lane().moved(0.0, rng.choice([-1, -1, 1]) * (3.5 + rng.exponential(3)))
            if self._roads.tree.query([pose.moved(ahead_m).xy for ahead_m in (-6, 0, 6)])[0].min() > 3.4:
                shape = rng.choice(_BESIDE_THE_ROAD) if rng.random() < 0.08 else "furniture"
                self._add(str(shape), pose.moved(0.0, 0.0, math.pi * (rng.random() < 0.6)))
        for _ in self._count(10):
            pose = self._on_lane(25.0).moved(0.0, rng.choice([-1, -1, 1]) * (3.4 + rng.exponential(2.5)))
            if self._roads.tree.query([pose.moved(ahead_m).xy for ahead_m in (-6, 0, 6)])[0].min() > 3.2:
                self._add("hoarding", pose)
        for _ in self._count(5):
            shape, ahead_m = str(rng.choice([*LAMPS * 2, "dark", "stop"])), 7 + rng.exponential(20)
            turn_rad = math.pi + rng.normal(0, 0.2) if rng.random() < 0.75 else rng.uniform(-2.0, 2.0)
            pose = self._base_link.moved(ahead_m, rng.normal(0, 3 + 0.12 * ahead_m), turn_rad)
            lift_m = rng.uniform(1.9, 3.2) if shape == "stop" or rng.random() < 0.5 else rng.uniform(4.5, 6.0)
            self._add(shape, pose, lift_m, crowds=True)
            if lift_m < 4:
                self._add("pole", pose, lift_m, crowds=True)
