"""Which moments a report picks, and which part it blames for an infraction."""

import shlex
from dataclasses import replace

import pytest

from builders import ego_at, frame_of, observation_at, rated, scene_of, straight, thing_at, tridrive
from driving import examples
from tridrive.bench2drive.scoring import Outcome, route_record
from tridrive.core.records import Action, Advice, Control, Level, Percept, Source, Step
from tridrive.core.scene import StopLine
from tridrive.memory.store import ExperienceStore
from tridrive.report import run_folder
from tridrive.report.infractions import blames
from tridrive.report.moments import read_moments
from tridrive.report.provenance import config_text
from tridrive.report.recorded import Run
from tridrive.report.run_moment import read_run_moment

THING_M, END = 22.5, 30
"""The car's nose is at the thing on the last frame."""
HIT, PASSED = (
    ("collisions_layout", "Agent collided with the crate"),
    (
        "stop_infraction",
        "Agent passed a person or a barrier that told it to stop",
    ),
)
BLOCKED, RED = ("vehicle_blocked", "Agent got blocked"), ("red_light", "Agent ran a red light")


def write(folder, profile, steps, records=()):
    with run_folder.recording(folder, config_text(profile, {})) as recorder:
        for step in steps:
            seen = replace(observation_at(0.0, step.complexity.frame.episode), ego=step.ego)
            seen = replace(seen, cameras=seen.cameras[:1])
            recorder.record(seen, step, Control(step.complexity.frame, 0.0, 0.0))
    run_folder.finish(folder, "A run", summary := recorder.tally.summary(profile.routing), records)
    return Run(folder, summary, records)


def approach(*, seen_from=0, asked=False, advice=None, stop_line=None):
    for tick in range(END + 1):
        ego = ego_at(tick / 10, 0.6 * tick)
        things = [thing_at(THING_M - 0.6 * tick)] * (tick >= seen_from)
        rating = replace(rated(ego, "deep", ["deep"] * (asked and tick == 2)), about=7, request="over_budget")
        advised = (Advice(Source.DEEP, advice, thing_at(THING_M).box_base, 7, "unknown"),) if advice else ()
        percept = Percept(frame_of(ego), ego, scene_of(ego, *things, stop_line=stop_line))
        yield Step(rating, ego, straight(), Source.FAST, "high_complexity", percept=percept, advice=advised)


def failed(folder, profile, infraction, **stack):
    outcome = Outcome(50.0, {infraction[0]: [f"{infraction[1]} at (x=1.0, y=2.0), 3.1 s"]}, 0.0, "", 100.0, 3.1)
    return write(folder, profile, approach(**stack), [route_record(examples()["Accident"], outcome, 1.0)])


@pytest.mark.parametrize(
    ("infraction", "stack", "part", "words"),
    [
        (HIT, {"seen_from": 99}, "not seen", "held nothing"),
        (HIT, {"seen_from": 27}, "not seen", "held nothing"),
        (HIT, {"asked": True, "advice": Action.DRIVE_OVER}, "wrong advice", "drive over"),
        (HIT, {"asked": True, "advice": Action.GO_ROUND}, "the plan", "held an unknown thing"),
        (PASSED, {"seen_from": 99}, "not seen", "no person or barrier"),
        (PASSED, {}, "not asked", "budget"),
        (PASSED, {"asked": True, "advice": Action.GO_ROUND}, "wrong advice", "go round"),
        (PASSED, {"asked": True, "advice": Action.WAIT}, "the plan", "wait"),
        (BLOCKED, {"asked": True, "advice": Action.WAIT}, "wrong advice", "wait"),
        (BLOCKED, {"asked": True}, "wrong advice", "no advice"),
        (BLOCKED, {"asked": True, "advice": Action.GO_ROUND}, "the plan", "go round"),
        (RED, {}, "not seen", "no red light"),
        (RED, {"stop_line": StopLine("red", 9.0)}, "the plan", "held the red light"),
    ],
)
def test_an_infraction_is_laid_to_the_part_that_failed(tmp_path, profile, infraction, stack, part, words):
    (blame,) = blames(failed(tmp_path, profile, infraction, **stack))
    assert (blame.part, words in blame.sentence) == (part, True)


def test_the_page_s_command_teaches_that_thing(opened, tmp_path, profile, monkeypatch):
    failed(folder := tmp_path / "a run", profile, PASSED, asked=True, advice=Action.GO_ROUND)
    words = shlex.split(opened(folder).inner_text("#blames code"))
    monkeypatch.chdir(folder)
    assert "about an unknown thing 14 m ahead: wait" in tridrive(*words[1:-1], store := tmp_path / "own.sqlite").stdout
    assert list(ExperienceStore(store))[-1].experience.verdict == Action.WAIT


def two_scenes():
    """The second has a lasting hard stretch, and the first a flicker."""
    for episode in ("first", "second"):
        for tick in range(50):
            ego = ego_at(500 + tick / 5, 1.2 * tick)
            is_hard = 20 <= tick < 30 if episode == "second" else tick == 10
            factors, things = (0, 0, 0.33, 0.33, float(is_hard)), [thing_at(12.0)] * is_hard
            rating = replace(rated(ego), frame=frame_of(ego, episode), factors=factors, probabilities=(0, 0, 1))
            rating = replace(rating, level=Level.HIGH if is_hard else Level.LOW)
            percept = Percept(rating.frame, ego, scene_of(ego, *things))
            yield Step(rating, ego, straight(), Source.FAST, "rated", percept=percept)


def test_a_lasting_hazard_is_the_one_hard_moment_and_every_clock_agrees(opened, tmp_path, profile):
    write(tmp_path, profile, two_scenes())
    (moment,) = read_moments(tmp_path / "moments.json")
    assert (moment.sentence, moment.factors["distribution_shift"]) == ("An unknown thing 12 m ahead is in the way.", 1)
    step = read_run_moment(tmp_path, None, moment.time_s).step
    assert (step.complexity.frame.episode, step.complexity.level) == ("second", Level.HIGH)
    page = opened(tmp_path)
    page.click("#moments a")
    assert f"Frame {step.complexity.frame.number} of second: rated high" in page.inner_text("#now")
    assert page.get_attribute('[aria-label="Distribution shift"] .boundary', "x1") == "50"
    assert [one.get_attribute("x") for one in page.locator('[aria-label="Distribution shift"] rect').all()] == [
        "10",
        "70",
    ]
    assert page.get_attribute('[aria-label="L2, m"] path', "d").count("M") == 2  # none for a scene's last 3 s
