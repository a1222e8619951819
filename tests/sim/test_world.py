import json
from dataclasses import replace

import numpy as np
import pytest

from builders import DEV10, TIMES_S
from tridrive.bench2drive.routes import Weather, read_routes
from tridrive.control.controller import Controller
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.records import Control, Trajectory
from tridrive.evaluation.closed_loop import demo_routes, expert_step
from tridrive.sim.actors import VEHICLES
from tridrive.sim.course import plan_course
from tridrive.sim.referee import Referee
from tridrive.sim.roads import load_roads
from tridrive.sim.sensors import Sensors
from tridrive.sim.towns import town_file
from tridrive.sim.world import World
from tridrive.training.collect import generated_world

EMPTY = load_profile("cpu", ["sim.traffic=0"])


@pytest.fixture(scope="module")
def demo():
    return read_routes(demo_routes())[0]


def expert(world):
    return expert_step(world, 0)[1]


def blind(world, left_m=0.0):
    """Follows the route at 6 m/s, whatever is in the way."""
    waypoints = world.ego.pose_odom.to_child(world.course.line.at(world.ego_s_m + 6 * TIMES_S, left_m))
    return Control(None, *Controller(world.vehicle).follow(Trajectory(waypoints), world.ego.speed_mps))


def outcome(world, driver):
    referee = Referee(world)
    while not referee.finished:
        world.step(driver(world))
        referee.observe()
    return referee.outcome()


@pytest.mark.parametrize("index", range(6))
def test_the_expert_drives_generated_routes_cleanly(profile, index):
    result = outcome(generated_world("validation", index, profile, seed=1), expert)
    assert (result.completion_percent, result.failure, result.infractions) == (100, "", {})


def test_the_demos_hazards_are_real(demo):
    assert not outcome(World(demo, EMPTY, 0), expert).infractions
    assert "collisions_layout" in outcome(World(demo, EMPTY, 0), blind).infractions


def test_the_pedestrian_is_timed_to_meet_a_driver_who_does_not_brake(demo):
    assert "collisions_pedestrian" in outcome(World(demo, EMPTY, 0), blind).infractions


def test_the_blocked_intersection_is_hit_once_or_waited_out(data):
    (route,) = read_routes(data / DEV10, ["27494"])
    assert len(outcome(World(route, EMPTY, 0), blind).infractions["collisions_vehicle"]) == 1
    waited = outcome(World(route, EMPTY, 0), expert)
    assert (waited.infractions, waited.completion_percent) == ({}, 100)
    assert waited.route_length_m == pytest.approx(87, abs=3)


def test_planned_routes_are_as_long_as_the_evaluator_found_them(data):
    records = json.loads((data / "bench2drive-results/VAD.json").read_text())["_checkpoint"]["records"]
    official_m = {record["route_id"].split("_")[1]: record["meta"]["route_length"] for record in records}
    routes = read_routes(data / "bench2drive-routes/bench2drive220.xml")
    small_towns = [route for route in routes if route.town in ("Town01", "Town04", "Town05") and route.id in official_m]
    assert len(small_towns) > 20
    for route in small_towns:
        course = plan_course(load_roads(town_file(route.town, None)), route.keypoints_m)
        assert course.line.length_m == pytest.approx(official_m[route.id], abs=3), route.id


def test_a_red_light_counts_and_a_green_one_does_not(demo):
    plain = replace(demo, scenarios=())
    assert {"red_light" in outcome(World(plain, EMPTY, seed), blind).infractions for seed in range(12)} == {True, False}


def test_leaving_the_road_and_standing_still_are_scored(demo):
    plain = replace(demo, scenarios=())
    assert outcome(World(plain, EMPTY, 0), lambda world: blind(world, -5.0)).outside_percent > 50
    stood = outcome(World(plain, EMPTY, 0), lambda world: Control(None, 0.0, -1.0))
    assert (stood.failure, stood.duration_s) == ("Agent got blocked", pytest.approx(60.1))


def test_traffic_moves_without_running_into_itself(demo):
    world = World(replace(demo, scenarios=()), load_profile("cpu", ["sim.traffic=14"]), 0)
    starts = {actor: actor.pose.xy for actor in world.actors if actor.kind in VEHICLES}
    for _ in range(400):
        world.step(expert(world))
        boxes = [actor.box for actor in world.actors if actor.kind in VEHICLES]
        assert not any(one.overlaps(other) for index, one in enumerate(boxes) for other in boxes[:index])
    assert np.median([np.linalg.norm(actor.pose.xy - start) for actor, start in starts.items()]) > 20


def test_a_route_off_the_road_or_in_no_town_is_refused(demo):
    with pytest.raises(InputError, match=r"route demo: .*(not on a road|no road)"):
        World(replace(demo, keypoints_m=demo.keypoints_m + 5000), EMPTY, 0)
    with pytest.raises(InputError, match="unknown town 'Town99'"):
        World(replace(demo, town="Town99"), EMPTY, 0)


def pictures(route, seed=0, profile=EMPTY):
    return Sensors(World(route, profile, seed), profile).observe().pictures


def test_a_seed_reproduces_the_pictures(demo, profile):
    first, again, other = (np.stack(list(pictures(demo, seed, profile).values())) for seed in (0, 0, 1))
    assert first.shape == (6, 225, 400, 3)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_weather_shows(demo):
    clear, night, fog = (
        pictures(replace(demo, weathers=((0.0, weather),)))["CAM_FRONT"]
        for weather in (Weather(), Weather(sun_altitude_angle=-30), Weather(fog_density=90))
    )
    assert night.mean() < clear.mean() / 2
    assert fog[100:125].std() < clear[100:125].std() / 1.5


def test_each_camera_draws_an_object_where_its_calibration_says(demo):
    world = World(replace(demo, weathers=((0.0, Weather()),)), EMPTY, 0)
    sensors, cone = Sensors(world, EMPTY), next(actor for actor in world.actors if actor.kind == "cone")
    for index, camera in enumerate(sensors.observe().cameras):
        x, y = camera.ground_point(0.3, 0.95)
        cone.pose = world.ego.pose_odom.moved(x, y)
        u, v, depth, _ = camera.image_from_base() @ [x, y, 0.2, 1]
        red, _, blue = sensors.observe().pictures[camera.name][int(225 * v / depth), int(400 * u / depth)].astype(int)
        assert red > blue + 100, index
