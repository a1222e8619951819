"""What an interrupted run has kept, as a run that says that it is partial."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tridrive.bench2drive.results import read_results
from tridrive.bench2drive.totals import totals
from tridrive.core.errors import TridriveError
from tridrive.core.files import read_json, write_atomically
from tridrive.core.profiles import load_profile
from tridrive.report.page import render_run
from tridrive.report.recorded import Run
from tridrive.report.summary import Tally
from tridrive.report.terminal import say

TALLY, PLANNED = ".tally.json", "planned.json"
"""Of a run of several routes: in each finished route's folder, and the ids that it set out to drive."""


def is_unfinished(folder: Path) -> bool:
    has_begun = (folder / "steps.jsonl").is_file() or (folder / "routes").is_dir()
    return has_begun and (folder / "config.yaml").is_file() and not (folder / "summary.json").exists()


def planned_ids(folder: Path) -> list[str]:
    """Empty where the folder does not say."""
    return [str(one) for one in read_json(folder / PLANNED)] if (folder / PLANNED).is_file() else []


def read_run(folder: Path) -> Run:
    if not is_unfinished(folder):
        return Run.read(folder)
    run, tally, done = Run(folder, {}, []), Tally(), sorted(folder.glob(f"routes/[!.]*/{TALLY}"))
    for step in run.whole_steps():
        tally.add(step)
    for path in done:
        tally.merge(Tally.model_validate(read_json(path)))
    records = [record for path in done for record in read_results(path.with_name("results.json")).records]
    planned = max(len(planned_ids(folder)), len(records))
    kept = f"{len(records)} of its {planned} routes, and the others count as zero" if planned else "no score"
    tally.warn(f"This run is partial: it was interrupted. It has {kept}.")
    summary = tally.summary(load_profile(str(folder / "config.yaml")).routing)
    summary |= {"title": f"Partial run {folder.resolve().name}", **(totals(records, planned) if records else {})}
    return replace(run, summary=summary, records=records)


def report_unfinished(folder: Path) -> None:
    """Where that fails, as on a full disk, what ended the run is the better error."""
    with suppress(TridriveError, OSError):
        say(f"The run is partial. What it has is in {folder}")
        write_atomically(folder / "report.html", render_run(read_run(folder), folder))
