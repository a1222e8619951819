"""The drivers that need no stack: the expert, and the lane follower that it is compared with."""

from __future__ import annotations

from tridrive.control.controller import Controller
from tridrive.core.records import Complexity, Control, FrameId, Level, Source, Step
from tridrive.sim.expert.advice import advise, follow_lane
from tridrive.sim.world import World


def rule_step(world: World, driver: str, number: int) -> tuple[Step, Control]:
    # Nothing rates these frames; the run folder leaves their level and entropy empty.
    unrated = Complexity(FrameId(world.route.id, number, world.ego.stamp_ns), Level.LOW, 0.0, Source.EXPERT, "forced")
    trajectory = advise(world).trajectory if driver == "expert" else follow_lane(world)
    step = Step(unrated, world.ego, trajectory, Source.EXPERT, "forced" if driver == "expert" else "lane_follower")
    return step, Controller(world.vehicle).control(step)


def rule_control(world: World, driver: str = "expert") -> Control:
    return rule_step(world, driver, 0)[1]
