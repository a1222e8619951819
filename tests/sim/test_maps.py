import json
from dataclasses import replace

import numpy as np
import pytest

from builders import ALL_220
from driving import EMPTY, LARGE_TOWNS, demo_route
from tridrive.bench2drive.routes import read_routes
from tridrive.core import bicycle
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.records import Control, EgoState
from tridrive.sim.maps import cache
from tridrive.sim.maps.roads import Lane, RoadMap
from tridrive.sim.maps.towns import TOWNS
from tridrive.sim.world import World


def test_published_routes_of_every_type_and_town_are_as_long_as_the_evaluator_found_them(data):
    records = json.loads((data / "bench2drive-results/UniAD-Base.json").read_text())["_checkpoint"]["records"]
    official_m = {record["route_id"].split("_")[1]: record["meta"]["route_length"] for record in records}
    routes = [route for route in read_routes(data / ALL_220) if route.id in official_m][::-1]
    routes.sort(key=lambda route: route.town not in LARGE_TOWNS)  # the last of a type wins, and these are slow to crop
    chosen = {
        *{route.scenarios[0].type: route for route in routes}.values(),
        *{route.town: route for route in routes}.values(),
    }
    assert (len({route.scenarios[0].type for route in chosen}), {route.town for route in chosen}) == (44, set(TOWNS))
    cache.prepare_maps(list(chosen), None)
    for route in chosen:
        course = World(route, EMPTY, 0).course
        # CARLA's lane changes are steps, and ours are curves.
        slack_m = 3 + 2 * len(course.lane_changes)
        assert course.line.length_m == pytest.approx(official_m[route.id], abs=slack_m), route.id


def test_a_cached_map_needs_no_town_and_a_damaged_one_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path)
    first = cache.route_map(demo_route(), None)
    (path,) = (tmp_path / "maps").iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(cache, "Town", None)
        assert np.array_equal(cache.route_map(demo_route(), None).points_m, first.points_m)
    path.write_bytes(path.read_bytes()[:2000])
    assert np.array_equal(cache.route_map(demo_route(), None).points_m, first.points_m)


def lane(number, start_m, end_m, successors=(), **more):
    points_m = np.linspace(start_m, end_m, 41)
    yaw_rad = np.arctan2(end_m[1] - start_m[1], end_m[0] - start_m[0])
    fields = {"junction": None, "signal": None, **more}
    return Lane(
        (number, 0, -1), points_m, np.full(41, yaw_rad), 3.5, successors=[(n, 0, -1) for n in successors], **fields
    )


def test_things_stand_on_the_slope_and_a_bridge_is_left_out():
    hill, bridge = lane(1, (0, 0, 0), (40, 0, 4)), lane(2, (20, -20, 9), (20, 20, 9))
    roads = RoadMap([hill, bridge]).near(hill.points_m, 50.0)
    heights_m, climbs_rad = roads.stance([Pose(20.3, 1.0, 0.0), Pose(10.0, 0.0, np.pi)])
    assert list(roads.lanes) == [hill.key]
    assert heights_m == pytest.approx([2.03, 1.0])
    assert climbs_rad == pytest.approx([np.arctan(0.1), -np.arctan(0.1)])


def test_a_slope_takes_from_the_engine():
    def speed_mps(acceleration, climb_rad):
        return bicycle.advance(
            EgoState(0, Pose(), 5.0), Control(None, 0.0, acceleration), EMPTY.vehicle, 1.0, climb_rad
        ).speed_mps

    assert speed_mps(3.0, 0.1) == pytest.approx(8.0 - 9.81 * np.sin(0.1))
    assert speed_mps(1.0, 0.1) == speed_mps(1.0, 0.0) == 6.0


def test_a_signal_holds_for_every_way_on_from_its_lane():
    ways = [lane(2, (41, 0, 0), (81, 0, 0), junction=7, signal="light"), lane(3, (41, 0, 0), (41, 40, 0), junction=7)]
    assert RoadMap([lane(1, (0, 0, 0), (40, 0, 0), (2, 3)), *ways]).lanes[3, 0, -1].signal == "light"


def test_a_route_off_the_road_or_in_no_town_is_refused():
    demo = demo_route()
    with pytest.raises(InputError, match=r"route demo: .*(not on a road|no road)"):
        World(replace(demo, keypoints_m=demo.keypoints_m + 5000), EMPTY, 0)
    with pytest.raises(InputError, match="unknown town 'Town99'"):
        World(replace(demo, town="Town99"), EMPTY, 0)
