import json
import math
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import ego_at, full_frame, observation_at
from tridrive.core.errors import InputError
from tridrive.core.records import CanState, EgoState, Pose
from tridrive.vlm.chat import AnswerError, shown_size
from tridrive.vlm.wire import entries_of
from tridrive.vlm.wire_files import read_wire_format

POINTS = ", ".join(f"[{step}.5, -0.25]" for step in range(6))


@pytest.fixture(scope="module")
def wire(data):
    return read_wire_format(data / "impromptu/wire_format.json")


@pytest.fixture(scope="module")
def examples(data):
    return json.loads((data / "impromptu/prompt_examples.json").read_text())


def record(prompt, answer):
    return {"messages": [{"role": "user", "content": prompt}, {"role": "assistant", "content": answer}]}


def test_the_example_prompts_come_back_byte_for_byte_from_states_anywhere(wire, examples):
    now = Pose(310.0, -42.0, 2.0)
    for example in examples:
        *history, ego = (
            EgoState(
                round((9 - one["age"]) * 1e9),
                Pose(*now.to_parent(np.array([one["x"], one["y"]])), now.yaw_rad),
                one.get("v", 0.0),
                CanState((one["ax"], one["ay"]), one["steer"]) if "v" in one else None,
            )
            for one in example["history"]
        )
        assert wire.prompt(entries_of(history, ego)) == example["user"]
    assert shown_size(np.zeros((900, 1600, 3)), 262144) == (682, 384)


def test_only_can_values_keep_a_negative_zero(wire):
    ego = EgoState(10**9, Pose(), 4.099, CanState((-0.001, 0.0), 0.0))
    prompt = wire.prompt(entries_of([ego_at(0.5, -0.001)], ego))
    assert "(t-0.5s) [0.0, 0.0], (t-0.0s) [0.0, 0.0], Acceleration: X -0.0, Y 0.0 m/s^2, Velocity: 4.1 m/s" in prompt


@pytest.mark.parametrize("rate_hz", [2, 10, 20])
@pytest.mark.parametrize("seconds", [0.0, 1.0, 4.5])
def test_the_history_is_every_half_second_at_any_rate(rate_hz, seconds):
    frame = full_frame(*(observation_at(tick / rate_hz) for tick in range(round(seconds * rate_hz) + 1)))
    ages = np.arange(min(seconds, 3.0), -0.1, -0.5)
    assert entries_of(frame.history, frame.ego) == [{"age": age, "x": -6 * age, "y": 0} for age in ages]


@pytest.mark.parametrize(("suffix", "encoding"), [("json", "utf-8"), ("jsonl", "utf-16")])
def test_the_wording_is_learnt_from_qa_records(wire, examples, tmp_path, suffix, encoding):
    records = [record("Describe the scene.", "A road."), {"messages": 3}]
    records += [record(example["user"], wire.answer_head + POINTS + wire.answer_tail) for example in examples]
    path = tmp_path / f"qa.{suffix}"
    path.write_text(json.dumps(records) if suffix == "json" else "\r\n".join(map(json.dumps, records)), encoding)
    assert read_wire_format(path) == wire


def test_records_in_another_layout_are_refused(wire, examples, tmp_path):
    ten_points = record(examples[2]["user"], f"{POINTS}, {POINTS}")
    fixed_decimals = record(examples[2]["user"].replace(" 4.1 ", " 4.10 "), POINTS)
    (path := tmp_path / "qa.json").write_text(json.dumps([ten_points, fixed_decimals]))
    with pytest.raises(InputError, match="give a format file instead"):
        read_wire_format(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"entry": "{x.__class__} {speed}"}, "entry has {speed}"),
        ({"user_head": "Drive."}, "needs <image> once"),
        ({"answer_point": "{y}, {x}"}, "in brackets"),
        ({"entri": ""}, "entri: Extra"),
        ({"format_version": 2}, "format version 2"),
    ],
)
def test_a_bad_format_file_names_its_fault(wire, tmp_path, change, cause):
    (path := tmp_path / "format.json").write_text(json.dumps(wire.model_dump() | change))
    with pytest.raises(InputError, match=re.escape(cause)):
        read_wire_format(path)


@given(st.data())
def test_all_that_the_grammar_allows_parses(wire, data):
    text = data.draw(st.from_regex(wire.pattern, fullmatch=True))
    numbers = map(float, re.findall(r"-?\d+\.\d+", text.removeprefix(wire.answer_head)))
    assert math.dist(wire.trajectory(text).waypoints_m.ravel(), list(numbers)) == 0


def test_an_answer_without_its_tags_fails(wire):
    with pytest.raises(AnswerError, match="no <PLANNING>"):
        wire.trajectory(POINTS)
