"""One moment of a run, by the clock of its report."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.data.moments import NEAR_S
from tridrive.report.recorded import Kept, Run


def is_run(path: Path) -> bool:
    return (path / "steps.jsonl").is_file() or (path / "routes").is_dir()


def read_run_moment(folder: Path, episode: str | None, at_s: float) -> Kept:
    """Where a route or a scene is named, the time counts from its start."""
    if (folder / "routes").is_dir():
        routes = sorted(one.name for one in (folder / "routes").glob("[!.]*"))
        if episode not in routes:
            raise InputError(f"{folder}: name one of its routes with --route, such as {', '.join(routes[:3])}")
        folder = folder / "routes" / episode
    if not (run := Run(folder, {}, [])).with_pictures:
        raise InputError(f"{folder}: holds no pictures")
    named = {run.steps[its.start].complexity.frame.episode: its for its in reversed(run.episodes)}
    if episode is not None and episode not in named:
        raise InputError(
            f"{folder}: has no route or scene '{episode}'; its first is '{run.steps[0].complexity.frame.episode}'"
        )
    within = range(len(run.steps)) if episode is None else named[episode]
    times_s = run.times_s - run.times_s[within.start]
    place = min(run.with_pictures, key=lambda index: (index not in within, abs(times_s[index] - at_s)))
    if place not in within or abs(times_s[place] - at_s) > NEAR_S:
        raise InputError(f"{folder}: has no pictures at {at_s:g} s; the nearest are at {times_s[place]:.1f} s")
    return next(run.whole([place], [place]))
