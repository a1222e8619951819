"""The report, in a real Chromium with no network."""

import base64
import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from builders import RIG, car_at, ego_at, observation_at, plan_of, rated, straight, summary_of
from driving import examples
from tridrive.bench2drive.results import results_file
from tridrive.bench2drive.scoring import Outcome, route_record
from tridrive.bench2drive.totals import totals
from tridrive.cli.main import main
from tridrive.core.files import write_json
from tridrive.core.geometry import Box, Pose
from tridrive.core.records import Action, Advice, Control, Decision, Evidence, PathAction, Source, SpeedAction, Step
from tridrive.data.pictures import decode, encode_jpeg
from tridrive.report import page as pages
from tridrive.report import run_folder
from tridrive.report.explanations import explain
from tridrive.report.intervals import interval
from tridrive.report.provenance import config_text
from tridrive.report.summary import Tally
from tridrive.sim.expert.drivers import rule_step
from tridrive.sim.world import World

HOSTILE = "</script></pre><img src=x onerror='window.hacked=1'><script>window.hacked=1</script>{{ 7 * 7 }}"
BLACK = {camera.name: np.zeros((36, 64, 3), np.uint8) for camera in RIG}
EVIDENCE = (
    Evidence("experience", f"cones {HOSTILE}", encode_jpeg(BLACK["CAM_FRONT"])),
    Evidence("find", f"cone {HOSTILE}", camera="CAM_FRONT", boxes=((HOSTILE, (0.5, 0.25, 0.75, 0.5)),)),
)


def record_of(name, kind="Accident", hits=0, percent=100.0):
    outcome = Outcome(percent, {"collisions_vehicle": [f"Hit {HOSTILE}, 3.1 s"] * hits}, 0.0, "", 100.0, 4.0)
    return route_record(replace(examples()[kind], id=name), outcome, 1.0)


ADVICE = Advice(Source.DEEP, Action.GO_ROUND, Box(Pose(19.2, 0.5), 1.0, 1.0), 7, "unknown", taught=True)


def write_drive(folder, profile, frames=40):
    """The deep agent is asked on frames 5 and 20. Its first answer drives, and its second is refused."""
    with run_folder.recording(folder, config_text(profile, {})) as recorder:
        for tick in range(frames):
            ego, asked = ego_at(tick / 10, 0.6 * tick), ego_at((tick - 5) / 10, 0.6 * (tick - 5))
            answers = [plan_of("fast", ego, straight(), objects=(car_at(20.0, 4.0),))]
            if tick in (10, 25):
                decision = Decision(SpeedAction.KEEP, PathAction.LEFT_CHANGE)
                more = {"decision": decision, "reasoning": HOSTILE, "evidence": EVIDENCE, "compute_s": 2.0}
                answers.append(plan_of("deep", asked, straight(6, 3.5), **more))
            source, reason = (
                Source.DEEP if 10 <= tick < 15 else Source.FAST,
                "high_complexity" + " deep_collision" * (tick == 25),
            )
            step = Step(
                rated(ego, "deep", ["deep"] * (tick in (5, 20))),
                ego,
                straight(),
                source,
                reason,
                answers=tuple(answers),
                advice=(ADVICE,) * (tick == 12),
            )
            seen = replace(observation_at(tick / 10), pictures=BLACK)
            recorder.record(seen, step, Control(step.complexity.frame, 0.0, 0.0))
    recorder.tally.warn(HOSTILE)
    return finished(folder, profile, [record_of("one", hits=1)], recorder.tally)


def finished(folder, profile, records, tally=None):
    folder.mkdir(exist_ok=True)
    (folder / "config.yaml").write_text(config_text(profile, {}))
    write_json(folder / "results.json", results_file(records, "", "embedded"))
    run_folder.finish(folder, HOSTILE, (tally or Tally()).summary(profile.routing) | totals(records), records)
    return folder


@pytest.fixture(scope="module")
def drive(tmp_path_factory, profile):
    return write_drive(tmp_path_factory.mktemp("drive"), profile)


