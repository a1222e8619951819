import numpy as np
import pytest

from driving import EMPTY, demo_route, examples
from tridrive.control.controller import Controller
from tridrive.core.geometry import Pose
from tridrive.core.records import Control
from tridrive.planning.planner import Planner
from tridrive.sim.actors import Actor
from tridrive.sim.noisy_scene import NoisyScenes, hidden
from tridrive.sim.referee import Referee
from tridrive.sim.true_scene import TrueScenes
from tridrive.sim.world import World


def test_the_exact_scene_has_the_lane_the_junction_and_its_light():
    world = World(examples()["VanillaSignalizedTurnEncounterRedLight"], EMPTY, 0)
    scene, gate = TrueScenes(world).scene(), world.course.gates[0]
    assert scene.road.centre_m[0] == pytest.approx([0, 0], abs=0.05)
    assert scene.road.junction_m == pytest.approx((gate.entry_m - world.ego_s_m, gate.exit_m - world.ego_s_m))
    assert (scene.stop_line.signal, scene.stop_line.along_m) == (world.light(gate), scene.road.junction_m[0])


def test_noisy_scenes_err_but_repeat_with_the_seed():
    first, again, exact = (
        kind(World(demo_route(), EMPTY, 0)).scene().road for kind in (NoisyScenes, NoisyScenes, TrueScenes)
    )
    assert np.array_equal(first.centre_m, again.centre_m)
    assert 0.05 < np.abs(first.centre_m - exact.centre_m).max() < 5.0


def test_a_lorry_hides_a_car_and_a_cone_does_not():
    places = [("lorry", 10, 0), ("sedan", 25, 0), ("cone", -5, 0), ("sedan", -25, 0)]
    actors = [Actor(kind, Pose(x_m, y_m)) for kind, x_m, y_m in places]
    assert hidden(actors, [actor.box for actor in actors]).tolist() == [False, True, False, False]


@pytest.mark.parametrize("kind", [TrueScenes, NoisyScenes])
def test_the_planner_gets_through_road_works(kind):
    world = World(demo_route(), EMPTY, 0)
    scenes, referee, planner, controller = (
        kind(world),
        Referee(world),
        Planner(world.vehicle),
        Controller(world.vehicle),
    )
    while not referee.finished:
        trajectory = planner.plan(scenes.scene(), world.ego, world.hint(world.ego), 8.0).trajectory
        world.step(Control(None, *controller.follow(trajectory, world.ego.speed_mps)))
        referee.observe()
    outcome = referee.outcome()
    assert outcome.completion_percent == 100
    assert not any(outcome.faults.values())
