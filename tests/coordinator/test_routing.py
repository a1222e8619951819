import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import car_at, ego_at, frame_of, plan_of, straight
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.errors import InputError
from tridrive.core.faults import Fault
from tridrive.core.profiles import load_profile
from tridrive.core.records import Frame, RouteHint, Source, Step, View

LOW, MEDIUM, HIGH = Rating((1, 0, 0), 0.0), Rating((0, 1, 0), 0.0), Rating((0, 0, 1), 0.0)
UNSURE, NAN = Rating((0.4, 0.3, 0.3), 0.0), Rating((math.nan,) * 3, 0.0)
RISKY, FOREIGN = Rating((1, 0, 0), 0.9), Rating((1, 0, 0), 0.0, novelty=1.5)
ROUTING = load_profile(
    "cpu", ["routing.signal=level", "routing.budget=null", "routing.burst=4", "routing.dwell_s=1"]
).routing


class Scripted:
    view, gates = View.FULL, Gates(entropy=0.8, confidence=0.55, risk=0.5, hazard=(0.5, 0.8))

    def __init__(self, ratings):
        self.ratings, self.calls = ratings, 0

    def rate(self, frame):
        self.calls += 1
        return self.ratings[frame.id.number]


def route(ratings, rater=None, interval_s=0.0, situation="obstacle", **settings):
    """At 10 Hz, with slow agents that answer at once."""
    coordinator = Coordinator(ROUTING.model_copy(update=settings), rater or Scripted(ratings), interval_s)
    for tick in range(len(ratings)):
        ego = ego_at(tick / 10)
        yield (rated := coordinator.rate(Frame(frame_of(ego), ego, (), RouteHint(), (), {})))
        answers = tuple(plan_of(agent, ego, straight(), situation=situation) for agent in rated.asked)
        coordinator.observe(Step(rated, ego, straight(), Source.FAST, "", answers=answers))


def calls(rated):
    return [one for one in rated if one.asked[1:]]


@pytest.mark.parametrize(
    ("rating", "settings", "choice"),
    [
        (LOW, {}, "fast low_complexity"),
        (MEDIUM, {}, "smart medium_complexity"),
        (HIGH, {}, "deep high_complexity"),
        (UNSURE, {}, "deep uncertain"),
        (NAN, {}, "deep uncertain"),
        (Rating((0.5, 0.5, 0), 0.0), {}, "deep uncertain"),
        (UNSURE, {"fallback": False}, "fast low_complexity"),
        (FOREIGN, {}, "deep unfamiliar"),
        (FOREIGN, {"signal": "risk"}, "deep unfamiliar"),
        (RISKY, {}, "fast low_complexity"),
        (RISKY, {"signal": "risk"}, "deep high_risk"),
        (RISKY, {"signal": "both"}, "deep high_risk"),
        (HIGH, {"signal": "risk"}, "fast low_risk"),
        (MEDIUM, {"signal": "both"}, "smart medium_complexity"),
        (replace(HIGH, hazard=0.1), {"signal": "hazard"}, "fast no_hazard"),
        (replace(LOW, hazard=0.6), {"signal": "hazard"}, "smart possible_hazard"),
        (replace(LOW, hazard=0.9), {"signal": "hazard"}, "deep hazard"),
        (replace(LOW, hazard=math.nan), {"signal": "hazard"}, "deep hazard"),
        (replace(LOW, hazard=0.9), {"signal": "level"}, "fast low_complexity"),
        (MEDIUM, {"signal": "hazard"}, "smart medium_complexity"),
        (HIGH, {"budget": 0.0}, "fast over_budget"),
        (LOW, {"budget": 0.0, "agent": "deep"}, "deep forced"),
    ],
)
def test_each_choice_has_its_reason_and_the_level_is_always_published(rating, settings, choice):
    (rated,) = route([rating], **settings)
    assert f"{rated.selected} {rated.reason}" == choice
    assert (rated.level, rated.risk, rated.novelty) == (rating.level, rating.risk, rating.novelty)
    assert rated.selected in rated.asked


def test_the_blocking_schedule_is_algorithm_1_alone():
    ratings = [HIGH, LOW, RISKY, FOREIGN, MEDIUM, UNSURE]
    rated = route(ratings, schedule="blocking", blocking_rate_hz=10, signal="both", budget=0.0, dwell_s=9)
    assert [one.asked for one in rated] == [("deep",), ("fast",), ("fast",), ("fast",), ("smart",), ("deep",)]


@pytest.mark.parametrize(("rate_hz", "every"), [(0.5, 20), (1, 10), (2, 5), (10, 1), (20, 1)])
def test_the_blocking_schedule_keeps_its_rate(rate_hz, every):
    rated = route([LOW] * 61, schedule="blocking", blocking_rate_hz=rate_hz)
    assert [one.frame.number for one in rated if one.asked] == list(range(0, 61, every))


def test_it_escalates_at_once_and_steps_down_after_the_dwell_time():
    rated = list(route([LOW, HIGH, MEDIUM, MEDIUM, LOW, LOW, LOW, HIGH], dwell_s=0.3))
    assert [one.selected for one in rated] == ["fast", "deep", "deep", "deep", "smart", "smart", "fast", "deep"]
    assert [one.reason == "dwell" for one in rated] == [False, False, True, True, True, True, False, False]


