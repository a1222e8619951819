"""What an agent may know of the world: pictures, its own motion and the thinned route."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from tridrive.core.camera import Camera
from tridrive.core.errors import TridriveError
from tridrive.core.lens import Lens
from tridrive.core.records import EgoState, Observation
from tridrive.core.reprojection import Reprojector
from tridrive.core.rig import Rig
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN
from tridrive.sim.world import World

OVERSAMPLING, MAX_DRAWN_RAD = 3, math.radians(70)


@lru_cache(maxsize=1)
def _optics(rig_json: str, width: int, height: int) -> tuple[list[Camera], Reprojector]:
    """The renderer has only pinholes. For other lenses: larger pinholes to draw, and the way from those to them."""
    cameras, drawn = [camera.resized(width, height) for camera in Rig.model_validate_json(rig_json).calibration()], []
    for camera in cameras if not all(camera.lens.is_pinhole for camera in cameras) else ():
        rays = (
            camera.rays(np.array([[0, 0], [1, 0], [0, 1], [1, 1], [0.5, 0], [0, 0.5]]))
            @ camera.base_from_optical[:3, :3]
        )
        reach = np.tan(np.fmin(np.arctan2(np.abs(rays[:, :2]), rays[:, 2:]), MAX_DRAWN_RAD).max(axis=0))
        intrinsics = np.array([[0.5 / reach[0], 0, 0.5], [0, 0.5 / reach[1], 0.5], [0, 0, 1]])
        wide = replace(camera, width=1, height=1, intrinsics=intrinsics, lens=Lens())
        drawn.append(wide.resized(OVERSAMPLING * width, OVERSAMPLING * height))
    return drawn, Reprojector(cameras)


class Sensors:
    def __init__(self, world: World, profile: Profile) -> None:
        try:
            from tridrive.sim.render.renderer import Renderer
        except ImportError as error:
            raise TridriveError("the embedded simulator needs the panda3d package, installed on x86_64 only") from error
        self._world = world
        width, height = profile.sim.picture_size
        self.cameras = tuple(camera.resized(width, height) for camera in profile.rig.calibration())
        self._drawn, self._through_lenses = _optics(profile.rig.model_dump_json(), width, height)
        self._renderer = Renderer(world, self._drawn or self.cameras, hide_actors=profile.sim.hide_actors)

    def observe(self, ego: EgoState | None = None) -> Observation:
        """From the ego, or from a pose near it."""
        world = self._world
        ego = ego or world.ego
        pictures = self._renderer.render(ego.pose_odom)
        if self._drawn:
            pictures = self._through_lenses(pictures, self._drawn)
        return Observation(world.route.id, ego, world.hint(ego), self.cameras, pictures, SIMULATOR_DOMAIN)
