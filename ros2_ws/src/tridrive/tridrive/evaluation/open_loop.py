"""Replays a recording through a host. The plans change nothing, so they can be compared with what the car did."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.records import EgoState, Observation
from tridrive.core.settings import RULE_DRIVERS, Profile
from tridrive.data import nuscenes
from tridrive.data.corruptions import Corruption
from tridrive.data.examples import TIMES_S, true_future_m
from tridrive.data.recordings import read_recording
from tridrive.evaluation.l2 import constant_velocity_m, l2_table
from tridrive.report import run_folder
from tridrive.report.provenance import config_text, domain_warnings
from tridrive.report.terminal import Progress, show_result
from tridrive.stack.host import Host

ROUTE_FROM_FUTURE = "nuScenes has no route, so the command and target point come from the path that was driven."


@dataclass(frozen=True)
class Replay:
    input: Path
    start_s: float = 0.0
    duration_s: float | None = None
    limit: int | None = None
    corruption: Corruption | None = None

    def check(self, profile: Profile) -> None:
        """Refuses what is wrong before any model loads."""
        if profile.routing.agent in RULE_DRIVERS:
            raise InputError(f"routing.agent: the {profile.routing.agent} needs the simulator, so it cannot replay")
        if not any(played for _, played in self.window(read_recording(self.input, profile.rig.calibration()))):
            raise InputError(f"{self.input}: no frame lies within --start and --duration")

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


def replay(job: Replay, profile: Profile, host: Host, out: Path) -> dict[str, Any]:
    tracks: dict[str, list[EgoState]] = defaultdict(list)
    plans: list[tuple[str, EgoState, Array]] = []
    origins, progress = set(), Progress()
    facts = {"input": str(job.input), "host": host.name, **({"corrupt": str(job.corruption)} if job.corruption else {})}
    with run_folder.recording(out, config_text(profile, facts)) as recorder:
        for observation, played in job.window(read_recording(job.input, profile.rig.calibration())):
            tracks[observation.episode].append(observation.ego)
            if played:
                step, control = host.step(observation)
                recorder.record(observation, step, control)
                plans.append((observation.episode, observation.ego, step.trajectory.at(TIMES_S)))
                origins.add(observation.origin)
                progress.show(step, str(len(plans)))
    for origin in sorted(origins):
        recorder.tally.warn(
            *domain_warnings(profile, origin),
            *([f"{ROUTE_FROM_FUTURE} The baseline gets neither."] if origin == nuscenes.ORIGIN else []),
        )
    rows = [
        (planned, constant_velocity_m(ego), true)
        for episode, ego, planned in plans
        if (true := true_future_m(ego, tracks[episode])) is not None
    ]
    errors = {}
    if rows:
        planned_m, baseline_m, true_m = (np.array(column) for column in zip(*rows, strict=True))
        errors = {"l2_m": l2_table(planned_m, true_m), "constant_velocity_l2_m": l2_table(baseline_m, true_m)}
    else:
        recorder.tally.warn("No frame has 3 s of recorded future, so there is no L2.")
    summary = {**recorder.tally.summary(profile.routing), "l2_frames": len(rows), **errors}
    run_folder.finish(out, f"Replay of {job.input.name}", summary, recorder, [])
    show_result(summary, out)
    return summary
