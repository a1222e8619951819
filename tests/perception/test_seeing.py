"""The shipped weights, on the simulator's pictures and on real ones."""

import math
from dataclasses import replace

import numpy as np
import pytest

from driving import demo_route
from tridrive.core.errors import InputError
from tridrive.core.geometry import rotation
from tridrive.core.profiles import load_profile
from tridrive.core.records import View
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.rig import CameraMount
from tridrive.data.pictures import read_picture
from tridrive.perception.looker import Looker
from tridrive.perception.perceiver import Perceiver
from tridrive.perception.windows import cut_windows
from tridrive.sim.actors import Actor
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.frame_sync import FrameSync

CLEAR = ["sim.traffic=0", "sim.picture_size=[640, 360]"]


@pytest.fixture(scope="module")
def perceiver(profile):
    return Perceiver(profile.perception)


def street(*settings, things=(("sedan", 18, 0), ("pedestrian", 13, -3.5))):
    """The start of the demo's route, with things at those places in `base_link`."""
    profile = load_profile("cpu", [*CLEAR, *settings])
    world = World(demo_route(), profile, 0)
    world.behaviours[0].actors = [Actor(kind, world.ego.pose_odom.moved(*place_m), 1) for kind, *place_m in things]
    return Sensors(world, profile).observe()


def scene_from(perceiver, observation):
    return perceiver.see(FrameSync().frame(observation))


def near(scene, kind, x_m, y_m):
    return [
        one
        for one in scene.objects
        if one.kind == kind and one.score >= 0.5 and math.dist(one.box_base.centre.xy, (x_m, y_m)) < 0.15 * x_m
    ]


@pytest.mark.parametrize("rig", ["bench2drive", "fisheye"])
def test_it_finds_a_car_a_person_and_the_lane_through_any_lens(perceiver, rig):
    scene = scene_from(perceiver, street(f"rig={rig}"))
    assert (len(near(scene, "car", 18, 0)), len(near(scene, "pedestrian", 13, -3.5))) == (1, 1)
    assert np.abs(scene.road.centre_m[:6, 1]).max() < 0.6
    assert scene.sight_m.min() > 0


def test_one_grey_camera_is_enough_and_the_scene_says_where_it_is_blind(perceiver):
    seen = street()
    grey = seen.pictures["CAM_FRONT"].mean(axis=-1, keepdims=True).repeat(3, -1).astype(np.uint8)
    scene = scene_from(perceiver, replace(seen, cameras=seen.cameras[:1], pictures={"CAM_FRONT": grey}))
    assert near(scene, "car", 18, 0)
    assert (scene.sight_m[0] > 0, scene.sight_m[9:27].max()) == (True, 0)


@pytest.mark.parametrize("error_deg", [-3, 3])
def test_a_pitch_that_is_some_degrees_off_does_not_move_a_car(perceiver, error_deg):
    seen = street()
    mount = seen.cameras[0].base_from_optical.copy()
    mount[:3, :3] = rotation(0, math.radians(error_deg), 0) @ mount[:3, :3]
    wrong = replace(seen, cameras=(replace(seen.cameras[0], base_from_optical=mount),))
    assert near(scene_from(perceiver, wrong), "car", 18, 0)


def test_the_own_bonnet_is_no_obstacle(perceiver):
    seen = street(things=())
    picture, (rows, columns) = seen.pictures["CAM_FRONT"].copy(), np.indices((360, 640))
    picture[rows > 285 + ((columns - 320) / 50) ** 2] = (150, 20, 25)
    scene = scene_from(perceiver, replace(seen, cameras=seen.cameras[:1], pictures={"CAM_FRONT": picture}))
    assert not [one for one in scene.objects if one.score >= 0.5 and one.box_base.centre.x_m < 15]


def test_a_kind_of_thing_that_it_was_never_taught_is_unknown(perceiver):
    (crate,) = near(scene_from(perceiver, street(things=[("crate", 15, 0)])), "unknown", 15, 0)
    assert 0.4 < crate.box_base.width_m < 2


def test_eight_bits_see_what_torch_sees_on_any_number_of_threads():
    frame = FrameSync().frame(street())
    one, two, exact = (
        Looker(load_profile("cpu", [f"perception.{setting}"]).perception).look(
            frame.views[View.WINDOWS], frame.cameras, 0
        )
        for setting in ("threads=1", "threads=2", "runtime=torch")
    )
    assert one.sightings == two.sightings
    sure = [sighting for sighting in exact.sightings if sighting.score > 0.7]
    assert len(sure) >= 2
    for sighting in sure:
        centre = sighting.box_base.centre
        assert min(centre.distance_m(other.box_base.centre) for other in one.sightings) < 0.6


def test_it_reads_a_red_lamp_in_a_picture_from_carla(profile, data):
    camera = CameraMount(x_m=0, y_m=0, z_m=1.66, yaw_deg=0, fov_deg=90, width=640, height=380).camera("CAM_FRONT")
    rows = (line.split(",") for line in (data / "carla-boxes-lights-people/boxes.csv").read_text().splitlines())
    tall = [row[0] for row in rows if row[1] == "traffic_light_red" and float(row[5]) - float(row[3]) > 25][:8]
    looker, red = Looker(profile.perception), 0
    for name in tall:
        windows = cut_windows({camera.name: read_picture(data / "carla-boxes-lights-people" / name)}, [camera])
        red += any(light.signal == "red" and light.score >= 0.5 for light in looker.look(windows, [camera], 9).lights)
    assert red >= 5


def test_damaged_weights_are_refused_by_name(tmp_path):
    (path := tmp_path / "cut.safetensors").write_bytes((SHIPPED_WEIGHTS / "perception.safetensors").read_bytes()[:-99])
    with pytest.raises(InputError, match=r"cut\.safetensors: damaged"):
        Perceiver(load_profile("cpu", [f"perception.weights={path}"]).perception)
