"""Six cameras on the ego, drawn one above another into a single buffer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from panda3d import core as panda
from PIL import Image

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Pose
from tridrive.sim.actors import Actor
from tridrive.sim.render.atmosphere import DEPTH_RANGE_M, sky_colour, weathered
from tridrive.sim.render.mesh import Mesh
from tridrive.sim.render.scenery import LAMPS, Scenery
from tridrive.sim.render.shapes import actor_mesh
from tridrive.sim.world import World

NEAR_M = 0.8
TILE_M = 36.0


@lru_cache(maxsize=1)
def _canvas(width: int, height: int) -> tuple[Any, Any, Any]:
    """The engine, its buffer, and the texture that receives each picture."""
    panda.load_prc_file_data("", "notify-level error")
    pipe = panda.GraphicsPipeSelection.get_global_ptr().make_pipe("TinyOffscreenGraphicsPipe", "p3tinydisplay")
    engine = panda.GraphicsEngine(pipe)
    properties = panda.FrameBufferProperties()
    properties.set_rgba_bits(8, 8, 8, 8)
    properties.set_depth_bits(16)
    size = panda.WindowProperties(size=(width, height))
    buffer = engine.make_output(pipe, "cameras", 0, properties, size, panda.GraphicsPipe.BF_refuse_window)
    buffer.set_clear_color_active(True)
    buffer.set_clear_depth_active(True)
    texture = panda.Texture()
    buffer.add_render_texture(texture, panda.GraphicsOutput.RTM_copy_ram)
    return engine, buffer, texture


def _write_depth_to_alpha(scene: panda.NodePath) -> None:
    """The software renderer returns no depth, so a white texture carries it, addressed by distance."""
    ramp = np.full((2, 256, 4), 255, np.uint8)
    ramp[..., 3] = np.arange(256)
    texture = panda.Texture()
    texture.setup_2d_texture(256, 2, panda.Texture.T_unsigned_byte, panda.Texture.F_rgba)
    texture.set_ram_image(ramp.tobytes())
    texture.set_wrap_u(panda.Texture.WM_clamp)
    distance_to_u = panda.Mat4(0, 0, 0, 0, 1 / DEPTH_RANGE_M, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1)
    stage = panda.TextureStage.get_default()
    scene.set_texture(texture)
    scene.set_tex_gen(stage, panda.TexGenAttrib.M_eye_position)
    scene.set_tex_transform(stage, panda.TransformState.make_mat(distance_to_u))


def _place(node: panda.NodePath, pose: Pose) -> None:
    node.set_pos_hpr(pose.x_m, pose.y_m, 0, np.degrees(pose.yaw_rad), 0, 0)


class Renderer:
    def __init__(self, world: World, cameras: Sequence[Camera]) -> None:
        """All cameras have one picture size."""
        self._world, self._cameras = world, cameras
        self._scene = panda.NodePath("scene")
        self._scene.set_attrib(panda.ColorAttrib.make_vertex())
        _write_depth_to_alpha(self._scene)
        scenery = Scenery(world)
        for order, layer in enumerate(scenery.flat_layers):
            node = layer.node(TILE_M)
            node.reparent_to(self._scene)
            node.set_bin("background", order)
            node.set_depth_test(False)
            node.set_depth_write(False)
        scenery.solids.node(TILE_M).reparent_to(self._scene)
        self._lamps = []
        for signal in scenery.signals:
            for state, (z_m, colour) in LAMPS.items():
                mesh = Mesh()
                mesh.disc(signal.facing, 0.42, z_m, colour)
                self._lamps.append((signal, state, self._attached(mesh)))
        self._actors: dict[Actor, panda.NodePath] = {}
        self._ego = self._scene.attach_new_node("ego")
        self._eyes = [self._mounted(camera) for camera in cameras]

    def render(self, base_link: Pose) -> dict[str, Picture]:
        self._follow_world()
        _place(self._ego, base_link)
        width, height, count = self._cameras[0].width, self._cameras[0].height, len(self._cameras)
        engine, buffer, texture = _canvas(width, height * count)
        buffer.remove_all_display_regions()
        for index, eye in enumerate(self._eyes):
            buffer.make_display_region(0, 1, 1 - (index + 1) / count, 1 - index / count).set_camera(eye)
        weather = self._world.weather
        buffer.set_clear_color((*(channel / 255 for channel in sky_colour(weather)), 1))
        engine.render_frame()
        raw = Image.frombuffer("RGBA", (width, height * count), texture.get_ram_image(), "raw", "BGRA", 0, -1)
        rng = np.random.default_rng([self._world.seed, self._world.ego.stamp_ns])
        pictures = np.asarray(weathered(raw, weather, rng)).reshape(count, height, width, 3)
        return {camera.name: picture for camera, picture in zip(self._cameras, pictures, strict=True)}

    def _attached(self, mesh: Mesh) -> panda.NodePath:
        node = mesh.node()
        node.reparent_to(self._scene)
        return node

    def _mounted(self, camera: Camera) -> panda.NodePath:
        lens = panda.PerspectiveLens()
        lens.set_film_size(camera.width, camera.height)
        lens.set_fov(*np.degrees(2 * np.arctan([camera.width, camera.height] / (2 * np.diag(camera.intrinsics)[:2]))))
        lens.set_near_far(NEAR_M, DEPTH_RANGE_M * 0.99)
        eye = self._ego.attach_new_node(panda.Camera(camera.name, lens))
        # Panda's cameras look along y with z up, and its matrices act on row vectors.
        right, down, forward, origin = camera.base_from_optical.T
        eye.set_mat(panda.Mat4(*right, *forward, *-down, *origin))
        return eye

    def _follow_world(self) -> None:
        world = self._world
        present = world.actors
        for actor in self._actors.keys() - present:
            self._actors.pop(actor).remove_node()
        for actor in present:
            if actor not in self._actors:
                self._actors[actor] = self._attached(actor_mesh(actor.kind, actor.look))
            _place(self._actors[actor], actor.pose)
        for signal, state, lamp in self._lamps:
            if world.lights.state(signal.junction, signal.approach, world.time_s) == state:
                lamp.show()
            else:
                lamp.hide()