def test_the_keyboard_scrubs_the_cameras_and_the_top_view(opened, drive):
    page = opened(drive)
    first = page.get_attribute("#cameras", "src")
    page.focus("#play")
    for key in ("Tab", "Home", *["ArrowRight"] * 12):
        page.keyboard.press(key)
    assert page.inner_text("#now").startswith("1.2 s. Frame 12: rated low, entropy 0.10, 22 km/h. Driven by deep.")
    assert page.get_attribute("#cameras", "src") != first
    assert [page.locator(f"#top .{kind}").count() for kind in ("plan.fast", "plan.deep", "object")] == [6, 6, 1]
    # The deep plan ended 21 m down the road and 3.5 m to the left, and the car has gone 7.2 m.
    end = page.locator("#top .plan.deep").last
    assert [float(end.get_attribute(name)) for name in ("cx", "cy")] == [-3.5, -13.8]
    assert page.locator("#scrubbed .threshold").count() == 1
    assert [float(page.get_attribute("#top .advised", name)) for name in ("cx", "cy")] == [-0.5, -12.0]
    assert "About unknown 7: go round it, as you taught." in page.inner_text("#now")
    page.keyboard.press("ArrowRight")
    assert page.locator("#top .advised").count() == 0


def test_the_trajectory_lies_on_the_road_in_the_front_picture(drive):
    data = json.loads((drive / "report.html").read_text().partition('id="data">')[2].partition("</script>")[0])
    sheet = decode(base64.b64decode(data["mosaics"][0][1].partition(",")[2]), "the report")
    rows, columns = np.nonzero(sheet[..., 1] > 60)
    tile = sheet.shape[1] // 3, sheet.shape[0] // 2
    u, v = RIG[0].places(np.array([[18.0, 0.0, 0.0]]))[0] * tile
    assert (rows.min(), rows.max(), columns.mean()) == pytest.approx((v, tile[1], tile[0] + u), abs=3)


def test_a_deep_step_shows_its_evidence_as_text_and_the_supervisor_s_reason(opened, drive):
    page, verdicts = opened(drive), []
    for _ in range(2):
        page.press("#next", "Enter")
        verdicts.append(page.inner_text("#latest"))
    assert "It gives no advice. Until the next answer, it drove 5 frames" in verdicts[0]
    assert "The deep plan runs into an object" in verdicts[1]
    assert (verdicts[1].count(HOSTILE), "KEEP, LEFT_CHANGE" in verdicts[1]) == (4, True)
    assert (
        page.eval_on_selector("#latest .experiences img", "image => image.decode().then(() => image.naturalWidth)")
        == 64
    )
    picture, box = (page.locator(f"#latest {part}").bounding_box() for part in (".seen img", ".box"))
    assert (box["x"] - picture["x"], box["height"]) == pytest.approx(
        (picture["width"] / 2, picture["height"] / 4), abs=1
    )
    page.press("#next", "Enter")
    assert page.inner_text("#now").startswith("3.0 s")
    assert f"Hit {HOSTILE}" in page.inner_text("#now")


def column(page, number):
    return page.locator(f"#routes tbody td:nth-child({number})").all_inner_texts()


def test_routes_come_failures_first_and_sort_by_any_column(opened, tmp_path, profile):
    records = [record_of("10"), record_of("9", "HighwayCutIn", hits=5), record_of("100", "ControlLoss", hits=1)]
    page = opened(finished(tmp_path, profile, records))
    assert [text.strip() for text in column(page, 3)] == ["Merging", "Emergency_Brake", "Overtaking"]
    for expected in (["9", "10", "100"], ["100", "10", "9"]):
        page.press("#routes th >> text=Route", "Enter")
        assert [text.strip() for text in column(page, 1)] == expected


def test_the_size_is_bounded(tmp_path, profile, monkeypatch):
    def size(folder):
        return (folder / "report.html").stat().st_size

    record = record_of("one", hits=50)
    few, many = (finished(tmp_path / str(count), profile, [record] * count) for count in (600, 6000))
    assert size(many) < 1.01 * size(few) < 1e6
    monkeypatch.setattr(pages, "MOST_STEPS", 30)
    monkeypatch.setattr(pages, "MOST_MOSAICS", 10)
    short, long = (write_drive(tmp_path / f"{frames} frames", profile, frames) for frames in (40, 160))
    assert size(long) < 1.1 * size(short)


