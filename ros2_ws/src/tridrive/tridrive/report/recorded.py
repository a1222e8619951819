"""Reads a run folder back."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tridrive.bench2drive.results import read_results
from tridrive.bench2drive.scoring import Record
from tridrive.core.camera import CAMERA_NAMES, Camera
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.files import read_json, read_yaml, require_version
from tridrive.core.geometry import Array
from tridrive.core.profiles import load_profile
from tridrive.core.records import SLOW_AGENTS, RouteHint, Step
from tridrive.core.vehicle import Vehicle
from tridrive.data import from_messages, topics
from tridrive.data.bags.bag import Bag, decoded
from tridrive.data.bags.writer import unfinished_file
from tridrive.data.examples import TIMES_S, true_futures_m
from tridrive.data.notes import Notes
from tridrive.report.summary import FORMAT_VERSION

_CAMERA_OF = {topics.compressed_image(name): name for name in CAMERA_NAMES}
BETWEEN_S = 0.1  # from one episode to the next, so that no two steps share a time
_SUMMARY_KEYS = ("share", "selected", "calls", "compute_s", "latency_ms", "slow_latency_s", "warnings")
Shots = Mapping[str, tuple[Camera, bytes]]
"""By camera: its calibration, and its picture as a JPEG or PNG."""


class Kept(NamedTuple):
    place: int
    """The step's index."""
    step: Step
    shots: Shots
    route: RouteHint


@dataclass(frozen=True)
class Run:
    folder: Path
    summary: Mapping[str, Any]
    records: Sequence[Record]

    @classmethod
    def read(cls, folder: Path) -> Run:
        if not (folder / "summary.json").is_file():
            raise InputError(f"{folder}: holds no run; give the folder that `drive` or `replay` wrote")
        summary = read_json(folder / "summary.json")
        if not isinstance(summary, dict) or not all(key in summary for key in _SUMMARY_KEYS):
            raise InputError(f"{folder}: its summary.json is not that of `drive` or `replay`")
        require_version(folder / "summary.json", summary.get("format_version"), FORMAT_VERSION)
        results = folder / "results.json"
        return cls(folder, summary, read_results(results).records if results.exists() else [])

    @property
    def title(self) -> str:
        return str(self.summary.get("title") or self.folder.resolve().name)

    @cached_property
    def config(self) -> Mapping[str, Any]:
        return read_yaml(self.folder / "config.yaml")

    def _entries(self, *names: str) -> Iterator[Any]:
        """In the order of writing: each step's inputs, and then the step. Several routes have no bag in common."""
        whole = self.folder / "run.mcap"
        if (path := whole if whole.is_file() else unfinished_file(whole)) and path.stat().st_size:
            yield from Bag(path, Notes()).entries(names, by_time=False)

    @cached_property
    def _index(self) -> tuple[list[Step], list[int]]:
        steps, with_pictures = list[Step](), []
        for entry in self._entries(topics.TRAJECTORY, topics.camera_info(CAMERA_NAMES[0])):
            if entry.topic.name == topics.TRAJECTORY:
                steps.append(_lightened(from_messages.step(decoded(entry))))
            else:
                with_pictures.append(len(steps))
        return steps, [index for index in with_pictures if index < len(steps)]  # a kill can cut a step off

    @property
    def steps(self) -> list[Step]:
        """Without their scenes and fast plans, which hours of driving would fill the memory with. `whole` has those."""
        return self._index[0]

    @property
    def with_pictures(self) -> list[int]:
        """The indices of the steps whose pictures were kept."""
        return self._index[1]

    @cached_property
    def times_s(self) -> Array:
        """Of each step, without the gaps between episodes."""
        frames = [step.complexity.frame for step in self.steps]
        gaps_s = [to_s(b.stamp_ns - a.stamp_ns) if a.episode == b.episode else BETWEEN_S for a, b in pairwise(frames)]
        return np.cumsum([0.0, *gaps_s])

    @cached_property
    def episodes(self) -> list[range]:
        """The indices of each one's steps."""
        names = [step.complexity.frame.episode for step in self.steps]
        starts = [index for index, name in enumerate(names) if not index or name != names[index - 1]]
        return [range(*ends) for ends in pairwise([*starts, len(names)])]

    @cached_property
    def driven_m(self) -> list[Array | None]:
        """For each step, where the car went in the next 3 s, if that is known."""
        egos = [step.ego for step in self.steps]
        return [future for its in self.episodes for future in true_futures_m(egos[its.start : its.stop])]

    @cached_property
    def l2_m(self) -> Array:
        """Each plan's mean distance from that; NaN where it is not known."""
        return np.array(
            [
                np.nan if true is None else np.linalg.norm(step.trajectory.at(TIMES_S) - true, axis=1).mean()
                for step, true in zip(self.steps, self.driven_m, strict=True)
            ]
        )

    @cached_property
    def vehicle(self) -> Vehicle:
        return Vehicle.model_validate(self.config["vehicle"]) if "vehicle" in self.config else load_profile().vehicle

    def index_at(self, time_s: float) -> int:
        return int(np.abs(self.times_s - time_s).argmin())

    def whole_steps(self) -> Iterator[Step]:
        return (kept.step for kept in self.whole(range(len(self.steps))))

    def whole(self, wanted: Collection[int], pictured: Collection[int] = ()) -> Iterator[Kept]:
        """Those steps in order, and the pictures of some of them."""
        index, last, entries = 0, max(wanted, default=-1), {}
        names = (topics.TRAJECTORY, topics.SCENE, *((topics.CONTEXT, *_CAMERA_OF) if pictured else ()))
        for entry in self._entries(*names) if wanted else ():
            entries[entry.topic.name] = entry
            if entry.topic.name == topics.TRAJECTORY:
                if index in wanted:
                    yield _kept(index, entries, with_pictures=index in pictured)
                if index == last:
                    return
                index, entries = index + 1, {}


def _lightened(step: Step) -> Step:
    return replace(step, answers=tuple(plan for plan in step.answers if plan.agent in SLOW_AGENTS))


def _kept(index: int, entries: Mapping[str, Any], *, with_pictures: bool) -> Kept:
    percept = from_messages.percept(decoded(entries[topics.SCENE])) if topics.SCENE in entries else None
    step = replace(from_messages.step(decoded(entries[topics.TRAJECTORY])), percept=percept)
    if not with_pictures:
        return Kept(index, step, {}, RouteHint())
    context = decoded(entries[topics.CONTEXT])
    cameras = {one.name: from_messages.camera(one) for one in context.cameras}
    shots = {
        name: (cameras[name], bytes(decoded(entries[topic]).data))
        for topic, name in _CAMERA_OF.items()
        if topic in entries
    }
    return Kept(index, step, shots, from_messages.route(context))
