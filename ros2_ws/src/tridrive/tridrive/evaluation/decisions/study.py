"""MTRDrive's Tables II and III, with the controls that show what an accuracy rests on."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.progress import track

from tridrive.core.errors import InputError
from tridrive.core.files import write_atomically, write_json
from tridrive.core.records import Plan, Source
from tridrive.core.settings import Profile
from tridrive.data.demonstrations import AnnotatedSet, Demonstration
from tridrive.evaluation.decisions import exams
from tridrive.evaluation.decisions.candidates import Candidate
from tridrive.evaluation.decisions.judge import Judge
from tridrive.report.tables import decisions_markdown
from tridrive.training.vlm.scoring import accuracies

FORMAT_VERSION = 1
VOTE = "the neighbours' vote"
Row = tuple[dict[str, str], list[tuple[Demonstration, Plan]]]


def study(
    annotated: AnnotatedSet,
    frames: Sequence[Demonstration],
    each: int,
    candidates: Sequence[Candidate],
    profile: Profile,
    judge: Judge | None,
    out: Path,
) -> None:
    groups, lines = dict[str, Any](), []
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        for name in (exams.TRAINED, exams.UNSEEN, exams.OTHER):
            own = [one for one in frames if exams.group_of(one) == name]
            if not (exam := exams.Exam(annotated, own, each, profile, Path(scratch))).frames:
                continue
            classes = sorted({one.decision.text for one in exam.frames})
            groups[name] = {"frames": len(exam.frames), "classes": classes, "added": len(exam.added), "rows": []}
            for place, answers in _rows(annotated, exam, candidates):
                failures = Counter(plan.failure for _, plan in answers if plan.failure)
                is_judged = judge and place["adapter"] != VOTE and place["condition"] in (exams.ALONE, exams.RECALLED)
                scores = judge(answers) if judge and is_judged else {}
                groups[name]["rows"].append({**place, **accuracies(answers), **scores, "failures": failures})
                lines += [json.dumps({"group": name, **place, **_record(*answer)}) + "\n" for answer in answers]
    if not groups:
        raise InputError(f"{annotated.folder}: no decision has {each} frames here; lower --each")
    origins = sorted({one.origin for one in frames})
    result = {
        "format_version": FORMAT_VERSION,
        "input": str(annotated.folder),
        "annotations": origins,
        "judge": judge and judge.name,
        "groups": groups,
    }
    write_atomically(out / "answers.jsonl", "".join(lines))
    write_json(out / "evaluation.json", result)
    write_atomically(out / "evaluation.md", decisions_markdown(result))


def _rows(annotated: AnnotatedSet, exam: exams.Exam, candidates: Sequence[Candidate]) -> Iterator[Row]:
    """Only each agent's last adapter gets the controls."""
    last = {one.agent: one for one in candidates}
    for candidate in candidates:
        for condition in exam.conditions(candidate.agent):
            if candidate is last[candidate.agent] or condition in (exams.ALONE, exams.RECALLED):
                asked = track(
                    exam.questions(candidate.agent, condition), f"{candidate.agent}: {condition}", transient=True
                )
                place = {"agent": str(candidate.agent), "adapter": candidate.adapter, "condition": condition}
                yield place, [(one.truth, candidate(one)) for one in asked]
    for condition in exam.conditions(Source.DEEP) if Source.DEEP in last else ():
        if condition in (exams.RECALLED, exams.TAUGHT):
            answers = [
                (one.truth, exams.vote(one, annotated.frame(one.truth)))
                for one in exam.questions(Source.DEEP, condition)
            ]
            yield {"agent": "none", "adapter": VOTE, "condition": condition}, answers


def _record(truth: Demonstration, plan: Plan) -> dict[str, object]:
    right, given = (one and one.text for one in (truth.decision, plan.decision))
    place = {"drive": truth.drive, "frame": truth.frame, "picture": truth.picture}
    return {**place, "truth": right, "decision": given, "reasoning": plan.reasoning, "failure": plan.failure}
