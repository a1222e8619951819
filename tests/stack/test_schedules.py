"""The real coordinator, arbiter, supervisor and controller, around scripted networks."""

import pytest

from builders import OBEYING, ego_at, observation_at, plan_of, rated, straight
from tridrive.coordinator.coordinator import Coordinator
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.profiles import load_profile
from tridrive.core.records import AGENTS, Plan, Source, View
from tridrive.report.summary import Tally
from tridrive.stack.arbiter import Arbiter
from tridrive.stack.frame_sync import RING_FRAMES, FrameSync
from tridrive.stack.host import LocalHost

LOW, MEDIUM, HIGH, UNSURE = [1, 0, 0], [0, 1, 0], [0, 0, 1], [0.4, 0.3, 0.3]


class Scripted:
    gates = Gates(entropy=0.8)

    def __init__(self, ratings):
        self._ratings = ratings

    def rate(self, frame):
        rating = self._ratings[frame.id.number]
        return rating if isinstance(rating, Rating) else Rating(rating)


class Cruiser:
    def __init__(self, source, broken):
        self.source, self.broken = source, broken
        self.view = View.FAST if source == "fast" else View.FULL

    def plan(self, frame):
        assert self.view in frame.views
        if self.broken:
            raise MemoryError("out of memory")
        return Plan(self.source, frame.id, frame.ego, straight())


def host_for(ratings, *overrides, broken=None):
    profile = load_profile("cpu", [OBEYING, *overrides])
    agents = {source: Cruiser(source, source == broken) for source in AGENTS}
    return LocalHost(profile, Coordinator(profile.routing, Scripted(ratings)), agents)


def run(ratings, *overrides, **options):
    host = host_for(ratings, *overrides, **options)
    return [host.step(observation_at(tick / 10))[0] for tick in range(len(ratings))]


def test_realtime_releases_a_slow_answer_after_the_latency_and_for_as_long_as_it_is_fresh():
    steps = run([MEDIUM] * 13, "routing.agent=smart")
    assert [step.source for step in steps] == ["fast"] * 5 + ["smart"] * 6 + ["fast"] * 2
    assert all("fast" in step.complexity.asked for step in steps)


def test_the_slow_agents_take_one_request_at_a_time():
    steps = run([MEDIUM] * 3 + [HIGH] * 15, "routing.latency_s=0.7", "routing.request_interval_s=0")
    asked = {step.complexity.frame.number: step.complexity.asked[1] for step in steps if step.complexity.asked[1:]}
    assert asked == {0: "smart", 8: "deep", 16: "deep"}


def test_blocking_runs_the_selected_agent_alone_at_its_rate():
    steps = run([LOW] * 5 + [MEDIUM] * 5 + [HIGH] * 5 + [UNSURE] * 5, "routing.schedule=blocking")
    assert [step.source for step in steps] == ["fast"] * 5 + ["smart"] * 5 + ["deep"] * 10
    assert [step.complexity.asked for step in steps if step.complexity.asked] == [
        ("fast",),
        ("smart",),
        ("deep",),
        ("deep",),
    ]
    assert (steps[15].reason, steps[15].complexity.level, steps[15].plan_age_s) == ("uncertain", "low", 0)


def test_a_forced_agent_still_gets_its_frames_rated():
    step = run([HIGH], "routing.agent=fast")[0]
    assert (step.complexity.level, step.complexity.asked, step.reason) == ("high", ("fast",), "forced")


def test_an_agent_that_raises_does_not_stop_the_car():
    step = run([HIGH] * 6, broken="deep")[-1]
    assert (step.source, step.reason) == ("fast", "high_complexity deep_pending deep_failed")
    assert "MemoryError: out of memory" in [plan.failure for plan in step.answers]


@pytest.mark.parametrize("episode", ["another", "drive"])
def test_a_new_episode_or_a_jump_back_forgets_the_old_request(episode):
    host = host_for([MEDIUM] * 9, "routing.agent=smart")
    for tick in range(3):
        host.step(observation_at(5 + tick / 10))
    steps = [host.step(observation_at(tick / 10, episode))[0] for tick in range(6)]
    assert steps[0].complexity.asked == ("fast", "smart")
    assert [step.source for step in steps] == ["fast"] * 5 + ["smart"]


