"""How well the factors that are estimated from pictures match what people labelled, on the public test data."""

from __future__ import annotations

import argparse
import csv
import os
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from statistics import median
from typing import Any

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.estimates import Estimator
from tridrive.coordinator.figures import spearman
from tridrive.core.profiles import load_profile
from tridrive.data.sets.reader import Selection
from tridrive.data.sets.snapshot import Snapshot

SKY, COUNTS, SHIFT = ("weather", "illumination"), ("boxes", "participant_types"), ("distribution_shift",)
BDD_WEATHER = {
    "clear": "clear",
    "overcast": "clear",
    "partly_cloudy": "clear",
    "rainy": "rainy",
    "snowy": "snow",
    "foggy": "fog",
}
BDD_ROAD_USERS = ("person", "rider", "car", "truck", "bus")
PROFILE = load_profile()
ESTIMATOR = Estimator(PROFILE)


def estimated(selection: Selection) -> Iterator[tuple[Snapshot, dict[str, Any]]]:
    """With the annotations withheld, and with the default coordinator's level."""
    seconds = []
    for _, snapshot in selection.snapshots(PROFILE.rig.calibration()):
        started = time.perf_counter()
        factors = ESTIMATOR.estimate(snapshot.observation, calibrated=snapshot.calibrated)
        seconds.append(time.perf_counter() - started)
        level = Thresholds(*PROFILE.coordinator.score_thresholds).level(factors.score(PROFILE.labels.factor_weights))
        yield snapshot, {**asdict(factors), "level": level}
    print(f"  A frame takes {median(seconds):.2f} s")


def print_matches(title: str, pairs: list[tuple[object, object]]) -> None:
    """Each pair is the truth and the estimate."""
    totals, right = Counter(truth for truth, _ in pairs), Counter(truth for truth, found in pairs if truth == found)
    parts = ", ".join(f"{truth} {right[truth]}/{count}" for truth, count in totals.items())
    print(f"  {title}: {right.total() / len(pairs):.1%} ({parts})", flush=True)


def light(factors: dict[str, Any]) -> str:
    return "night" if factors["illumination"] == "high" else "day"


def bdd(folder: Path) -> None:
    with (folder / "labels.csv").open(encoding="utf-8") as file:
        truths = {row["name"]: row for row in csv.DictReader(file)}
    rows = [(truths[Path(one.id).name], found) for one, found in estimated(Selection(folder))]
    times = {"daytime": "day", "night": "night"}
    print_matches(
        "Day against night",
        [(times[row["timeofday"]], light(found)) for row, found in rows if row["timeofday"] in times],
    )
    print_matches(
        "Weather",
        [(BDD_WEATHER[row["weather"]], found["weather"]) for row, found in rows if row["weather"] in BDD_WEATHER],
    )
    counts = [
        (sum(int(row[f"count_{kind}"]) for kind in BDD_ROAD_USERS), found["boxes"])
        for row, found in rows
        if row["object_count"]
    ]
    print(f"  Rank correlation of the boxes, on {len(counts)}: {spearman(*zip(*counts, strict=True))}")
    print("  Levels:", dict(Counter(str(found["level"]) for _, found in rows)))


def nuscenes_weather(folder: Path) -> None:
    rows = [(Path(one.id).parts[0], found) for one, found in estimated(Selection(folder))]
    print_matches("Day against night", [("night" if edit == "night" else "day", light(found)) for edit, found in rows])
    skies = {"original": "clear", "rain": "rainy", "fog": "fog", "snow": "snow"}
    print_matches("Weather", [(skies[edit], found["weather"]) for edit, found in rows if edit in skies])


def nuscenes(folder: Path) -> None:
    rows = [(one.factors, found) for one, found in estimated(Selection(folder, every=2))]
    for name in (*SKY, *SHIFT):
        print_matches(name, [(truth[name], found[name]) for truth, found in rows])
    for name in COUNTS:
        correlation = spearman([truth[name] for truth, _ in rows], [found[name] for _, found in rows])
        print(f"  Rank correlation of the {name}, on {len(rows)}: {correlation}")


def roadwork(folder: Path) -> None:
    """Each clip passes a work zone, but no frame is labelled."""
    rows = [(one.observation.episode, found["level"] == "high") for one, found in estimated(Selection(folder))]
    hits = [clip for clip, found in rows if found]
    print(f"  Rated high in {len(set(hits))} of {len(dict(rows))} clips, and {len(hits)} of {len(rows)} frames")


SETS = {
    "bdd100k-labelled": bdd,
    "nuscenes-weather": nuscenes_weather,
    "nuscenes-two-scenes": nuscenes,
    "roadwork-clips": roadwork,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    data = Path(os.environ.get("TRIDRIVE_TEST_DATA", "../shared/data"))
    for name in parser.parse_args().sets:
        print(name, flush=True)
        SETS[name](data / name)


if __name__ == "__main__":
    main()