@given(st.lists(st.sampled_from([LOW, MEDIUM, HIGH, UNSURE, RISKY]), max_size=80), st.floats(0, 200), st.integers(1, 5))
def test_no_stretch_has_more_calls_than_the_bucket_allows(ratings, budget, burst):
    made = calls(route(ratings, budget=budget, burst=burst, request_interval_s=0, signal="both"))
    times_s = [one.frame.number / 10 for one in made]
    for first, since_s in enumerate(times_s):
        assert all(
            count <= burst + budget / 60 * (then_s - since_s) + 1e-6 for count, then_s in enumerate(times_s[first:], 1)
        )


def test_the_budget_is_spent_and_on_the_hardest_frames():
    """Three seconds in twenty are high. A plain bucket would be empty when they come."""
    ratings = ([MEDIUM] * 170 + [HIGH] * 30) * 15
    made = Counter(one.level for one in calls(route(ratings, budget=4.0, dwell_s=0)))
    assert made["high"] >= 15
    assert 20 <= made.total() <= 24


def test_an_even_drive_still_uses_its_budget():
    assert len(calls(route([MEDIUM] * 3000, budget=4.0))) == pytest.approx(22, abs=1)


def test_a_rating_holds_for_its_interval():
    rater = Scripted(ratings := [LOW] * 5 + [HIGH] * 15)
    levels = [one.level for one in route(ratings, rater, interval_s=1.0)]
    assert (rater.calls, np.argmax(np.array(levels, dtype=object) == "high")) == (2, 10)


@pytest.mark.parametrize(
    ("fault", "seen_at", "asks_again"),
    [
        (Fault("deep_agent", "starting"), 1, True),
        (Fault("deep_agent", "dead"), 1, True),
        (Fault("deep_agent", "dead"), 0, False),
        (Fault("deep_agent", "slow"), 1, False),
        (Fault("smart_agent", "dead"), 1, False),
    ],
)
def test_a_request_is_lost_when_its_agent_s_node_has_been_away_since(fault, seen_at, asks_again):
    routing = ROUTING.model_copy(update={"request_interval_s": 0})
    coordinator, egos = Coordinator(routing, Scripted([LOW] + [HIGH] * 20)), [ego_at(tick / 10) for tick in range(21)]
    frames = [Frame(frame_of(ego), ego, (), RouteHint(), (), {}) for ego in egos]
    rated = [coordinator.rate(frame) for frame in frames[:2]]
    assert rated[1].asked == ("fast", "deep")
    coordinator.observe(Step(rated[seen_at], egos[seen_at], straight(), Source.FAST, "", faults=(fault,)))
    assert len(calls(map(coordinator.rate, frames[2:]))) == asks_again


def test_routing_by_risk_needs_a_risk():
    rater = Scripted([LOW])
    rater.gates = Gates()
    with pytest.raises(InputError, match=r"routing\.signal: risk needs a risk"):
        list(route([LOW], rater, signal="risk"))


@pytest.mark.parametrize(
    ("rating", "settings", "count"),
    [
        (replace(LOW, hazard=0.9), {}, 10),
        (replace(LOW, hazard=0.9), {"situation": "clear"}, 5),
        (replace(FOREIGN, hazard=0.1), {}, 4),
        (replace(LOW, hazard=0.9), {"agent": "deep"}, 4),
    ],
)
def test_only_a_hazard_is_asked_about_every_second(rating, settings, count):
    assert len(calls(route([rating] * 100, signal="hazard", **settings))) == count


def test_a_hazard_stays_one_while_it_is_still_possible():
    rated = list(
        route([replace(LOW, hazard=one) for one in [0.9] * 5 + [0.6] * 6 + [0.0] * 6], signal="hazard", dwell_s=2)
    )
    assert [(rated[tick].selected, rated[tick].reason) for tick in (10, 16)] == [("deep", "hazard"), ("deep", "dwell")]


def reasons(ratings, objects=()):
    coordinator = Coordinator(ROUTING.model_copy(update={"signal": "hazard", "dwell_s": 0}), Scripted(ratings))
    found = []
    for tick in range(len(ratings)):
        ego = ego_at(tick / 10)
        found.append(coordinator.rate(Frame(frame_of(ego), ego, (), RouteHint(), (), {})).reason)
        coordinator.hear(plan_of("fast", ego, straight(), objects=tuple(objects) if tick == 0 else ()))
    return found


def test_a_hazard_must_last_for_a_few_frames():
    clear, alarm = replace(LOW, hazard=0.0), replace(LOW, hazard=0.99)
    assert set(reasons([clear] * 5 + [alarm] * 2 + [clear] * 5)) == {"no_hazard"}
    assert reasons([clear] * 5 + [alarm] * 5)[-3:] == ["possible_hazard", "possible_hazard", "hazard"]


@pytest.mark.parametrize(
    ("kind", "lefts_m", "known"),
    [("cone", (0, 1), True), ("cone", (0,), False), ("cone", (8, 9), False), ("car", (0, 3), False)],
)
def test_a_work_zone_that_the_fast_agent_sees_is_left_to_it(kind, lefts_m, known):
    found = reasons([replace(LOW, hazard=0.9)] * 45, [replace(car_at(20.0, left_m), kind=kind) for left_m in lefts_m])
    assert (found[39], found[41]) == ("known_hazard" if known else "hazard", "hazard")


def test_by_hazard_only_lasting_novelty_falls_back():
    familiar, foreign = replace(LOW, hazard=0.0), replace(FOREIGN, hazard=0.0)
    assert reasons([foreign])[0] == "unfamiliar"
    assert reasons([familiar] + [foreign] * 102)[99::2] == ["no_hazard", "unfamiliar"]
