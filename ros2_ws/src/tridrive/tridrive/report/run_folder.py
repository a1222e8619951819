"""Writes a run folder as the run goes, so that an interrupted run keeps its steps."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from tridrive.bench2drive.scoring import Record
from tridrive.coordinator.complexity import FACTORS
from tridrive.core.clock import to_ns
from tridrive.core.files import make_folder, write_atomically, write_json
from tridrive.core.records import SLOW_AGENTS, Advice, Control, Observation, Source, Step
from tridrive.core.scene import SceneObject
from tridrive.data.bags.writer import BagWriter, write_bag
from tridrive.report.hardest import hardest_moments
from tridrive.report.moments import Moment, write_moments
from tridrive.report.page import render_run
from tridrive.report.recorded import Run
from tridrive.report.summary import Tally
from tridrive.report.unfinished import is_unfinished, report_unfinished

AROUND_EVENT_NS = to_ns(2.0)
STEPS_FILE, SCENES_FILE = LINE_FILES = ("steps.jsonl", "scenes.jsonl")
"""Each has a line for each step."""


def step_line(step: Step) -> dict[str, Any]:
    complexity, rated = step.complexity, step.is_rated
    line = {
        "route": complexity.frame.episode,
        "frame": complexity.frame.number,
        "stamp_ns": complexity.frame.stamp_ns,
        "level": complexity.level if rated else None,
        "entropy": round(complexity.entropy, 4) if rated else None,
        "probabilities": np.round(complexity.probabilities, 3).tolist(),
        "factors": dict(zip(FACTORS, np.round(complexity.factors, 3).tolist(), strict=False)),
        "novelty": round(complexity.novelty, 3) if rated else None,
        "selected": None if step.source == Source.EXPERT else complexity.selected,
        "source": step.source,
        "guided_by": step.guided_by,
        "reason": step.reason,
        "plan_age_s": round(step.plan_age_s, 3),
        "speed_mps": round(step.ego.speed_mps, 3),
        "waypoints": np.round(step.trajectory.waypoints_m, 4).tolist(),
    }
    reasoning = "\n".join(plan.reasoning for plan in step.answers if plan.reasoning and plan.agent in SLOW_AGENTS)
    extras = {
        "about": complexity.about,
        "request": complexity.request,
        "advice": [_advice_line(one) for one in step.advice],
        "reasoning": reasoning,
        "fast_reasoning": step.fast_reasoning,
        "faults": {fault.part: fault.text for fault in step.faults},
    }
    return {**line, **{key: value for key, value in extras.items() if value or value == 0}}


def _advice_line(advice: Advice) -> dict[str, Any]:
    about = {"place_odom_m": advice.box_odom.centre.xy.round(2).tolist(), "thing": advice.thing, "kind": advice.kind}
    return {"agent": advice.agent, "action": advice.action, **about, "taught": advice.taught}


def scene_line(step: Step) -> dict[str, Any]:
    """Where there is no scene, `missing` says why, so that nobody takes it for an empty road."""
    place = {"route": step.complexity.frame.episode, "frame": step.complexity.frame.number}
    if step.scene is None:
        return {**place, "objects": [], "missing": step.percept.failure if step.percept else "perception did not run"}
    return {**place, "objects": [_object_line(found) for found in step.scene.objects]}


def _object_line(found: SceneObject) -> dict[str, Any]:
    numbers = np.round([found.score, *found.box_base.row], 3).tolist()
    return {
        "id": int(found.id),
        "kind": found.kind,
        **dict(zip(("score", "x_m", "y_m", "yaw_rad", "length_m", "width_m"), numbers, strict=True)),
        "velocity_mps": np.round(found.velocity_base_mps, 3).tolist(),
    }


def _asks_slow_agent(step: Step) -> bool:
    return any(agent in SLOW_AGENTS for agent in step.complexity.asked)


class Recorder:
    def __init__(self, steps: TextIO, scenes: TextIO, bag: BagWriter, *, all_pictures: bool) -> None:
        """Unless it keeps all pictures, it keeps those around an event and those that a slow agent was asked about."""
        self._steps, self._scenes, self._bag, self._all_pictures = steps, scenes, bag, all_pictures
        self._held: deque[tuple[Observation, Step, Control]] = deque()
        self._keep_until_ns = -1
        self.tally = Tally()

    def record(self, observation: Observation, step: Step, control: Control) -> None:
        self.tally.add(step, control)
        self._scenes.write(json.dumps(scene_line(step)) + "\n")
        self._steps.write(json.dumps(step_line(step)) + "\n")
        self._held.append((observation, step, control))
        self.flush(None if self._all_pictures else step.ego.stamp_ns - AROUND_EVENT_NS)

    def keep_pictures(self) -> None:
        """Marks an event at the last step."""
        self._keep_until_ns = self._held[-1][1].ego.stamp_ns + AROUND_EVENT_NS if self._held else -1

    def flush(self, before_ns: int | None = None) -> None:
        while self._held and (before_ns is None or self._held[0][1].ego.stamp_ns < before_ns):
            observation, step, control = self._held.popleft()
            kept = self._all_pictures or step.ego.stamp_ns <= self._keep_until_ns or _asks_slow_agent(step)
            self._bag.add_observation(observation if kept else replace(observation, cameras=()))
            self._bag.add_answer(step, control)


@contextmanager
def recording(folder: Path, config: str, *, all_pictures: bool = True) -> Iterator[Recorder]:
    make_folder(folder)
    if is_unfinished(folder) and any((folder / name).exists() for name in LINE_FILES):
        _set_aside(folder)
    write_atomically(folder / "config.yaml", config)
    try:
        with (
            (folder / STEPS_FILE).open("w", encoding="utf-8", buffering=1) as steps,
            (folder / SCENES_FILE).open("w", encoding="utf-8", buffering=1) as scenes,
            write_bag(folder / "run.mcap", keeps_a_part=True) as bag,
        ):
            recorder = Recorder(steps, scenes, bag, all_pictures=all_pictures)
            try:
                yield recorder
            finally:
                recorder.flush()
    except BaseException:
        if all_pictures:  # any other is one route of several, and is driven again
            report_unfinished(folder)
        raise


def _set_aside(folder: Path) -> None:
    """An interrupted run, so that the next one in its folder loses nothing."""
    make_folder(kept := next(path for number in count(1) if not (path := folder / f"partial-{number}").exists()))
    for name in (*LINE_FILES, "config.yaml", "run.mcap", ".run.mcap.partial", "report.html"):
        if (folder / name).exists():
            (folder / name).rename(kept / name)


def finish(folder: Path, title: str, summary: Mapping[str, Any], records: Sequence[Record] = ()) -> None:
    """The summary comes last: it marks the run as finished."""
    titled = {**summary, "title": title}
    write_report(Run(folder, titled, records), folder)
    write_json(folder / "summary.json", titled)


def write_report(run: Run, folder: Path) -> list[Moment]:
    write_moments(folder, moments := hardest_moments(run))
    write_atomically(folder / "report.html", render_run(run, folder, moments))
    return moments
