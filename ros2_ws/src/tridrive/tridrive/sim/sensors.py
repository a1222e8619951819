"""What an agent may know of the world: pictures, its own motion and the thinned route."""

from __future__ import annotations

from tridrive.core.errors import TridriveError
from tridrive.core.records import EgoState, Observation
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN
from tridrive.sim.world import World


class Sensors:
    def __init__(self, world: World, profile: Profile) -> None:
        try:
            from tridrive.sim.render.renderer import Renderer
        except ImportError as error:
            raise TridriveError("the embedded simulator needs the panda3d package, installed on x86_64 only") from error
        self._world = world
        width, height = profile.sim.picture_size
        self.cameras = tuple(camera.resized(width, height) for camera in profile.rig.calibration())
        self._renderer = Renderer(world, self.cameras)

    def observe(self, ego: EgoState | None = None) -> Observation:
        """From the ego, or from a pose near it."""
        world = self._world
        ego = ego or world.ego
        hint = world.course.hint(world.ego_s_m, ego.pose_odom)
        return Observation(
            world.route.id, ego, hint, self.cameras, self._renderer.render(ego.pose_odom), SIMULATOR_DOMAIN
        )
