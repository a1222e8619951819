import json
from dataclasses import replace

import numpy as np
import pytest

from builders import RIG, braking, straight
from colours import GO, STOP, colour_set, draft
from tridrive.cli.main import main
from tridrive.core.decisions import open_loop_decision
from tridrive.core.errors import InputError
from tridrive.core.records import Trajectory
from tridrive.data.demonstrations import RECORDS, read_set
from tridrive.training.annotation import teacher
from tridrive.training.annotation.sets import annotate
from tridrive.training.annotation.templates import by_template
from tridrive.training.draws import balanced, equal_classes
from tridrive.vlm.chat import AnswerError
from tridrive.vlm.tags import PlanForm

STAGES = "<perception>A <b>car</b>.</perception><feasibility>No room.</feasibility><execution>Brake.</execution>"
CROP = '<tool>{"name": "crop", "view": "front", "box": [21, 14, 42, 99]}</tool>'


@pytest.fixture
def answers(monkeypatch):
    """What the teacher says next. Its last question is kept too."""

    class Script(list):
        def answer(self, messages, _):
            self.asked = messages
            if isinstance(said := self.pop(0), Exception):
                raise said
            return said

    script = Script()
    monkeypatch.setattr(teacher, "open_chat", lambda _: script)
    return script


def test_a_template_calls_the_detector_and_boxes_what_is_ahead():
    written = [by_template(draft(number)) for number in range(20)]
    assert [[use.name for use in one.tools] for one in written[:2]] == [[], ["detect"]]
    found = [each for one in written[1::2] for each in one.tools[0].found]
    assert 15 < len(found) < 28  # of 30, as a detector misses some
    for each in found:
        left, _, right, bottom = each.box
        assert RIG[0].ground_point((left + right) / 2, bottom) == pytest.approx(each.position_m, rel=0.3, abs=0.1)
    assert written[1].stages.execution == "Stop and follow my lane."
    assert "clear" not in by_template(replace(draft(0), objects=None)).stages.perception


def test_what_contradicts_the_trajectory_is_left_out_and_counted(tmp_path):
    backwards = (-straight().waypoints_m).tolist()
    drafts = [draft(0), draft(1, decision=GO), draft(2, waypoints_m=backwards), "no picture"]
    summary = annotate(drafts, by_template, tmp_path)
    assert (summary["frames"], len(summary["refused"])) == ({"train": 1}, 3)
    with pytest.raises(InputError, match="contradicts its trajectory"):
        annotate(drafts[1:2], by_template, tmp_path / "none")


@pytest.mark.parametrize(
    ("trajectory", "name"),
    [
        (straight(6, 3.5), "KEEP STRAIGHT"),
        (straight(6, -6), "KEEP RIGHT_TURN"),
        (straight(20, 4.5), "KEEP LEFT_CHANGE"),
        (braking(9), "DECELERATE STRAIGHT"),
        (straight(1.5), "STOP STRAIGHT"),
    ],
)
def test_the_open_loop_rules(trajectory, name):
    assert " ".join(vars(open_loop_decision(trajectory)).values()) == name


def test_a_teacher_is_checked_marked_and_resumed(answers, profile, tmp_path):
    deep, labels = (
        profile.deep.model_copy(update={"format": "prompted"}),
        profile.labels.model_copy(update={"cache": str(tmp_path)}),
    )
    ask, text = teacher.Teacher(profile.model_copy(update={"deep": deep, "labels": labels})), PlanForm().text
    far = Trajectory(braking().waypoints_m + 3)
    answers += [
        CROP,
        STAGES + text(STOP, braking()),
        STAGES + text(GO, braking()),
        STAGES + text(STOP, far),
        AnswerError("down"),
    ]
    drafts = [draft(number) for number in (1, 3, 5, 7)]
    with pytest.raises(Exception, match="down; run again"):
        annotate(drafts, ask, tmp_path / "set")
    answers.append("I would stop.")
    summary = annotate(drafts, ask, tmp_path / "set")
    assert "[2.6, 0.0]" in answers.asked[1].parts[-1]
    assert [reason.split()[-1] for reason in summary["refused"]] == ["driver's", "driver's", "<perception>"]
    (kept,) = read_set(tmp_path / "set").demonstrations
    assert (kept.origin, kept.stages.perception) == (f"model-labelled by {deep.model}", "A (b)car(/b).")
    assert [(use.name, use.box) for use in kept.tools] == [("crop", (0.25, 0.25, 0.5, 1))]
    assert kept.waypoints_m == drafts[0].truth.waypoints_m


def test_roadwork_gets_its_path_from_the_pixels_and_its_speed_from_the_teacher(answers, data, tmp_path, capsys):
    (root := tmp_path / "pathways" / "annotations").mkdir(parents=True)
    (root.parent / "images").mkdir()
    records, along = [], np.linspace(8, 28, 20)
    for number, left_m in enumerate((0, 3.5, -1)):
        name = f"images/new_york_city_7_2_{number}_0.jpg"
        (root.parent / name).write_bytes((data / "roadwork-clips/frames/boston_03.jpg").read_bytes())
        pixels = RIG[0].places(np.column_stack([along, (along - 8) / 20 * left_m, 0 * along])) * [722, 406]
        records.append({"id": number, "image": name, "trajectory": [{"x": x, "y": y} for x, y in pixels]})
    records.append({**records[0], "image": "../../outside.jpg"})
    (root / "trajectories_val_equidistant.json").write_text(json.dumps(records))
    words = [
        "annotate",
        str(tmp_path),
        f"--out={tmp_path / 'set'}",
        f"--set=labels.cache={tmp_path}",
        "--set=deep.format=prompted",
    ]
    assert main(words) == 2
    assert "need --teacher" in capsys.readouterr().err
    paths = ("STRAIGHT", "LEFT_CHANGE", "RIGHT_DEVIATE")
    answers += [STAGES + PlanForm().text(replace(STOP, path=path), braking()) for path in paths]
    assert main([*words, "--teacher"]) == 0
    kept = read_set(tmp_path / "set").split("validation")
    assert [(one.drive, one.decision.speed, one.decision.path) for one in kept] == [
        ("new_york_city_7_2", "STOP", path) for path in paths
    ]
    assert kept[0].origin.endswith("with its speed action")
    assert "speed is not known" in answers.asked[1].parts[1]
    assert main([*words, "--teacher"]) == 2  # a finished set is never overwritten


def test_an_edited_set_reads_in_any_encoding_and_a_mistake_is_located(tmp_path):
    original, path = colour_set(tmp_path).demonstrations, tmp_path / RECORDS
    text = path.read_text()
    path.write_text(text.replace("\n", "\r\n\r"), encoding="utf-16")
    assert read_set(tmp_path).demonstrations == original
    for old, new, cause in (
        ('"STOP"', "STOP", "line 2: not valid JSON"),
        ('"STOP"', '"HALT"', r"record 2: decision\.speed"),
        ('"picture":"', '"picture":"../', "record 1: picture"),
    ):
        path.write_text(text.replace(old, new))
        with pytest.raises(InputError, match=cause):
            read_set(tmp_path)


def test_rare_decisions_get_more_than_their_share():
    frames = [draft(number).truth for number in (*range(0, 200, 2), *range(1, 19, 2))]
    assert [one.decision for one in balanced(frames, 26)].count(STOP) == 6
    assert [one.decision for one in equal_classes(frames, 9)].count(STOP) == 9 == len(equal_classes(frames, 9)) / 2
    assert {one.decision for one in equal_classes(frames, 10)} == {GO}
