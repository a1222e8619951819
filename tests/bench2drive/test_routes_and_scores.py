import json

import pytest

from builders import DEV10
from tridrive.bench2drive.routes import read_routes
from tridrive.bench2drive.scoring import Outcome, route_record, totals
from tridrive.core.errors import InputError

ROUTE = """<routes><!-- Straße --><route id="7" town="Town01">
<waypoints><position x="1" y="2" z="0"/><position x="30" y="2"/></waypoints>
<weathers><weather route_percentage="100" fog_density="60"/><weather route_percentage="0" fog_density="20"/></weathers>
</route></routes>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_route_is_read_into_the_right_handed_frame(tmp_path, encoding):
    (tmp_path / "r.xml").write_text(ROUTE, encoding=encoding)
    (route,) = read_routes(tmp_path / "r.xml")
    assert route.keypoints_m.tolist() == [[1, -2, 0], [30, -2, 0]]
    assert route.weather_at(25).fog_density == 30


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('x="30"', 'x="3,0"', "route 7: <position> needs a number for 'x'"),
        ('x="30"', 'x="nan"', "needs a number"),
        (' town="Town01"', "", "no 'town'"),
        ('id="7"', 'id="../7"', "id must be"),
        ('<position x="30" y="2"/>', "", "at least two"),
        ("</routes>", "", "not valid XML"),
        ("<routes>", '<!DOCTYPE r [<!ENTITY a "b">]><routes>', "entities"),
    ],
)
def test_a_bad_route_is_named(tmp_path, old, new, message):
    (tmp_path / "r.xml").write_text(ROUTE.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=f"r.xml.*{message}"):
        read_routes(tmp_path / "r.xml")


def test_all_published_routes_are_read(data):
    routes = read_routes(data / "bench2drive-routes/bench2drive220.xml")
    assert (len(routes), len({route.scenarios[0].type for route in routes})) == (220, 44)


@pytest.mark.parametrize(("name", "score", "success"), [("VAD", 42.35, 15.0), ("UniAD-Base", 45.81, 16.36)])
def test_totals_reproduce_the_published_ones(data, name, score, success):
    records = json.loads((data / f"bench2drive-results/{name}.json").read_text())["_checkpoint"]["records"]
    over_220 = {key: value * len(records) / 220 for key, value in totals(records).items()}
    assert (over_220["driving_score"], over_220["success_rate"]) == pytest.approx((score, success), abs=0.005)


def test_a_record_multiplies_penalties_and_has_the_evaluators_keys(data):
    infractions = {"collisions_vehicle": ["a", "b"], "red_light": ["c"], "outside_route_lanes": ["d"]}
    record = route_record(read_routes(data / DEV10)[0], Outcome(80.0, infractions, 10.0, "TickRuntime", 100, 200), 1.0)
    assert record["scores"]["score_composed"] == pytest.approx(80 * 0.6 * 0.6 * 0.7 * 0.9)
    official = json.loads((data / "bench2drive-results/vl-partial-eval.json").read_text())["_checkpoint"]["records"][0]
    assert record.keys() == official.keys()
    assert all(record[part].keys() == official[part].keys() for part in ("infractions", "scores", "meta"))
