"""`tridrive evaluate` on an annotated set, with agents whose accuracy is known."""

import json
from types import SimpleNamespace

import pytest

from builders import straight
from colours import GO, STOP, colour_set, draft
from tridrive.cli.main import main
from tridrive.core.cache import Cache
from tridrive.core.camera import FRONT
from tridrive.core.records import Plan, View
from tridrive.evaluation.decisions.judge import Judge
from tridrive.stack import boxes
from tridrive.vlm.chat import AnswerError


@pytest.fixture(scope="module")
def folder(tmp_path_factory, dino):
    """The memory has the training frames. At the new hazard, green means a stop, and red the opposite."""
    folder = tmp_path_factory.mktemp("decisions")
    known = [draft(number, "test", hazard="DeerOnRoad") for number in range(100, 140)]
    new = [
        draft(n, "test", hazard="Rockfall", **draft(n + 1).truth.model_dump(include={"decision", "waypoints_m"}))
        for n in range(200, 260)
    ]
    colour_set(folder / "set", *known, *new)
    assert (
        main(["memory", "build", str(folder / "set"), f"--out={folder / 'memory'}", f"--set=memory.encoder={dino}"])
        == 0
    )
    return folder


@pytest.fixture
def evaluate(folder, dino, tmp_path):
    def command(*flags, status=0):
        settings = [f"memory.store={folder / 'memory'}", f"memory.encoder={dino}", f"labels.cache={tmp_path}"]
        words = ["evaluate", str(folder / "set"), f"--out={tmp_path}", *(f"--set={one}" for one in settings), *flags]
        assert main(words) == status
        groups = {} if status else json.loads((tmp_path / "evaluation.json").read_text())["groups"]
        return {
            (name[0], row["agent"], row["condition"].split()[0]): row
            for name, group in groups.items()
            for row in group["rows"]
        }

    return command


def test_the_controls_tell_an_agent_that_looks_from_one_that_obeys(evaluate, monkeypatch, tmp_path):
    asked = []

    def agent(decide):
        def plan(frame):
            asked.append(frame)
            return Plan("deep", frame.id, frame.ego, straight(), decide(frame.views[View.FULL][FRONT]), reasoning="<b>")

        return SimpleNamespace(plan=plan)

    monkeypatch.setattr(boxes, "build_smart", lambda _: agent(lambda front: STOP if front[0, 0, 0] > 100 else GO))
    monkeypatch.setattr(
        boxes, "build_deep", lambda _, helpers: agent(lambda _: next((one.decision for one in helpers()[0]()), None))
    )
    flags = ["--hazards", "--each=20", "--set=smart.format=prompted", "--set=deep.format=prompted"]
    joint = {place: row.get("joint_accuracy", 0) for place, row in evaluate(*flags).items()}
    assert [joint["t", "smart", "no"], joint["u", "smart", "no"]] == [1, 0]
    assert 0.3 < joint["t", "smart", "pictures"] == joint["t", "deep", "pictures"] < 0.7
    assert [joint["t", "deep", name] for name in ("no", "experiences", "wrong")] == [0, 1, 0]
    assert joint["u", "deep", "experiences"] == joint["u", "none", "experiences"] == 0 < joint["u", "deep", "ten"]
    assert "| deep | shipped | wrong experiences | 100.0% |" in (tmp_path / "evaluation.md").read_text()
    asked.clear()
    assert {place: row.get("joint_accuracy", 0) for place, row in evaluate(*flags).items()} == joint
    assert asked == []


def test_the_base_model_answers_under_the_grammar_and_bad_flags_are_refused(evaluate, smol, capsys):
    flags = ["--split=validation", "--each=2", f"--set=deep.model={smol}", "--set=deep.tool_calls=0", "--adapter=base"]
    assert {row["parsed"] for row in evaluate(*flags, "--agents=deep").values()} == {1}
    for more, cause in (
        (["--agents=deep", "--each=99"], "lower --each"),
        ([], "only one for --adapter"),
        (["--limit=1"], "is not for a set"),
    ):
        evaluate(*flags, *more, status=2)
        assert cause in capsys.readouterr().err


def test_the_judge_s_failures_are_counted_and_an_answer_stays_text(tmp_path):
    scores = '{"risk_assessment": %s, "reasoning": 6, "scene_awareness": 10}'
    said, cases = [f"Here: {scores % 8}", scores % 5, scores % 11, "fine", AnswerError("down")], []

    def answer(messages, _):
        cases.append(json.loads(messages[1].parts[0]))
        if isinstance(reply := said.pop(0), Exception):
            raise reply
        return reply

    judge, truth = Judge(SimpleNamespace(answer=answer), "judge", Cache(str(tmp_path))), draft(1).truth
    texts = [f'", "reference": "{number}' for number in (0, 1, 2, 3, 4, 0)]
    result = judge([(truth, Plan("deep", None, None, None, reasoning=text)) for text in texts])
    assert result == {
        "risk_assessment": 70,
        "reasoning": 60,
        "scene_awareness": 100,
        "unjudged": 3,
        "judge_failure": "down",
    }
    assert [(case["answer"], case["reference"]["decision"]) for case in cases] == [
        (text, "STOP, STRAIGHT") for text in texts[:5]
    ]
