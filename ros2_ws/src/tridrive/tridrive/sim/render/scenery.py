"""What stands along a route: buildings, trees, bushes and lamp posts."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Pose
from tridrive.sim.render.mesh import Mesh, lifted
from tridrive.sim.render.shapes.model import STEEL
from tridrive.sim.render.signals import raise_signals
from tridrive.sim.render.streets import Streets
from tridrive.sim.render.textures import FACADES
from tridrive.sim.world import World

CLEAR_OF_LANES_M = 7.0
BAY_M, FLOOR_M = 3.0, 3.2
_WALLS = (
    (214, 200, 176),
    (176, 104, 82),
    (226, 224, 218),
    (150, 156, 164),
    (196, 170, 128),
    (140, 168, 186),
    (206, 150, 120),
)
_LEAVES = ((84, 138, 58), (62, 112, 56), (118, 150, 60), (70, 124, 78), (176, 140, 56))


class Scenery:
    def __init__(self, world: World, *, lights: bool = True) -> None:
        self._rng, self._roads = np.random.default_rng(world.look), world.roads
        self._snowy = any(weather.snow > 0 for _, weather in world.route.weathers)
        self.streets = Streets(world.roads, world.course.line.points, self._rng, snowy=self._snowy)
        self.solids, self.walls, self.foliage, self.lamps = Mesh(), Mesh(), Mesh(), Mesh()
        self.lights = raise_signals(world.roads, self.solids, self.streets.paint, with_lights=lights)
        rng, line = self._rng, world.course.line
        built_up, self._tallness, self._conifers = rng.random(), rng.choice([2, 4, 8]), rng.random()
        for s_m in np.arange(-45.0, line.length_m + 60.0, 3.5):
            pose = line.pose_at(s_m, rng.choice([-1, 1]) * rng.uniform(8.0, 36.0))
            room_m = world.roads.tree.query(pose.xy)[0] - CLEAR_OF_LANES_M
            ground_m = float(self.streets.ground_height_m(pose.xy))
            if room_m > 5.0 and rng.random() < built_up:
                self._raise_building(pose, ground_m, room_m)
            elif room_m > 0.0:
                self._plant(pose, ground_m)
        for s_m in np.arange(rng.uniform(0, 30), line.length_m, 32.0) if built_up > 0.35 else ():
            self._raise_lamp_post(line.pose_at(s_m, -world.course.kerb_m(s_m, -1) - 2.2))

    def _raise_building(self, pose: Pose, ground_m: float, room_m: float) -> None:
        rng = self._rng
        bays = np.maximum(2, np.minimum(room_m * 1.3, rng.uniform(8, 20, 2)) // BAY_M)
        floors, style = int(rng.integers(1, self._tallness + 1)), rng.integers(FACADES)
        colour, top_m = (
            np.array(_WALLS[rng.integers(len(_WALLS))]) * rng.uniform(0.85, 1.1),
            ground_m + floors * FLOOR_M,
        )
        for wall, shade in enumerate((0.95, 1.05, 0.82, 0.7)):
            wide, deep = bays if wall % 2 else bays[::-1]
            uv = np.array([[0, 0.02], [wide, 0.02], [wide, floors - 0.02], [0, floors - 0.02]]) / (8, 8 * FACADES) + (
                0,
                style / FACADES,
            )
            facing = pose.moved(0, 0, wall * math.pi / 2).moved(deep * BAY_M / 2)
            self.walls.panel(facing, wide * BAY_M, (ground_m - 0.3, top_m), colour * shade, uv)
        eaves = pose.to_parent(np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * (bays * BAY_M / 2 + 0.3))
        if floors <= 2:
            ridge = pose.to_parent(np.array([[1, 0], [-1, 0], [-1, 0], [1, 0]]) * (bays * BAY_M / 3))
            tiles = (245, 245, 250) if self._snowy else (150, 78, 58) if rng.random() < 0.5 else (88, 88, 94)
            self.solids.loft(lifted(eaves, top_m), lifted(ridge, top_m + 2.4), tiles)
        else:
            self.solids.loft(lifted(eaves, top_m), lifted(eaves, top_m + 0.5), colour * 0.8)

    def _plant(self, pose: Pose, ground_m: float) -> None:
        rng = self._rng
        foot_m, height_m = np.append(pose.xy, ground_m), rng.uniform(5.0, 10.0)
        leaves = np.array(_LEAVES[rng.integers(len(_LEAVES))]) * np.linspace(0.8, 1.35, 5)[:, None, None]
        if self._snowy:
            leaves = leaves + (300 - leaves) * np.linspace(0.1, 0.9, 5)[:, None, None]
        bumps, up = rng.uniform(0.8, 1.2, (5, 6, 1)), np.array([0.0, 0.0, 1.0])
        if rng.random() < 0.25:
            self.foliage.ball(foot_m + 0.5 * up, rng.uniform(0.8, 1.5, 3), leaves, bumps=bumps)
            return
        self.solids.limb([foot_m - 0.2 * up, foot_m + height_m / 2 * up], [0.26, 0.15], (104, 80, 60), 4)
        if rng.random() < self._conifers:
            taper = np.ones((5, 1, 3))
            taper[..., :2] = np.array([1.0, 1.25, 0.6, 0.3, 1.0])[:, None, None]
            self.foliage.ball(
                foot_m + 0.6 * height_m * up, np.array([0.26, 0.26, 0.5]) * height_m, leaves * 0.8, bumps=taper
            )
        else:
            self.foliage.ball(
                foot_m + 0.66 * height_m * up, np.array([0.32, 0.32, 0.34]) * height_m, leaves, bumps=bumps
            )

    def _raise_lamp_post(self, pose: Pose) -> None:
        if self._roads.tree.query(pose.xy)[0] < 3.5:
            return
        ground_m, post = float(self._roads.height_m(pose.xy)), Mesh()
        post.limb([(0, 0, -0.2), (0, 0, 7.5)], [0.11, 0.07], STEEL, 4)
        post.limb([(0, 0, 7.5), (0, 2.0, 7.8)], 0.06, STEEL, 4)
        self.solids.add(post, pose, ground_m)
        self.lamps.block(pose.moved(0, 2.2), (0.3, 0.7), (ground_m + 7.6, ground_m + 7.85), (330, 320, 270))
