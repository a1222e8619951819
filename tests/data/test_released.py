"""What release b918515 wrote still opens."""

import shutil

import pytest

from builders import scenes_of, steps_of, tridrive
from tridrive.core.profiles import load_profile
from tridrive.memory.store import ExperienceStore
from tridrive.report.recorded import Run


@pytest.fixture
def released(data, tmp_path):
    shutil.copytree(data / "released-b918515", tmp_path / "released", copy_function=shutil.copyfile)
    for folder in (tmp_path / "released", tmp_path / "released/run"):
        folder.chmod(0o755)
    return tmp_path / "released"


def test_its_run_folder_gets_a_report(released):
    tridrive("report", released / "run", "--video")
    steps = list(Run.read(released / "run").whole_steps())
    assert [step.reason for step in steps] == [line["reason"] for line in steps_of(released / "run")]
    assert {step.scene for step in steps} == {None}
    assert "Driven by" in (released / "run/report.html").read_text()


def test_its_bag_replays_with_its_profile_through_todays_default(released, tmp_path):
    profile = released / "run/config.yaml"
    assert load_profile(str(profile)).sim.time_limit_s == 1.5
    flags = ["--profile", profile, "--agent=fast", "--host=local", "--limit=2", "--out", tmp_path / "again"]
    tridrive("replay", released / "run/run.mcap", *flags)
    assert [line["source"] for line in steps_of(tmp_path / "again")] == ["fast"] * 2
    assert not any("missing" in line for line in scenes_of(tmp_path / "again"))


def test_its_memory_opens(released):
    assert [one.experience.description for one in ExperienceStore(released / "memory.sqlite")][-1] == "cones"
