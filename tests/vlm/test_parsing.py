import gzip
import json
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from llguidance import LLMatcher, LLTokenizer, grammar_from

from tridrive.agents.deep import instructions
from tridrive.agents.deep.tool_use import call_in
from tridrive.core.records import Decision, PathAction, SpeedAction
from tridrive.vlm.chat import MAX_TOKENS, AnswerError
from tridrive.vlm.parsing import pairs
from tridrive.vlm.patterns import as_gbnf, literal
from tridrive.vlm.tags import PlanForm

POINTS = "[1.5, 0.0], [3.0, -0.1], [4.5, -0.2], [6.0, -0.3], [7.5, -0.4], [9.0, -0.5]"
TURN = instructions.turn_pattern(3, PlanForm(), may_call=True)


def answer(points=POINTS, decision="KEEP, LEFT_CHANGE"):
    return f"<decision>{decision}</decision>\n<waypoints>{points}</waypoints>"


@pytest.mark.parametrize(
    "text",
    [
        answer(),
        answer(f"[{POINTS}]".replace("[1", "[ +1").replace("-", "\N{MINUS SIGN}"), "keep / left change"),
        answer(POINTS.replace("[", "(").replace("]", ")").replace(",", "")),
        f"I will use <waypoints> as asked.\n```\n{answer().upper()}\n```\nDrive safely!",
    ],
)
def test_other_spellings_give_the_same_plan(text):
    decision, trajectory = PlanForm().parse(text)
    assert decision == Decision(SpeedAction.KEEP, PathAction.LEFT_CHANGE)
    assert trajectory.waypoints_m.tolist() == json.loads(f"[{POINTS}]")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no <decision>"),
        (answer().replace("<waypoints>", ""), "no <waypoints>"),
        (answer()[:-30], "cut off before </waypoints>"),
        (answer(POINTS.rpartition(", [")[0]), "too few"),
        (answer(f"[0, 0], {POINTS}"), "too many"),
        (answer(POINTS[:-3]), "pairs is cut off"),
        (answer(f"{POINTS}, [10.5"), "pairs is cut off"),
        (answer(POINTS.replace("], [6", "], 5.0, 0.0], [6")), "malformed"),
        (answer(POINTS.replace(", -", "-")), "malformed"),
        (answer(POINTS.replace("-0.", "-00")), "malformed"),
        (answer(POINTS.replace("4.5", "NaN")), "not finite"),
        (answer(POINTS.replace("4.5", "1e999")), "not finite"),
        (answer(decision="KEEP or STOP, STRAIGHT"), "not a speed action"),
        ("!" * 300, "run of '!'"),
        ("[" * 10**6, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_answer_fails_with_its_reason(text, reason):
    with pytest.raises(AnswerError, match=reason):
        PlanForm().parse(text)


def test_thirteen_models_raw_answers(data):
    """Whatever is read holds the answer's own numbers, and whatever is plainly six pairs is read."""
    number, failed, total = r"-?\d+(?:\.\d+)?", Counter(), Counter()
    plain = rf"(?!-?0\d){number}"  # -0006 has lost its decimal point
    plainly = re.compile(rf"\[(\({plain}, {plain}\),? ?){{6}}\]")
    with gzip.open(data / "nuscenes-trajectories/lightemma_test_frames.jsonl.gz") as lines:
        answers = [item for line in lines for item in json.loads(line)["answers"].items()]
    for model, text in answers:
        total[model] += 1
        try:
            found = pairs(text, 6)
        except AnswerError:
            failed[model] += 1
            assert not plainly.fullmatch(text)
        else:
            assert found.ravel().tolist() == list(map(float, re.findall(rf"{number}(?:e-?\d+)?", text)))
    assert (len(total), total.total()) == (13, 50804)
    assert failed == {
        "qwen-2.5-72b": 2134,
        "deepseek-vl2-16b": 42,
        "llama-3.2-11b": 11,
        "gpt-4o": 8,
        "claude-4.0-sonnet": 1,
    }


@settings(max_examples=25)
@given(st.from_regex(TURN, fullmatch=True))
def test_all_that_the_grammar_allows_is_a_call_or_a_plan(text):
    assert len(text) < MAX_TOKENS
    if call := call_in(text):
        assert json.loads(call[1])["name"] in ("detect", "find", "crop")
    elif "!!!!" not in text:
        assert np.isfinite(instructions.parse_final(text, PlanForm())[1].waypoints_m).all()


@settings(max_examples=25)
@given(st.from_regex(TURN, fullmatch=True), st.integers(0, 60))
def test_the_grammar_for_llama_cpp_allows_the_same(text, dropped):
    for tried in (text, text[:dropped] + text[dropped + 1 :]):
        assert allows(through_gbnf(TURN), tried) == bool(re.fullmatch(TURN, tried))


@given(st.text(st.characters(codec="ascii", min_codepoint=32, max_codepoint=126) | st.sampled_from("\n°"), min_size=1))
def test_any_wording_stays_text_in_a_grammar(text):
    assert re.fullmatch(literal(text), text)
    assert allows(LLMatcher.grammar_from_regex(literal(text)), text)
    assert allows(through_gbnf(literal(text)), text)


BYTES = LLTokenizer("byte")


def allows(grammar, text):
    matcher = LLMatcher(BYTES, grammar, log_level=0)
    return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()


@cache
def through_gbnf(pattern):
    """In a rule of its own, which llguidance reads letter by letter, as llama.cpp does."""
    return grammar_from("gbnf", as_gbnf(pattern).replace("root ::=", "root ::= all\nall ::=", 1))
