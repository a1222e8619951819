"""Replays a recording through a host. The plans change nothing, so they can be compared with what the car did."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.errors import InputError, printable
from tridrive.core.geometry import Array
from tridrive.core.records import EgoState, Observation
from tridrive.core.settings import RULE_DRIVERS, Profile
from tridrive.data import nuscenes
from tridrive.data.corruptions import Corruption
from tridrive.data.examples import TIMES_S, true_futures_m
from tridrive.data.notes import Notes
from tridrive.data.read_ahead import read_ahead
from tridrive.data.recordings import frames_in, is_video, read_recording
from tridrive.data.told import NOTHING, Told
from tridrive.evaluation.l2 import constant_velocity_m, l2_table
from tridrive.report import run_folder
from tridrive.report.headline import show_result
from tridrive.report.progress import Bar
from tridrive.report.provenance import config_text, domain_warnings, what_to_trust
from tridrive.report.summary import Tally
from tridrive.stack.host import Host

RATE_HZ = 10.0  # the stack plans no better for more, and two cores would fall behind
ROUTE_FROM_FUTURE = "nuScenes has no route, so the command and target point come from the path that was driven."


class Opened(NamedTuple):
    frames: Iterator[tuple[Observation, bool]]
    origin: str
    notes: Notes
    recorded: int
    """How many frames the whole recording has."""


@dataclass(frozen=True)
class Replay:
    input: Path
    start_s: float = 0.0
    duration_s: float | None = None
    limit: int | None = None
    corruption: Corruption | None = None
    topics: Mapping[str, str] = field(default_factory=dict)
    told: Told = NOTHING

    @property
    def facts(self) -> dict[str, object]:
        """For `config.yaml`."""
        window = {"start_s": self.start_s or None, "duration_s": self.duration_s, "limit": self.limit}
        given = {"input": self.input, "corrupt": self.corruption, **window, **asdict(self.told)}
        return {
            name: one if isinstance(one, int | float) else str(one) for name, one in given.items() if one is not None
        }

    def check(self, profile: Profile) -> None:
        if profile.routing.agent in RULE_DRIVERS:
            raise InputError(f"routing.agent: the {profile.routing.agent} needs the simulator, so it cannot replay")

    def open(self, profile: Profile) -> Opened:
        """Refuses what is wrong before any model loads."""
        self.check(profile)
        notes, rig = Notes(), profile.rig.calibration()
        told = self.told if self.told.rate_hz or is_video(self.input) else replace(self.told, rate_hz=RATE_HZ)
        frames = self.window(read_recording(self.input, rig, self.topics, notes, told))
        if (first := next(frames, None)) is None or not first[1]:
            raise InputError(f"{self.input}: no frame lies within --start and --duration")
        return Opened(
            chain([first], frames), first[0].origin, notes, frames_in(self.input, rig, self.topics, self.told)
        )

    def frames_to_play(self, frames: int, period_s: float) -> int:
        """Roughly, of so many in all."""
        within = frames if self.duration_s is None else self.duration_s / period_s
        return round(min(frames - self.start_s / period_s, within, self.limit or frames))

    def window(self, observations: Iterable[Observation]) -> Iterator[tuple[Observation, bool]]:
        """The frames to play, then those that only say where the car went next. Gaps between scenes take no time."""
        elapsed_s, played_until_s, count, last = 0.0, 0.0, 0, None
        for observation in observations:
            if last is not None and last.episode == observation.episode:
                elapsed_s += to_s(observation.ego.stamp_ns - last.ego.stamp_ns)
            last = observation
            if elapsed_s < self.start_s - 1e-6:
                continue
            in_time = self.duration_s is None or elapsed_s < self.start_s + self.duration_s - 1e-6
            played = in_time and count != self.limit
            yield self.corruption(observation) if self.corruption else observation, played
            if played:
                count, played_until_s = count + 1, elapsed_s
            elif elapsed_s > played_until_s + TIMES_S[-1]:
                return


def replay(job: Replay, opened: Opened, profile: Profile, host: Host, out: Path, *, shown: bool = True) -> Tally:
    tracks: dict[str, list[EgoState]] = defaultdict(list)
    plans: dict[str, list[Array]] = defaultdict(list)
    origins, bar, notes, done, period_s = set(), Bar("frames"), opened.notes, 0, 1.0
    facts = {**job.facts, "host": host.name}
    with (
        run_folder.recording(out, config_text(profile, facts)) as recorder,
        closing(read_ahead(opened.frames)) as frames,
    ):
        for observation, played in frames:
            (track := tracks[observation.episode]).append(observation.ego)
            if not played:
                continue
            step, control = host.step(observation)
            recorder.record(observation, step, control)
            plans[observation.episode].append(step.trajectory.at(TIMES_S))
            origins.add(observation.origin)
            period_s = to_s(track[-1].stamp_ns - track[0].stamp_ns) / max(len(track) - 1, 1) or period_s
            if shown:
                bar.tell(step.faults)
                done += 1
                bar.show(done, job.frames_to_play(round(opened.recorded * notes.taken_share), period_s))
    recorder.tally.warn(*map(printable, notes.lines()))
    for origin in sorted(origins):
        recorder.tally.warn(
            *domain_warnings(profile, origin),
            *what_to_trust(profile, origin),
            *([f"{ROUTE_FROM_FUTURE} The baseline gets neither."] if origin == nuscenes.ORIGIN else []),
        )
    rows = [
        (planned, constant_velocity_m(ego), true)
        for episode, track in tracks.items()
        for ego, planned, true in zip(track, plans[episode], true_futures_m(track), strict=False)
        if true is not None
    ]
    errors = {}
    if rows:
        planned_m, baseline_m, true_m = (np.array(column) for column in zip(*rows, strict=True))
        errors = {"l2_m": l2_table(planned_m, true_m), "constant_velocity_l2_m": l2_table(baseline_m, true_m)}
    else:
        recorder.tally.warn("No frame has 3 s of recorded future, so there is no L2.")
    summary = {**recorder.tally.summary(profile.routing), "l2_frames": len(rows), **errors}
    run_folder.finish(out, f"Replay of {job.input.name}", summary)
    if shown:
        show_result(summary, out)
    return recorder.tally
