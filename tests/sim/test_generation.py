from itertools import combinations

import numpy as np
from scipy.spatial import KDTree

from builders import ALL_220, tridrive
from driving import EMPTY
from tridrive.bench2drive.routes import read_routes
from tridrive.sim.generation.splits import SPLIT_TOWNS, shipped_routes
from tridrive.sim.scenarios.catalogue import BENCH2DRIVE_TYPES, LONG_TAIL_TYPES
from tridrive.sim.world import World


def test_the_splits_share_no_town_and_no_long_tail_hazard():
    for one, other in combinations(SPLIT_TOWNS, 2):
        assert not set(SPLIT_TOWNS[one]) & set(SPLIT_TOWNS[other])
        assert not set(LONG_TAIL_TYPES[one]) & set(LONG_TAIL_TYPES[other])
    for split, towns in SPLIT_TOWNS.items():
        usual, tail = (read_routes(shipped_routes(split, long_tail=long_tail)) for long_tail in (False, True))
        assert {route.town for route in usual + tail} == set(towns)
        assert {route.scenarios[0].type for route in usual} <= set(BENCH2DRIVE_TYPES)
        assert {route.scenarios[0].type for route in tail} == set(LONG_TAIL_TYPES[split])
        assert {hazard.action for hazard in LONG_TAIL_TYPES[split].values()} == {"wait", "go_round", "drive_over"}


def test_shipped_routes_keep_clear_of_bench2drives(data):
    published = read_routes(data / ALL_220)
    for split, towns in SPLIT_TOWNS.items():
        places = {
            town: KDTree(np.vstack([one.keypoints_m[:, :2] for one in published if one.town == town])) for town in towns
        }
        for route in (route for tail in (False, True) for route in read_routes(shipped_routes(split, long_tail=tail))):
            assert places[route.town].query(route.keypoints_m[:, :2])[0].min() > 20, route.id


def test_generate_honours_its_flags_and_repeats_itself(tmp_path):
    flags = [
        "--town",
        "Town05",
        "--type",
        "Accident",
        "SignalizedJunctionLeftTurn",
        "--weather",
        "snow",
        "night",
        "--count",
        4,
    ]
    assert "give --avoid" in tridrive("generate", *flags, "--out", tmp_path / "a.xml").stdout
    tridrive("generate", *flags, "--out", tmp_path / "b.xml")
    tridrive("generate", *flags, "--avoid", tmp_path / "a.xml", "--out", tmp_path / "c.xml")
    assert (tmp_path / "a.xml").read_text() == (tmp_path / "b.xml").read_text()
    first, apart = read_routes(tmp_path / "a.xml"), read_routes(tmp_path / "c.xml")
    assert [route.scenarios[0].type for route in first] == ["Accident", "SignalizedJunctionLeftTurn"] * 2
    assert all(route.weather_at(0).snow >= 50 and route.weather_at(0).sun_altitude_angle < 0 for route in first)
    lines = [np.vstack([World(route, EMPTY, 0).course.line.points for route in routes]) for routes in (first, apart)]
    assert KDTree(lines[0]).query(lines[1])[0].min() >= 25
    assert "already exists" in tridrive("generate", "--out", tmp_path / "a.xml", status=2).stderr


def test_a_town_with_no_place_for_a_type_is_refused(tmp_path):
    done = tridrive("generate", "--town", "Town01", "--type", "HighwayExit", "--out", tmp_path / "a.xml", status=2)
    assert "no place for HighwayExit in Town01" in done.stderr
    assert not list(tmp_path.iterdir())
