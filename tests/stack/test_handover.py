"""The real supervisor and controller in the simulator, between a fast planner and the expert."""

import numpy as np
import pytest

from driving import examples, outcome
from tridrive.control.controller import Controller
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.geometry import Box, unit
from tridrive.core.profiles import load_profile
from tridrive.core.records import DetectedObject, Frame, FrameId, Percept, Plan, RouteHint, Source
from tridrive.sim.expert.advice import advise, follow_lane
from tridrive.sim.expert.path import Path
from tridrive.sim.true_scene import TrueScenes
from tridrive.sim.world import World
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.boxes import build_fast


class NearTheHazard:
    gates = Gates()

    def __init__(self, world):
        self.world, self.hazard_m = world, world.course.line.project(world.behaviours[0].actors[0].pose.xy)[0][0]

    def rate(self, _frame):
        return Rating((0, 0, 1) if -50 < self.world.ego_s_m - self.hazard_m < 10 else (1, 0, 0))


class OnceItStands(NearTheHazard):
    stood = False

    def rate(self, frame):
        self.stood |= frame.ego.speed_mps < 0.1 and self.world.ego_s_m > self.hazard_m - 20
        return super().rate(frame) if self.stood else Rating((1, 0, 0))


def unaware(world, frame):
    """It keeps its lane and sees the traffic, but not the hazard."""
    pose, objects = world.ego.pose_odom, []
    for actor in world.actors:
        if actor.category in ("car", "truck") and actor.pose.distance_m(pose) < 70:
            box = Box(actor.pose.seen_from(pose), actor.length_m, actor.width_m)
            objects.append(DetectedObject("car", 1.0, box, tuple(actor.speed_mps * unit(box.centre.yaw_rad))))
    road_m = pose.to_child(Path(world, world.ego, detours=False).line.at(np.arange(2.0, 41.0, 2.0)))
    return Plan(Source.FAST, frame, world.ego, follow_lane(world), objects=tuple(objects), road_m=road_m)


def expert(world, frame):
    advice = advise(world)
    return Plan(Source.DEEP, frame, world.ego, advice.trajectory, advice.decision)


def drive(route, *overrides, watch=lambda _world, _step: None, sees=False, rating=NearTheHazard):
    """If it `sees`, the default fast agent drives, on the true scene."""
    profile = load_profile("cpu", ["sim.traffic=0", *overrides])
    world, arbiter = World(route, profile, 0), Arbiter(profile, lockstep=True, perceives=sees)
    coordinator = Coordinator(profile.routing, rater := rating(world))
    scenes, agent = TrueScenes(world), build_fast(profile)

    def seeing(world, frame):
        arbiter.see(Percept(frame, world.ego, scene := scenes.scene()))
        return agent.plan(Frame(frame, world.ego, (), RouteHint(), (), {}, scene=scene))

    def stack(world):
        frame = FrameId(route.id, 0, world.ego.stamp_ns)
        arbiter.expect(complexity := coordinator.rate(Frame(frame, world.ego, (), RouteHint(), (), {})))
        for source in complexity.asked:
            arbiter.hear((expert if source != Source.FAST else seeing if sees else unaware)(world, frame))
        coordinator.observe(step := arbiter.step(complexity, world.ego))
        watch(world, step)
        return Controller(profile.vehicle).control(step)

    result = outcome(world, stack, until=lambda referee: referee.events or world.ego_s_m > rater.hazard_m + 20)
    return [kind for kind in result.infractions if kind != "min_speed_infractions"] or result.failure or "clean"


@pytest.mark.parametrize("hazard", ["SpilledCargo", "FlaggerStop"])
def test_a_late_answer_still_gets_the_car_past_what_it_fails_alone(hazard):
    route = examples()[hazard]
    assert drive(route, "routing.agent=fast") != "clean"
    assert [drive(route, f"routing.latency_s={latency_s}") for latency_s in (0.5, 2, 5.4)] == ["clean"] * 3


def test_without_keeping_pace_the_car_outruns_a_late_answer():
    assert drive(examples()["SpilledCargo"], "routing.latency_s=5.4", "supervisor.keep_pace=false") != "clean"


@pytest.mark.parametrize("hazard", ["SpilledCargo", "FallenTree"])
def test_guidance_takes_the_car_round_the_unknown_thing_before_which_the_planner_stands(hazard):
    route, steps = examples()[hazard], []
    assert drive(route, sees=True, rating=OnceItStands, watch=lambda _, step: steps.append(step)) == "clean"
    asked = next(step for step in steps if step.complexity.selected == "deep")
    assert (asked.ego.speed_mps < 0.1, "unknown" in asked.fast_reasoning) == (True, True)


@pytest.mark.parametrize(("hazard", "latency_s"), [("OilSpill", 0.5), ("Rockfall", 0.5), ("FloodedLane", 2)])
def test_a_pass_clears_all_of_a_long_thing_although_the_planner_brakes_for_it(hazard, latency_s):
    assert drive(examples()[hazard], f"routing.latency_s={latency_s}", "sim.time_limit_s=45", sees=True) == "clean"
