"""Replays each recording of a folder, here or on Ray. It resumes, and outlives a recording that cannot be read."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError, cause_of, printable
from tridrive.core.files import make_folder, parse_yaml, read_json, read_yaml, write_atomically
from tridrive.core.settings import Profile
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.evaluation.workers import gpu_share, ray_session
from tridrive.report import run_folder
from tridrive.report.headline import show_result
from tridrive.report.progress import Bar
from tridrive.report.provenance import config_text
from tridrive.report.summary import Tally
from tridrive.report.terminal import say
from tridrive.report.unfinished import TALLY
from tridrive.stack.host import LocalHost

THREADED = ("perception", "smart", "deep", "memory", "tools")
MOST_NAMED = 20


def replay_many(job: Replay, recordings: Sequence[Path], profile: Profile, workers: int, out: Path) -> int:
    """Returns how many could not be replayed."""
    _claim(out, config_text(profile, {**job.facts, "input": str(job.input.resolve())}))
    folders = {one: out / "recordings" / one.relative_to(job.input) for one in recordings}
    waiting = {one: folder for one, folder in folders.items() if not (folder / TALLY).exists()}
    failures, bar, sizes = {}, Bar("MB"), {one: _megabytes(one) for one in waiting}
    say(f"{len(waiting)} of {len(folders)} recordings to replay.")
    # The largest first, so that the workers end together.
    jobs = {one: replace(job, input=one.resolve()) for one in sorted(waiting, key=lambda one: -sizes[one])}
    total = sum(sizes.values())
    for one, failure in _replayed(jobs, waiting, profile, workers):
        if failure:
            failures[one] = printable(f"{one.relative_to(job.input)} was not replayed: {failure}")
        del sizes[one]
        bar.show(total - sum(sizes.values()), total)
    if len(failures) == len(folders):
        raise InputError(f"{job.input}: {next(iter(failures.values()))}")
    tally, rows, warnings = Tally(), [], {}
    for one in (one for one in recordings if one not in failures):
        tally.merge(its := Tally.model_validate(read_json(folders[one] / TALLY)))
        rows.append(_row(name := str(one.relative_to(job.input)), read_json(folders[one] / "summary.json")))
        warnings[printable(name)] = its.warnings
    tally.warnings = [*failures.values(), *_named(warnings)]
    summary = {**tally.summary(profile.routing), "recordings": rows}
    run_folder.finish(out, f"{len(rows)} recordings of {job.input.resolve().name}", summary)
    show_result(summary, out)
    return len(failures)


def _claim(out: Path, config: str) -> None:
    if any(out.glob(f"recordings/**/{TALLY}")) and read_yaml(out / "config.yaml") != parse_yaml(config):
        raise InputError(f"{out}: holds recordings that were replayed with other settings; choose another --out")
    write_atomically(out / "config.yaml", config)


def _named(warnings: Mapping[str, Sequence[str]]) -> list[str]:
    """What holds for every recording is said once, and the rest with its recording's name."""
    common = [one for one in next(iter(warnings.values())) if all(one in its for its in warnings.values())]
    own = [f"{name}: {one}" for name, its in warnings.items() for one in its if one not in common]
    more = [f"{len(own) - MOST_NAMED} more warnings are in the recordings' own reports."]
    return [*common, *own[:MOST_NAMED], *(more if len(own) > MOST_NAMED else [])]


def _megabytes(path: Path) -> int:
    return 1 + (sum(one.stat().st_size for one in [path, *path.rglob("*")] if one.is_file()) >> 20)


def _row(name: str, summary: Mapping[str, Any]) -> dict[str, Any]:
    l2_m = summary["l2_m"]["averaged"]["mean"] if summary["l2_frames"] else None
    return {"name": name, "steps": summary["steps"], "deep_share": summary["selected"]["deep"], "l2_m": l2_m}


def _replayed(
    jobs: Mapping[Path, Replay], folders: Mapping[Path, Path], profile: Profile, workers: int
) -> Iterator[tuple[Path, str]]:
    """Each as it ends, with why it failed if it did."""
    if min(workers, len(jobs)) <= 1:
        yield from ((one, _replay_one(job, profile, folders[one])) for one, job in jobs.items())
        return
    on_one_core = {box: getattr(profile, box).model_copy(update={"threads": 1}) for box in THREADED}
    with ray_session(None, workers) as ray:
        task = ray.remote(max_retries=0, num_gpus=gpu_share(ray, profile, workers))(_replay_one)
        own = profile.model_copy(update=on_one_core)
        running = {task.remote(job, own, folders[one].resolve()): one for one, job in jobs.items()}
        while running:
            (done,), _ = ray.wait(list(running))
            try:
                yield running[done], ray.get(done)
            except ray.exceptions.RayError as error:
                yield running[done], cause_of(getattr(error, "cause", error))
            del running[done]


@lru_cache(maxsize=1)
def _host(profile_json: str) -> LocalHost:
    return LocalHost.from_profile(Profile.model_validate_json(profile_json), replaying=True)


def _replay_one(job: Replay, profile: Profile, folder: Path) -> str:
    try:
        opened = job.open(profile)
    except InputError as error:
        return str(error)
    host = _host(profile.model_dump_json())
    shutil.rmtree(folder, ignore_errors=True)
    make_folder(folder)
    try:
        tally = replay(job, opened, profile, host, folder, shown=False)
    except InputError as error:
        return str(error)
    write_atomically(folder / TALLY, tally.model_dump_json())
    return ""
