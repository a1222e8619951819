"""Bench2Drive clips, ours or real ones, bags and videos."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from itertools import chain, count, groupby
from operator import attrgetter
from pathlib import Path

import numpy as np

from tridrive.core.camera import Camera
from tridrive.core.clock import to_s
from tridrive.core.files import file_key, read_json
from tridrive.core.records import Observation, Trajectory
from tridrive.core.weights import SIMULATOR_DOMAIN
from tridrive.data.bags.bag import is_bag
from tridrive.data.clips.annotations import objects_of
from tridrive.data.clips.dataset import named_split, route_of, split_of_clips
from tridrive.data.clips.files import RECORD, is_clip
from tridrive.data.clips.labels import factors_of, is_mistake
from tridrive.data.clips.reader import Sample, clip_name, parsing, read_annotated, read_labelled
from tridrive.data.examples import TIMES_S, true_future_m
from tridrive.data.notes import Notes
from tridrive.data.recordings import is_video, read_recording, recordings_in
from tridrive.data.sets.snapshot import FastOutcome, Scene, Snapshot
from tridrive.data.told import NOTHING, Told

_INFRACTION_TIME = re.compile(r", (\d+\.\d) s$")


def drive_scenes(path: Path, rig: Sequence[Camera], told: Told = NOTHING) -> list[Scene]:
    """Of one clip, bag or video, or of a folder of them."""
    if is_clip(path):
        clips, others = [path], []
    elif is_bag(path) or is_video(path):
        clips, others = [], [path]
    else:
        clips, others = list(split_of_clips(path)), [one for one in sorted(path.glob("[!.]*")) if is_bag(one)]
        others += filter(is_video, recordings_in(path))
    scenes = [
        Scene(
            one.resolve().name,
            str(one.resolve()),
            file_key(one, *filter(None, [told.track])) + ("" if told == NOTHING else str(told)),
            partial(recorded_snapshots, one, rig, told),
        )
        for one in others
    ]
    for clip in clips:
        name = "/".join([*clip.relative_to(path).parts[:-1], clip_name(clip)])
        snapshots = partial(_clip_snapshots, clip)
        scenes.append(Scene(name, route_of(clip), file_key(clip), snapshots, named_split(clip, path)))
    return scenes


def recorded_snapshots(path: Path, rig: Sequence[Camera], told: Told = NOTHING) -> Iterator[Snapshot]:
    """Each frame waits for those that tell where the car went. An estimate of that is nothing to learn from."""
    notes, numbers = Notes(), count()
    for _, episode in groupby(read_recording(path, rig, notes=notes, told=told), attrgetter("episode")):
        held: deque[Observation] = deque()
        for newest in chain(episode, [None]):
            held.extend(filter(None, [newest]))
            while held and (newest is None or to_s(newest.ego.stamp_ns - held[0].ego.stamp_ns) >= TIMES_S[-1]):
                ahead = [one.ego for one in held]
                in_order = np.all(np.diff([state.stamp_ns for state in ahead]) > 0)
                future_m = true_future_m(ahead[0], ahead) if in_order and not notes.is_motion_estimated else None
                yield Snapshot(str(next(numbers)), held.popleft(), future_m=future_m, notes=notes)


def _clip_snapshots(clip: Path) -> Iterator[Snapshot]:
    labelled, infractions_s = read_labelled(clip), _infraction_times_s(clip)
    for sample in labelled.samples:
        label = sample.label
        yield Snapshot(
            str(sample.index),
            labelled.observation(sample),
            future_m=np.array(label.waypoints_m),
            objects=label.objects,
            factors=asdict(label.factors),
            fast=_outcome(sample, infractions_s),
            decision=label.decision,
            situation=label.situation,
        )
    if labelled.domain != SIMULATOR_DOMAIN:
        last = labelled.samples[-1].index if labelled.samples else -1
        for number, seen, annotation in read_annotated(clip):
            if number > last:  # too near the end to have a future
                with parsing(clip, number):
                    objects = objects_of(annotation, seen.ego.pose_odom)
                    factors = asdict(factors_of(annotation["weather"], objects))
                yield Snapshot(str(number), seen, objects=objects, factors=factors)


def _infraction_times_s(clip: Path) -> list[float]:
    if not (clip / RECORD).is_file():
        return []
    messages = (message for kind in read_json(clip / RECORD)["infractions"].values() for message in kind)
    return [float(found[1]) for message in messages if (found := _INFRACTION_TIME.search(message))]


def _outcome(sample: Sample, infractions_s: list[float]) -> FastOutcome | None:
    if (planned_m := sample.label.learner_waypoints_m) is None:
        return None
    now_s = to_s(sample.ego.stamp_ns)
    return FastOutcome(
        erred=is_mistake(Trajectory(np.array(planned_m)), Trajectory(np.array(sample.label.waypoints_m))),
        failed=any(0 <= then_s - now_s <= TIMES_S[-1] for then_s in infractions_s),
    )
