"""`tridrive label`: each frame's factors, score and level."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.progress import track

from tridrive.coordinator.complexity import FACTORS, Thresholds
from tridrive.core.errors import InputError, printable
from tridrive.core.files import make_folder, write_atomically, write_json
from tridrive.core.records import Level
from tridrive.core.settings import Profile
from tridrive.data.notes import Notes
from tridrive.data.sets.labels import FactorLabeller
from tridrive.data.sets.snapshot import Scene, Snapshot
from tridrive.report.distribution import distribution_svg

FORMAT_VERSION = 1


def label(
    frames: Iterable[tuple[Scene, Snapshot]], profile: Profile, out: Path
) -> tuple[dict[str, Any], Counter[float]]:
    """Returns the summary, and the number of frames with each score."""
    labeller = FactorLabeller(profile)
    scores, trained = Counter[float](), Counter[float]()
    origins = {name: Counter[str]() for name in FACTORS}
    notes: dict[Notes, None] = {}
    make_folder(out)
    # The levels are known only once every score is.
    with tempfile.TemporaryFile("w+", encoding="utf-8", dir=out) as staged:
        for scene, snapshot in track(frames, "Labelling", transient=True):
            found = labeller(snapshot)
            notes |= {snapshot.notes: None} if snapshot.notes else {}
            score = found.factors.score(profile.labels.factor_weights)
            scores[score] += 1
            trained[score] += scene.split == "train"
            for name, origin in found.origins.items():
                origins[name][origin] += 1
            place = {"scene": scene.name, "frame": snapshot.id, "split": scene.split}
            staged.write(json.dumps({**place, **asdict(found), "score": score}) + "\n")
        if not scores:
            raise InputError("the input holds no frames")
        thresholds = Thresholds.fit(list(trained.elements()) or list(scores.elements()))
        staged.seek(0)
        with (out / ".labels.partial").open("w", encoding="utf-8") as final:
            for row in map(json.loads, staged):
                final.write(json.dumps({**row, "level": thresholds.level(row["score"])}) + "\n")
    (out / ".labels.partial").replace(out / "labels.jsonl")
    levels = Counter(thresholds.level(score) for score in scores.elements())
    summary = {
        "format_version": FORMAT_VERSION,
        "frames": scores.total(),
        "factor_weights": profile.labels.factor_weights,
        "score_thresholds": asdict(thresholds),
        "fitted_on": "train" if trained.total() else "all",
        "shares": {str(level): round(levels[level] / scores.total(), 4) for level in Level},
        "origins": origins,
        "warnings": [
            *dict.fromkeys(printable(line) for its in notes for line in its.lines()),
            *(
                f"No frame is of {level} complexity, as too many scores tie. Add other weather, light or traffic."
                for level in Level
                if not levels[level]
            ),
        ],
    }
    write_atomically(out / "distribution.svg", distribution_svg(scores, thresholds))
    write_json(out / "labels.json", summary)
    return summary, scores
