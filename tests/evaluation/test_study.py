import importlib
import math
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

STUDY = Path(__file__).parents[2] / "benchmarks/study"


@pytest.fixture
def study(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    yield SimpleNamespace(**{name: importlib.import_module(name) for name in ("arms", "ledger", "processors")})
    for path in STUDY.glob("[a-z]*.py"):
        sys.modules.pop(path.stem, None)


def row(processor, route="a", score=100.0, deep_calls=2, **seconds):
    record = {"status": "Completed", "scores": {"score_composed": score}, "infractions": {}}
    cost = {"processor": processor, "calls": {"fast": 100, "deep": deep_calls}, "seconds": seconds}
    return {"arm": "routed", "route": route, "record": record, **cost}


def test_a_repeat_on_another_processor_is_kept_but_does_not_change_the_score(study, tmp_path):
    ledger, routes = study.ledger.Ledger(tmp_path), [SimpleNamespace(id="a")]
    ledger.add(first := row("slow", score=40.0))
    with (tmp_path / "routed.jsonl").open("a") as file:
        file.write('\n{"arm":"routed","rou')
    ledger.add(second := row("quick"))
    for one in (ledger, study.ledger.Ledger(tmp_path)):
        assert one.rows("routed", routes) == [first]
        assert one.repeats("routed", routes) == [first, second]
        assert one.usual_processor("routed") == "slow"


def test_the_baseline_is_taken_from_the_processor_of_the_arm_that_it_is_compared_with(study, tmp_path):
    ledger, routes = study.ledger.Ledger(tmp_path), [SimpleNamespace(id=name) for name in "abcd"]
    fast = {(name, on): {**row(on, name), "arm": "fast only"} for name in "abc" for on in ("slow", "quick")}
    for one in (*fast.values(), row("quick", "a"), row("slow", "a"), row("a third", "b"), row("quick", "d")):
        ledger.add(one)
    assert ledger.rows_beside("fast only", "routed", routes) == [
        fast["a", "quick"],
        fast["b", "slow"],
        fast["c", "slow"],
    ]


def test_routes_that_the_processor_alone_decides_are_counted(study):
    failed = {**row("quick", "a"), "record": {"status": "Failed - Agent got blocked", "infractions": {}}}
    drives = [row("slow", "a"), failed, row("slow", "b"), row("quick", "b"), row("slow", "c")]
    assert list(study.processors.disagreements(drives)) == [
        "Of 2 routes that 'routed' drove on more than one processor, 1 succeed on one and fail on another.\n"
    ]
    assert not list(study.processors.disagreements(drives[2::2]))


def test_an_arm_is_tabled_only_under_sets_that_it_drives_whole(study):
    arms = study.arms

    def tabled(routes):
        return {arm.name for arm in arms.ARMS if arm.covers(routes)}

    assert tabled(arms.ALL) == {arms.FAST, arms.ROUTED}
    assert tabled(arms.TINY38) == {arms.FAST, arms.ROUTED, arms.SLOW_ROUTED, arms.ALWAYS_DEEP}
    assert [name.startswith("blocking") for name in tabled(arms.DEV10)] == [True] * 6


def test_every_comparison_is_between_arms_that_drive_its_routes(study):
    by_name = {arm.name: arm for arm in study.arms.ARMS}
    pairs = [pair for pairs in study.arms.COMPARISONS.values() for pair in pairs]
    assert [pair for pair in pairs if not all(by_name[name].covers(pair[0]) for name in pair[1:])] == []
    assert {name for pair in pairs for name in pair[1:]} >= {name for name in by_name if "blocking" not in name}


def test_seconds_are_scaled_by_what_a_call_of_each_box_costs_on_shared_routes(study):
    repeats = [
        row("quick", deep_calls=2, fast=1.0, deep=2.0),
        row("slow", deep_calls=4, fast=2.0, deep=16.0),
        row("slow", route="only here", fast=99.0, deep=99.0),
    ]
    scale = study.processors.Scale("quick", repeats)
    assert scale.seconds(row("quick", fast=10.0, deep=8.0)) == 18.0
    assert scale.seconds(row("slow", fast=10.0, deep=8.0)) == pytest.approx(10 / 2 + 8 / 4)
    assert math.isnan(scale.seconds(row("never compared", fast=10.0)))