def test_two_runs_are_compared_route_by_route(opened, tmp_path, profile, capsys):
    blocking = profile.model_copy(update={"routing": profile.routing.model_copy(update={"schedule": "blocking"})})
    first = finished(tmp_path / "a", profile, [record_of(str(number), hits=1) for number in range(9)])
    second = finished(tmp_path / "b", blocking, [record_of(str(number), hits=number % 2) for number in range(8, 0, -1)])
    assert main(["report", str(first), str(second), f"--out={tmp_path / 'both'}"]) == 0
    assert "Driving score, the second less the first: +20.0 (+5.0 to +35.0)" in capsys.readouterr().out
    page = opened(tmp_path / "both")
    assert [text.strip() for text in column(page, 5)] == ["+40.0"] * 4 + ["+0.0"] * 4
    assert "routing.schedule\trealtime\tblocking" in page.inner_text("#settings")
    assert "1 routes are in only one run" in page.inner_text("main")


def test_an_interval_is_as_wide_as_theory_says():
    values = np.random.default_rng(1).normal(5, 10, 400)
    mean, low, high = interval(values)
    assert (mean - low, high - mean) == pytest.approx([1.96 * values.std() / 20] * 2, rel=0.08)


def test_the_command_writes_the_same_report_again_and_a_video(drive):
    before = (drive / "report.html").read_text()
    assert main(["report", str(drive), "--video"]) == 0
    assert (drive / "report.html").read_text() == before
    video = cv2.VideoCapture(str(drive / "run.mp4"))
    assert (video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)) == (40, 10)
    assert video.read()[1][210, 585].argmax() == 1  # the fast agent's green
    assert summary_of(drive)["slow_latency_s"] == {"simulated": 0.5, "measured_p50": 2.0}


def test_what_is_no_run_or_has_no_pictures_is_refused(tmp_path, profile, capsys):
    assert main(["report", str(tmp_path)]) == 2
    assert main(["report", str(finished(tmp_path, profile, [record_of("one")])), "--video"]) == 2
    assert [line.split(": ")[-1][:21] for line in capsys.readouterr().err.splitlines()] == [
        "holds no run; give th",
        "holds no pictures for",
    ]


def test_a_report_written_elsewhere_still_links_to_its_routes(tmp_path, profile):
    run = finished(tmp_path / "run", profile, [record_of("one"), record_of("two")])
    (run / "routes/one").mkdir(parents=True)
    (run / "routes/one/report.html").touch()
    assert main(["report", str(run), f"--out={tmp_path / 'elsewhere'}"]) == 0
    assert 'href="../run/routes/one/report.html"' in (tmp_path / "elsewhere/report.html").read_text()


@pytest.mark.parametrize("driver", ["expert", "follower"])
def test_a_rule_driver_is_not_said_to_stop(profile, driver):
    step, _ = rule_step(World(examples()["Accident"], profile, 0), driver, 0)
    assert "stops" not in explain(step.reason)


def test_the_page_opens_with_the_hardest_moment_and_a_click_goes_there(opened, drive):
    page = opened(drive)
    assert page.locator("h2").first.inner_text() == "The hardest moments"
    assert f"Hit {HOSTILE}" in page.inner_text("#moments li")
    assert page.eval_on_selector("#moments img", "image => image.decode().then(() => image.naturalWidth)") > 100
    page.click("#moments a")
    assert page.inner_text("#now").startswith("3.0 s")
    page.goto("about:blank")
    page.goto(f"{(drive / 'report.html').as_uri()}#t=0.5")
    assert page.inner_text("#now").startswith("0.5 s. Frame 5: rated low, entropy 0.10, 22 km/h, L2 0.00 m.")


@pytest.mark.parametrize("width", [700, 1280])
def test_the_page_does_not_scroll_sideways(opened, drive, width):
    page = opened(drive)
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_clip_plays_in_the_browser(browser, drive):
    assert main(["report", str(drive), "--clips"]) == 0
    page = browser.new_page()
    page.goto((drive / "clips/1-3s.mp4").as_uri())
    page.eval_on_selector("video", "video => { video.muted = true; return video.play() }")
    page.wait_for_function("document.querySelector('video').currentTime > 0.3")
    assert page.eval_on_selector("video", "video => [video.videoWidth, video.duration]") == [
        1200,
        pytest.approx(4, abs=0.15),
    ]
