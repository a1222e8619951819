from dataclasses import replace

import numpy as np
import pytest

from driving import EMPTY, demo_route
from tridrive.bench2drive.routes import Weather
from tridrive.core.profiles import load_profile
from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.render.backdrop import lay_over
from tridrive.sim.render.renderer import Renderer
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World

DEMO = demo_route()
TILTED = [
    f"rig.cameras.CAM_FRONT.{change}"
    for change in ("pitch_deg=14", "roll_deg=-9", "centre_px=[700, 520]", "height=1200")
]


def world_in(weather, profile=EMPTY, seed=0):
    return World(replace(DEMO, weathers=((0.0, weather),)), profile, seed)


def front(weather):
    return Sensors(world_in(weather), EMPTY).observe().pictures["CAM_FRONT"].astype(float)


def detail(picture):
    return np.abs(np.diff(picture, axis=1)).mean()


def test_a_seed_reproduces_the_pictures(profile):
    first, other, again = (
        np.stack(list(Sensors(world_in(Weather(precipitation=80), profile, seed), profile).observe().pictures.values()))
        for seed in (0, 1, 0)
    )
    assert first.shape == (6, 225, 400, 3)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_picture_does_not_depend_on_what_was_drawn_before():
    world = world_in(Weather())
    cameras = [camera.resized(*EMPTY.sim.picture_size) for camera in EMPTY.rig.calibration()]

    def drawn(shift_m):
        shift = np.outer([1, 1, 1, 0], [shift_m] * 4)
        renderer = Renderer(world, [replace(one, base_from_optical=one.base_from_optical + shift) for one in cameras])
        return renderer, np.stack(list(renderer.render(world.ego.pose_odom).values()))

    alone = drawn(0.01)[1]
    drawn(0.02)  # lets Panda forget that rig
    _nearly_the_same = drawn(0.01 + 3e-7)
    assert np.array_equal(drawn(0.01)[1], alone)


def test_the_blend_is_the_plain_formula():
    drawn, sky = np.random.default_rng(0).integers(256, size=(2, 40, 50, 4), dtype=np.uint8)
    picture, alpha = np.empty((40, 50, 3), np.uint8), drawn[..., 3:] / 255
    lay_over(drawn.view(np.uint32)[..., 0], sky.view(np.uint32)[..., 0], picture)
    assert np.abs(picture - (drawn * alpha + sky * (1 - alpha))[::-1, :, 2::-1]).max() < 2


def test_weather_shows():
    clear, road = front(Weather()), np.s_[150:, 150:250]
    night, dusk = front(Weather(sun_altitude_angle=-30)), front(Weather(sun_altitude_angle=4))
    assert night.mean() < clear.mean() / 2
    assert night[road].mean() / clear[road].mean() > 2 * night[:60].mean() / clear[:60].mean()  # the headlamps
    assert dusk[..., 0].mean() / dusk[..., 2].mean() > 1.2 * clear[..., 0].mean() / clear[..., 2].mean()
    assert front(Weather(precipitation_deposits=100))[road][..., 2].mean() > 1.05 * clear[road][..., 2].mean()
    assert np.median(front(Weather(wetness=100))[200:]) < 0.95 * np.median(clear[200:])
    assert front(Weather(snow=100))[120:].mean() > 1.2 * clear[120:].mean()
    rain, overcast = front(Weather(precipitation=100)), front(Weather(cloudiness=100))
    assert detail(rain[:50]) > 1.2 * detail(overcast[:50])


def test_fog_veils_every_surface():
    def view(fog_density):
        weather = Weather(cloudiness=100, fog_density=fog_density)
        return np.stack(list(Sensors(world_in(weather), EMPTY).observe().pictures.values()))[:, :130, :, 2].astype(int)

    clear, foggy = view(0), view(100)
    dark = clear < 110
    assert dark.mean() > 0.05
    assert (foggy[dark] > clear[dark] + 10).mean() > 0.99


@pytest.mark.parametrize(("rig", "grade"), [([], 0.0), (["rig=nuscenes"], 0.0), (TILTED, 0.0), ([], 0.12)])
def test_each_camera_draws_an_object_where_its_calibration_says(rig, grade):
    profile = load_profile("cpu", ["sim.traffic=0", *rig])
    world = world_in(Weather(), profile)
    # The demo starts along y, so this tilts the road under the car.
    world.roads = RoadMap(
        replace(lane, points_m=lane.points_m + grade * lane.points_m[:, 1:2] * [0, 0, 1])
        for lane in world.roads.lanes.values()
    )
    sensors, cone = Sensors(world, profile), next(actor for actor in world.actors if actor.kind == "cone")
    for camera in sensors.cameras:
        x, y = camera.ground_point(0.3, 0.95)
        cone.pose = world.ego.pose_odom.moved(x, y)
        u, v, depth, _ = camera.image_from_base() @ [x, y, 0.2, 1]
        red, _, blue = sensors.observe().pictures[camera.name][int(225 * v / depth), int(400 * u / depth)].astype(int)
        assert red > blue + 100, camera.name


def test_every_kind_can_be_seen_and_looks_like_no_other():
    world = world_in(Weather())
    sensors, pictures = Sensors(world, EMPTY), {}
    empty = sensors.observe().pictures["CAM_FRONT"]
    for kind in KINDS:
        world.behaviours[0].actors = [Actor(kind, world.ego.pose_odom.moved(13.0, 0.0, 0.5))]
        pictures[kind] = sensors.observe().pictures["CAM_FRONT"]
        assert (pictures[kind] != empty).any(axis=-1).sum() > 50, kind
    assert len({picture.tobytes() for picture in pictures.values()}) == len(KINDS)


def test_a_light_shows_its_state():
    world = world_in(Weather(sun_altitude_angle=-30))
    sensors, gate = Sensors(world, EMPTY), world.course.gates[0]

    def lit(channel):
        above = sensors.observe().pictures["CAM_FRONT"][:100, 185:215].astype(int)
        return ((above[..., channel] > 200) & (above[..., 1 - channel] < 60)).sum()

    world.lights.frozen[gate.junction] = {gate.approach}
    assert lit(1) > 10 > lit(0)
    world.lights.frozen[gate.junction] = set()
    assert lit(0) > 10 > lit(1)
