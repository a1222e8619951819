"""Writes a run folder as the run goes, so that an interrupted run keeps its steps."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from tridrive.core.camera import FRONT, resize
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_yaml, write_atomically, write_json
from tridrive.core.profiles import PROVENANCE_KEY
from tridrive.core.records import SLOW_AGENTS, Control, FrameId, Observation, Plan, Source, Step
from tridrive.data.bags import BagWriter, write_bag
from tridrive.data.pictures import encode_jpeg
from tridrive.report.page import SlowAnswer, render_page
from tridrive.report.summary import Tally

THUMBNAIL_SIZE = (400, 225)


def claim_folder(named: Path | None, kind: str) -> Path:
    """The named folder, or a new one under runs/. What a user has there is never overwritten."""
    if named is None:
        make_folder(Path("runs"))
        return (
            Path("runs") / Path(tempfile.mkdtemp(dir="runs", prefix=f"{time.strftime('%Y%m%d-%H%M%S')}-{kind}-")).name
        )
    if (named / "summary.json").exists():
        raise InputError(f"{named}: already holds a finished run; choose another --out")
    if (named / "config.yaml").exists() and PROVENANCE_KEY not in read_yaml(named / "config.yaml"):
        raise InputError(f"{named}: holds a config.yaml that is not a run's; choose another --out")
    make_folder(named)
    return named


def step_line(step: Step) -> dict[str, Any]:
    complexity, rated = step.complexity, step.source != Source.EXPERT
    line = {
        "route": complexity.frame.episode,
        "frame": complexity.frame.number,
        "stamp_ns": complexity.frame.stamp_ns,
        "level": complexity.level if rated else None,
        "entropy": round(complexity.entropy, 4) if rated else None,
        "selected": complexity.selected if rated else None,
        "source": step.source,
        "guided_by": step.guided_by,
        "reason": step.reason,
        "plan_age_s": round(step.plan_age_s, 3),
        "speed_mps": round(step.ego.speed_mps, 3),
        "waypoints": np.round(step.trajectory.waypoints_m, 4).tolist(),
    }
    reasoning = "\n".join(plan.reasoning for plan in step.answers if plan.reasoning)
    return {**line, "reasoning": reasoning} if reasoning else line


class Recorder:
    def __init__(self, steps: TextIO, bag: BagWriter) -> None:
        self._steps, self._bag = steps, bag
        self._asked_pictures: dict[FrameId, bytes] = {}
        self.tally = Tally()
        self.lines: list[dict[str, Any]] = []
        self.answers: list[SlowAnswer] = []

    def record(self, observation: Observation, step: Step, control: Control) -> None:
        self.tally.add(step, control)
        self.lines.append(step_line(step))
        self._steps.write(json.dumps(self.lines[-1]) + "\n")
        self._bag.add_observation(observation)
        self._bag.add_answer(step, control)
        if any(agent in SLOW_AGENTS for agent in step.complexity.asked):
            self._asked_pictures[step.complexity.frame] = encode_jpeg(
                resize(observation.pictures[FRONT], THUMBNAIL_SIZE), 75
            )
        self.answers += [self._answer(plan) for plan in step.answers if plan.agent in SLOW_AGENTS]

    def _answer(self, plan: Plan) -> SlowAnswer:
        return SlowAnswer(plan, self._asked_pictures.pop(plan.frame, b""), self.lines[-1])


@contextmanager
def recording(folder: Path, config: str) -> Iterator[Recorder]:
    make_folder(folder)
    write_atomically(folder / "config.yaml", config)
    with (
        (folder / "steps.jsonl").open("w", encoding="utf-8", buffering=1) as steps,
        write_bag(folder / "run.mcap") as bag,
    ):
        yield Recorder(steps, bag)


def finish(
    folder: Path, title: str, summary: Mapping[str, Any], recorder: Recorder | None, records: list[dict[str, Any]]
) -> None:
    """The summary comes last: it marks the run as finished."""
    lines, answers = (recorder.lines, recorder.answers) if recorder else ([], [])
    write_atomically(folder / "report.html", render_page(title, summary, lines, answers, records))
    write_json(folder / "summary.json", summary)
