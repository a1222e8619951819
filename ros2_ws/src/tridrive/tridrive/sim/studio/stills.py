"""Draws a still twice: as a picture, and in flat colours that say what each pixel shows."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from panda3d import core as panda

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array, Box, Pose, rotation
from tridrive.core.scene import SIGNALS
from tridrive.perception.surfaces import Surface
from tridrive.sim.actors import KINDS, rows_of
from tridrive.sim.render.atmosphere import FAR_M
from tridrive.sim.render.mesh import Mesh, lifted
from tridrive.sim.render.renderer import Renderer, drawn_by, place
from tridrive.sim.render.shapes.model import WHITE
from tridrive.sim.signposts import LAMP_HEIGHTS_M, SIGN_HEIGHT_M, signposts
from tridrive.sim.studio.casting import Cast, drawn, scene_kind
from tridrive.sim.studio.shapes import any_colour
from tridrive.sim.world import World

FACING_RAD = math.radians(50)
"""A signal that is turned further from the camera is meant for somebody else."""
_TAG, _PAINT = "label", "paint"
_HEAD_M, _HEAD_LIFT_M, _SIGN_M = (0.3, 0.95, 2.4), LAMP_HEIGHTS_M["green"] - 0.5, (0.1, 1.2, 1.2)


@dataclass(frozen=True, eq=False)
class Thing:
    kind: str
    box_base: Box
    corners_base_m: Array
    """The four at the bottom, then the four at the top."""


@dataclass(frozen=True, eq=False)
class Still:
    picture: Picture
    surfaces: Array
    numbers: Array
    """Of the thing at each pixel, counted from 1."""


def _flat(red: int, number: int = 0, priority: int = 2) -> panda.RenderState:
    colour = np.array([red, number % 256, number // 256, 255]) + 0.5  # the renderer rounds down
    return panda.RenderState.make(panda.ColorAttrib.make_flat(tuple((colour / 256).tolist())), priority)


class Studio(Renderer):
    """All its cameras have one picture size."""

    def __init__(self, world: World, cameras: Sequence[Camera], rng: np.random.Generator, *, varied: bool) -> None:
        """Unless it is varied, it looks as the test track does."""
        super().__init__(world, cameras)
        self._rng, self._varied = rng, varied
        self._stage: list[panda.NodePath] = []
        self.things: list[Thing] = []
        self._base_link = Pose()
        self._asphalt.set_tag(_TAG, Surface.ASPHALT.name)
        self._paint.set_tag(_TAG, _PAINT)
        for layer in (self._pavement, self._ground):
            layer.set_tag(_TAG, Surface.VERGE.name)
        if varied:
            self._raise_kerbs()
            if rng.random() < 0.15:
                self._paint.hide()

    def _raise_kerbs(self) -> None:
        rng, mesh = self._rng, Mesh()
        flat_m = np.concatenate([np.zeros((0, 4, 3)), *self._scenery.streets.kerbs_m])
        top_m = flat_m + np.array([0, 0, rng.uniform(0.06, 0.16)])
        mesh.quads(top_m, rng.uniform(90, 220) * rng.uniform(0.9, 1.1, (len(top_m), 1, 1)))
        for one, other in ((0, 1), (2, 3)):
            sides_m = np.stack([flat_m[:, one], flat_m[:, other], top_m[:, other], top_m[:, one]], axis=1)
            mesh.quads(sides_m, self._rng.uniform(30, 130))
        self._layer(mesh, 4).set_tag(_TAG, Surface.VERGE.name)

    def dress(self, base_link: Pose) -> None:
        """Sets a new scene round that pose."""
        world, rng = self._world, self._rng
        for node in self._stage:
            node.remove_node()
        self._stage, self.things, self._base_link = [], [], base_link
        self._follow_world(base_link)
        for actor, (_, nodes) in self._actors.items():
            self._name(
                scene_kind(actor.kind), actor.pose, KINDS[actor.kind].size_m, 0.0, nodes, lies=not actor.category
            )
        self._name_signals()
        taken = rows_of([Box(base_link.moved(1.4), 6.0, 2.6), *(actor.box for actor in world.actors)])
        extras = Cast(world.roads, base_link, taken, rng, varied=self._varied).extras
        for extra, z_m, climb_rad in zip(extras, *world.roads.stance(extra.pose for extra in extras), strict=True):
            size_m, body, lamps = drawn(extra.shape, extra.look, varied=self._varied)
            nodes = [body.copy_to(self._bodies), lamps.copy_to(self._lamps)]
            for node in nodes:
                place(node, extra.pose, z_m + extra.lift_m, climb_rad)
                node.set_scale(*extra.scale)
            self._stage += nodes
            kind = scene_kind(extra.shape)
            self._name(kind, extra.pose, size_m * extra.scale, extra.lift_m, nodes, lies=extra.shape == "dirt")
        if self._varied:
            self._paint_more()
            for layer in (self._walls, self._pavement, self._ground):
                layer.set_color_scale(*(0.45 + 0.55 * any_colour(rng) / 255), 1)

    def _paint_more(self) -> None:
        """Arrows, bays and crossings, which the maps lack."""
        rng, mesh = self._rng, Mesh()
        for _ in range(int(rng.integers(0, 4))):
            start = self._base_link.moved(rng.uniform(5, 30), rng.normal(0, 2), rng.choice([0, math.pi / 2]))
            length_m, width_m = rng.uniform(1.5, 4), rng.uniform(0.1, 0.5)
            for index in range(int(rng.choice([1, 1, 2, 6]))):
                corners_m = Box(start.moved(0.0, index * 2.2 * width_m), length_m, width_m).corners()[::-1]
                if self._world.roads.tree.query(corners_m)[0].max() < 1.9:
                    mesh.quads(lifted(corners_m, self._world.roads.height_m(corners_m)), WHITE)
        self._stage.append(mesh.node().copy_to(self._paint))

    def _name_signals(self) -> None:
        """The track's own. They are part of the scenery, so each gets a mask that only the labels show."""
        for light, state, lamp in self._lights:
            if not lamp.is_hidden() and light.facing.distance_m(self._base_link) < FAR_M:
                foot_m = light.ground_m + _HEAD_LIFT_M
                (mesh := Mesh()).panel(light.facing, _HEAD_M[1], (foot_m, foot_m + _HEAD_M[2]), WHITE)
                self._name(
                    state, light.facing, _HEAD_M, _HEAD_LIFT_M, [lamp, self._mask(mesh)], ground_m=light.ground_m
                )
        for post in signposts(self._world.roads):
            if post.lane.signal == "stop" and post.face:
                (mesh := Mesh()).disc(post.face.moved(0.2), 0.6, post.ground_m + SIGN_HEIGHT_M, WHITE)
                self._name("stop", post.face, _SIGN_M, SIGN_HEIGHT_M - 0.6, [self._mask(mesh)], ground_m=post.ground_m)

    def _mask(self, mesh: Mesh) -> panda.NodePath:
        self._stage.append(node := mesh.node().copy_to(self._bodies))
        node.set_name(_TAG)
        node.hide()
        return node

    def _name(
        self,
        kind: str,
        pose: Pose,
        size_m: Sequence[float] | Array,
        lift_m: float,
        nodes: Sequence[panda.NodePath],
        *,
        lies: bool = False,
        ground_m: float | None = None,
    ) -> None:
        """What lies flat and does no harm counts as asphalt."""
        base_link, roads = self._base_link, self._world.roads
        camera = base_link.moved(2.0).seen_from(pose)
        if kind in SIGNALS and abs(math.atan2(camera.y_m, camera.x_m)) > FACING_RAD:
            kind = ""
        if kind:
            (own_m, its_m), (climb_rad, _) = roads.stance([base_link, pose])
            box, foot_m = Box(pose.seen_from(base_link), *size_m[:2]), (ground_m or its_m) - own_m + lift_m
            corners_m = np.vstack([lifted(box.corners(), foot_m + up_m) for up_m in (0.0, size_m[2])])
            self.things.append(Thing(kind, box, corners_m @ rotation(0.0, -climb_rad, 0.0)))
        for node in nodes:
            node.set_tag(_TAG, str(len(self.things)) if kind else (Surface.ASPHALT if lies else Surface.UPRIGHT).name)

    def shoot(self, cameras: Sequence[Camera]) -> Iterator[Still]:
        self._cameras, self._eyes = cameras, [self._mounted(camera) for camera in cameras]
        pictures = self.render(self._base_link)
        faces = [node for node in self._stage if node.get_name() == _TAG]
        for face in faces:
            face.show()
        for camera, eye in zip(cameras, self._eyes, strict=True):
            self._see_labels(eye.node())
            levels = drawn_by(eye, camera.width, camera.height)[::-1].view(np.uint8).reshape(camera.height, -1, 4)
            blue, green, red = (levels[..., channel].astype(np.uint16) for channel in range(3))
            paint = np.where(blue > 128, Surface.WHITE, Surface.YELLOW)
            surfaces = np.where(red > 128, paint, (red + 8) // 16).astype(np.uint8)
            yield Still(pictures[camera.name], surfaces, (green + 256 * blue) * (surfaces == Surface.THING))
            eye.remove_node()
        for face in faces:
            face.hide()

    def _see_labels(self, eye: panda.Camera) -> None:
        plain = (panda.TextureAttrib.make_all_off(), panda.ColorScaleAttrib.make_off())
        eye.set_initial_state(panda.RenderState.make(*plain, 9).compose(_flat(0, priority=1)))
        eye.set_tag_state_key(_TAG)
        eye.set_tag_state(_PAINT, panda.RenderState.make(panda.ColorAttrib.make_vertex(), 2))
        for surface in Surface:
            eye.set_tag_state(surface.name, _flat(16 * surface))
        for number in range(1, len(self.things) + 1):
            eye.set_tag_state(str(number), _flat(16 * Surface.THING, number))