def test_the_clock_waits_for_a_slow_answer_only_from_its_release(profile):
    arbiter, asked = Arbiter(profile, lockstep=True), rated(ego_at(), "deep", ["deep"])
    arbiter.expect(asked)
    assert not arbiter.awaited(rated(ego_at(0.4)).frame)
    assert arbiter.awaited(rated(ego_at(0.5)).frame) == [(Source.DEEP, asked.frame)]
    arbiter.give_up(Source.DEEP, asked.frame, ego_at(0.5))
    assert "deep_failed" in arbiter.step(rated(ego_at(0.5), "deep"), ego_at(0.5)).reason


@pytest.mark.parametrize(("lockstep", "released_at"), [(True, 9), (False, 0)])
def test_measured_latency_delays_an_answer_by_its_own_time(lockstep, released_at):
    arbiter = Arbiter(load_profile("cpu", ["routing.latency_s=measured"]), lockstep=lockstep)
    arbiter.expect(rated(ego_at(), "deep", ["deep"]))
    assert bool(arbiter.awaited(rated(ego_at()).frame)) == lockstep
    arbiter.hear(plan_of("deep", ego_at(), straight(), compute_s=0.85))
    answered = [tick for tick in range(12) if arbiter.step(rated(ego_at(tick / 10)), ego_at(tick / 10)).answers]
    assert answered == [released_at]


def test_live_a_fast_plan_serves_although_its_frame_was_never_rated(profile):
    arbiter, now = Arbiter(profile, lockstep=False), rated(ego_at(0.2, 1.2), asked=["fast"])
    arbiter.expect(now)
    arbiter.hear(plan_of("fast", ego_at(0.1, 0.6), straight()))
    assert arbiter.awaited(now.frame)
    arbiter.hear(plan_of("fast", ego_at(0.3, 1.8), straight()))
    assert not arbiter.awaited(now.frame)
    step = arbiter.step(now, ego_at(0.2, 1.2))
    assert (step.source, step.plan_age_s, arbiter.unanswered()) == ("fast", 0.1, [])


@pytest.mark.parametrize(("answers", "left"), [("deep", []), ("smart", [Source.DEEP])])
def test_live_a_request_is_lost_once_its_agent_has_answered_a_later_one(profile, answers, left):
    arbiter = Arbiter(profile, lockstep=False)
    arbiter.expect(rated(ego_at(), "deep", ["deep"]))
    arbiter.expect(now := rated(ego_at(0.5), answers, [answers]))
    arbiter.hear(plan_of(answers, ego_at(0.5), straight()))
    assert [plan.agent for plan in arbiter.step(now, ego_at(0.5)).answers] == [answers]
    assert [agent for agent, _ in arbiter.unanswered()] == left


def test_frame_sync_keeps_history_and_a_bounded_ring(monkeypatch):
    monkeypatch.setattr("tridrive.stack.frame_sync.RING_BYTES", 0)
    sync = FrameSync()
    frames = [sync.frame(observation_at(tick / 10)) for tick in range(RING_FRAMES + 1)]
    assert [state.stamp_ns / 1e9 for state in frames[-1].history] == [0.0, 0.5, 1.0, 1.5]
    assert sync.full(frames[0].id) is None
    assert sync.full(frames[1].id).views[View.FULL]["CAM_BACK"].shape == (36, 64, 3)


@pytest.mark.parametrize(("unfamiliar", "warnings"), [(1, 0), (4, 1)])
def test_a_drive_with_many_unfamiliar_frames_is_warned_of(profile, unfamiliar, warnings):
    host, tally = host_for([Rating(LOW, novelty=1.5)] * unfamiliar + [LOW] * 10), Tally()
    for tick in range(10):
        tally.add(*host.step(observation_at(tick / 10)))
    summary = tally.summary(profile.routing)
    assert summary["unfamiliar_share"] == unfamiliar / 10
    assert sum("outside the domain" in warning for warning in summary["warnings"]) == warnings
