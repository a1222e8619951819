"""A host that needs no network, and drives well only if its pose and its route are right."""

from dataclasses import replace

import numpy as np

from builders import TIMES_S
from driving import examples
from tridrive.control.controller import Controller
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.profiles import load_profile
from tridrive.core.records import Complexity, FrameId, Level, Source, Step, Trajectory

SMALL = [
    "sim.traffic=0",
    "sim.time_limit_s=25",
    "sim.picture_size=[48,27]",
    *(f"rig.cameras.{name}.{key}" for name in CAMERA_NAMES for key in ("width=48", "height=27")),
]
CHEAP = [*SMALL, "routing.agent=fast", "fast.planner=constant_velocity", "perception.weights=null"]


def small_profile(*more):
    return load_profile("cpu", [*SMALL, *more])


def turning_route():
    return replace(examples()["NonSignalizedJunctionLeftTurn"], scenarios=())


class ToTheTarget:
    name = "test"

    def __init__(self, profile):
        self._controller, self.seen = Controller(profile.vehicle), []

    def step(self, observation):
        self.seen.append(observation)
        target_m, ego = np.array(observation.route.target_base_m), observation.ego
        trajectory = Trajectory(7.0 * TIMES_S[:, None] * target_m / np.linalg.norm(target_m))
        rated = Complexity(
            FrameId(observation.episode, len(self.seen), ego.stamp_ns), Level.LOW, 0.0, Source.FAST, "low"
        )
        step = Step(rated, ego, trajectory, Source.FAST, "low")
        return step, self._controller.control(step)
