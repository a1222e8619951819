"""Replaying a real video, and a folder of videos."""

import pytest

import films
from builders import steps_of, summary_of, tridrive, tridrive_process
from tridrive.report.moments import read_moments


def test_a_real_dashcam_s_work_zone_is_its_hardest_moment(data, tmp_path):
    done = tridrive("replay", data / "roadwork-clips/video/boston.mp4", "--duration", 9, "--out", tmp_path)
    hardest = read_moments(tmp_path / "moments.json")[0]
    assert (hardest.time_s > 4, hardest.level, "cone" in hardest.sentence.lower()) == (True, "high", True)
    assert (hardest.sentence in done.stdout, "45 of 45 frames" in done.stdout) == (True, True)
    assert min(step["speed_mps"] for step in steps_of(tmp_path)) > 2
    assert summary_of(tmp_path)["calls"]["deep"] > 0


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("card") / "DCIM").mkdir()
    for name, speed_mps in (("a #1.mp4", 5.0), ("b.mov", 9.0)):
        films.write(folder / name, films.drive([speed_mps] * 8))
    (folder / "broken.mp4").write_text("no video")
    return folder.parent


def test_workers_replay_a_folder_as_one_process_does_and_name_what_they_cannot(card, tmp_path, opened):
    tridrive("replay", card, "--agent", "fast", "--out", here := tmp_path / "here", status=1)
    done = tridrive_process("replay", card, "--agent", "fast", "--workers", 2, "--out", tmp_path / "ray", status=1)
    assert "DCIM/broken.mp4 was not replayed" in done.stdout
    for name in ("a #1.mp4", "b.mov"):
        assert steps_of(here / "recordings/DCIM" / name) == steps_of(tmp_path / "ray/recordings/DCIM" / name)
    page = opened(tmp_path / "ray")
    assert page.locator("#recordings tbody tr").count() == 2
    page.click("#moments a:has-text('a #1.mp4')")
    assert page.inner_text("h1") == "Replay of a #1.mp4"
    assert tridrive("report", here, "--clips").stdout.count("Clip: ") == 2


def test_a_folder_s_replay_resumes_but_not_with_other_settings(card, tmp_path):
    words = ("replay", card, "--agent", "fast", "--limit", 1, "--out", tmp_path)
    tridrive(*words, status=1)
    (tmp_path / "summary.json").unlink()
    assert "other settings" in tridrive(*words, "--fov", 70, status=2).stderr
    assert "1 of 3 recordings to replay" in tridrive(*words, status=1).stdout
    assert summary_of(tmp_path)["steps"] == 2


def test_a_warning_that_holds_for_only_some_recordings_names_them(tmp_path):
    (folder := tmp_path / "card").mkdir()
    for name in ("tracked.mp4", "bare.mp4"):
        films.write(folder / name, films.drive([5.0] * 8))
    (folder / "tracked.csv").write_text("time,x,y\n0,0,0\n1,5,0\n2,10,0\n3,15,0\n")
    tridrive("replay", folder, "--agent", "fast", "--limit", 2, "--out", out := tmp_path / "out")
    own = {name: set(summary_of(out / "recordings" / name)["warnings"]) for name in ("tracked.mp4", "bare.mp4")}
    common, only_bare = own["tracked.mp4"] & own["bare.mp4"], own["bare.mp4"] - own["tracked.mp4"]
    assert common
    assert only_bare
    assert set(summary_of(out)["warnings"]) >= {*common, *(f"bare.mp4: {one}" for one in only_bare)}
    assert not set(summary_of(out)["warnings"]) & only_bare
