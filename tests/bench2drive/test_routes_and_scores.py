import json
import random
import re

import pytest

from builders import ALL_220, DEV10
from tridrive.bench2drive.routes import read_routes, route_sets, routes_xml
from tridrive.bench2drive.scoring import Outcome, route_record
from tridrive.core.errors import InputError

ROUTE = """<routes><!-- Straße --><route id="7" town="Town01">
<waypoints><position x="1" y="2" z="0"/><position x="30" y="2"/></waypoints>
<weathers><weather route_percentage="100" fog_density="60"/><weather route_percentage="0" fog_density="20"/></weathers>
</route></routes>"""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ROUTE, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        (re.sub(r"</?\w+|\w+=", lambda name: name[0].title(), ROUTE), "utf-8"),
        (ROUTE.replace("<routes>", '<routes xmlns="urn:routes">'), "utf-8"),
    ],
    ids=["utf-8", "mark", "utf-16", "cp1252", "capitals", "namespace"],
)
def test_a_route_is_read_into_the_right_handed_frame(tmp_path, text, encoding):
    (tmp_path / "r.xml").write_text(text, encoding=encoding)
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


def test_a_record_multiplies_penalties_and_has_the_evaluators_keys(data):
    infractions = {"collisions_vehicle": ["a", "b"], "red_light": ["c"], "outside_route_lanes": ["d"]}
    record = route_record(read_routes(data / DEV10)[0], Outcome(80.0, infractions, 10.0, "TickRuntime", 100, 200), 1.0)
    assert record["scores"]["score_composed"] == pytest.approx(80 * 0.6 * 0.6 * 0.7 * 0.9)
    official = json.loads((data / "bench2drive-results/vl-partial-eval.json").read_text())["_checkpoint"]["records"][0]
    assert record.keys() == official.keys()
    assert all(record[part].keys() == official[part].keys() for part in ("infractions", "scores"))
    assert record["meta"].keys() > official["meta"].keys()


def test_written_routes_read_back_the_same(data, tmp_path):
    routes = read_routes(data / ALL_220)
    (tmp_path / "r.xml").write_text(routes_xml(routes))
    for route, again in zip(routes, read_routes(tmp_path / "r.xml"), strict=True):
        assert again.keypoints_m == pytest.approx(route.keypoints_m, abs=0.051)
        assert (again.id, again.town, again.weathers) == (route.id, route.town, route.weathers)
        assert again.scenarios[0].parameters == route.scenarios[0].parameters


def test_the_named_sets_are_the_published_routes(data):
    sets = route_sets()
    assert set(sets["bench2drive220"]) == {route.id for route in read_routes(data / ALL_220)}
    assert sets["dev10"] == [route.id for route in read_routes(data / DEV10)]
    others = [route_id for route_id in sets["bench2drive220"] if route_id not in sets["dev10"]]
    assert set(sets["tiny38"]) == {*sets["dev10"], *random.Random(0).sample(others, 28)}
    assert len(read_routes(data / ALL_220, ["tiny38"])) == 38
