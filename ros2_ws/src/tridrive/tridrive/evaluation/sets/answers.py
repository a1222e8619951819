"""Each box's answers to a set of frames. They are cached, and a model loads only if one is missing."""

from __future__ import annotations

import hashlib
import multiprocessing
import re
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np
from rich.progress import track

from tridrive import __version__
from tridrive.coordinator.rating import Rating
from tridrive.core.cache import Cache
from tridrive.core.errors import TridriveError
from tridrive.core.faults import PERCEPTION
from tridrive.core.files import model_key, sha256_of
from tridrive.core.geometry import Array
from tridrive.core.records import Frame, Observation, Percept, Source, View
from tridrive.core.settings import COMPACT, Profile, VlmSettings
from tridrive.core.weights import weight_files
from tridrive.data.examples import TIMES_S
from tridrive.data.sets.labels import FactorLabeller
from tridrive.data.sets.reader import Selection
from tridrive.data.sets.snapshot import Scene, Snapshot
from tridrive.evaluation.collisions import collisions
from tridrive.perception.perceiver import Perceiver
from tridrive.stack import boxes
from tridrive.stack.frame_sync import FrameSync
from tridrive.stack.perceiving import build_perceiver, perceive

COORDINATOR = "coordinator"
ANSWERS_VERSION = 2
"""Part of the cache's keys. Raise it when an answer gains or loses a field."""
_ROUTING_KEYS = {"entropy_threshold", "confidence_threshold"}
_Result = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Answer:
    compute_s: float
    rating: Rating | None = None
    errors_m: Array | None = None
    """At each step."""
    collisions: Array | None = None
    failure: str = ""


@dataclass(frozen=True)
class Answers:
    by_frame: list[Answer | None]
    """In the selection's order. None where the box cannot take the frame, or it has no future to compare with."""
    peak_memory_mb: float | None
    computed: int


def answers_of(box: str, selection: Selection, profile: Profile, *, fresh: bool) -> Answers:
    """In a process of its own, so that the peak memory is the box's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(_answers, box, selection, profile, fresh).result()
        except BrokenProcessPool as error:
            raise TridriveError(f"the {box} box died, perhaps for want of memory; run again to resume") from error


def _answers(box: str, selection: Selection, profile: Profile, fresh: bool) -> Answers:
    stored, identity = Cache(profile.labels.cache), _identity(box, profile)
    ask, found, computed = cache(partial(_asker, box, profile)), list[Answer | None](), 0
    frames = track(selection.snapshots(profile.rig.calibration()), box, total=selection.limit, transient=True)
    for scene, its_frames in groupby(frames, lambda pair: pair[0]):
        stream, key = _Stream(scene, windows=_reads_scene(box, profile)), identity
        for index, (_, snapshot) in enumerate(its_frames):
            # The fast agent remembers the frames before, and a VLM is told how the car moved in them.
            key = hashlib.sha256(
                f"{identity if box == COORDINATOR else key} {snapshot.fingerprint}".encode()
            ).hexdigest()
            if not _takes(box, snapshot, profile) or (box != COORDINATOR and snapshot.future_m is None):
                found.append(None)
                continue
            if fresh or (result := stored.get(key)) is None:
                for earlier, frame in stream.frames_before(index):
                    if box == Source.FAST and _takes(box, earlier, profile):
                        ask()(frame)
                if "failure" not in (result := ask()(stream.next_frame())):  # it may be a server's, and pass
                    stored.put(key, result)
                stored.put(identity, max(peak_memory_mb(), 0.0 if fresh else stored.get(identity) or 0.0))
                computed += 1
            found.append(_judged(result, snapshot))
    return Answers(found, stored.get(identity), computed)


class _Stream:
    """A scene's frames as the stack would number them. It is read only as far as answers are missing."""

    def __init__(self, scene: Scene, *, windows: bool) -> None:
        self._snapshots, self._sync, self._read = scene.snapshots(), FrameSync(windows=windows), 0

    def frames_before(self, index: int) -> Iterator[tuple[Snapshot, Frame]]:
        for snapshot in islice(self._snapshots, index - self._read):
            yield snapshot, self._frame(snapshot)

    def next_frame(self) -> Frame:
        return self._frame(next(self._snapshots))

    def _frame(self, snapshot: Snapshot) -> Frame:
        self._read += 1
        small = self._sync.frame(snapshot.observation)
        frame = replace(small, views={**small.views, **(self._sync.full(small.id) or small).views})
        return frame if snapshot.history is None else replace(frame, history=snapshot.history)


def _takes(box: str, snapshot: Snapshot, profile: Profile) -> bool:
    return box != Source.FAST or (snapshot.calibrated if profile.uses_scene_planner else snapshot.has_whole_rig)


def _reads_scene(box: str, profile: Profile) -> bool:
    return box == Source.FAST and profile.perceives and not profile.uses_vad


def _identity(box: str, profile: Profile) -> str:
    """Changes with all that an answer depends on, and not with how answers are routed."""
    sections = {COORDINATOR: [COORDINATOR], "deep": ["deep", "memory", "tools"]}.get(box, [box])
    sections += [PERCEPTION] if _reads_scene(box, profile) else []
    settings = [getattr(profile, name).model_dump(mode="json", exclude=_ROUTING_KEYS) for name in sections]
    if box == COORDINATOR and not profile.uses_scpvit:
        settings.append([FactorLabeller(profile).identity, profile.labels.factor_weights])
    files = weight_files(profile)
    hashes = [sha256_of(files[name]) for name in sections if name in files]
    if isinstance(vlm := getattr(profile, box), VlmSettings) and vlm.format != COMPACT:
        paths = [Path(name) for name in (vlm.model, vlm.lora, vlm.format) if name]
        hashes += [model_key(path) for path in paths if path.exists()]
    return f"{box} {ANSWERS_VERSION} {__version__} {settings} {hashes} {profile.vehicle}"


def _asker(box: str, profile: Profile) -> Callable[[Frame], _Result]:
    if box == COORDINATOR:
        rater, stills = boxes.build_rater(profile), None if profile.uses_scpvit else Perceiver(profile.perception)

        def rate(frame: Frame) -> _Result:
            started = time.perf_counter()
            seen = Observation(frame.id.episode, frame.ego, frame.route, frame.cameras, frame.views[View.FULL])
            rating = rater.rate(replace(frame, scene=stills.see_still(seen) if stills else None))
            return {"rating": asdict(rating), "compute_s": time.perf_counter() - started}

        return rate
    agent = boxes.build_agent(Source(box), profile, replaying=True)
    perceiver = build_perceiver(profile) if _reads_scene(box, profile) else None

    def plan(frame: Frame) -> _Result:
        percept = perceive(perceiver, frame) if perceiver else Percept(frame.id, frame.ego, None)
        answer = boxes.answer(Source(box), agent, replace(frame, scene=percept.scene))
        spent = {"compute_s": percept.compute_s + answer.compute_s}
        waypoints_m = answer.trajectory.at(TIMES_S) if answer.trajectory else None
        if waypoints_m is None or not np.isfinite(waypoints_m).all():
            return {"failure": percept.failure or answer.failure or "its waypoints are not finite", **spent}
        return {"waypoints_m": waypoints_m.tolist(), **spent}

    return plan


def _judged(result: _Result, snapshot: Snapshot) -> Answer:
    if "rating" in result:
        return Answer(result["compute_s"], Rating(**result["rating"]))
    # As in Impromptu's scorer, a failure counts as standing still.
    true_m, objects = np.asarray(snapshot.future_m), snapshot.objects
    planned_m = np.array(result.get("waypoints_m", 0 * true_m))
    hits = None if objects is None else collisions(planned_m, true_m, objects)
    return Answer(
        result["compute_s"], None, np.linalg.norm(planned_m - true_m, axis=1), hits, result.get("failure", "")
    )


def peak_memory_mb() -> float:
    """Resident, and on the GPU. `getrusage` would count what the parent held before this process began."""
    (resident_kib,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="utf-8"))
    torch = sys.modules.get("torch")
    on_gpu = torch.cuda.max_memory_reserved() if torch and torch.cuda.is_initialized() else 0
    return round((1024 * int(resident_kib) + on_gpu) / 1e6, 1)
