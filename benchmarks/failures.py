"""Why an agent fails, by kind of fault and by scenario type, from run folders or from the clips of `collect`."""

from __future__ import annotations

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from tridrive.bench2drive.results import read_results
from tridrive.bench2drive.scoring import SPEED_REPORTS, Record, succeeded
from tridrive.bench2drive.totals import scenario_type
from tridrive.data.clips.files import RECORD


def records_in(folder: Path) -> list[Record]:
    if (folder / "results.json").is_file():
        return read_results(folder / "results.json").records
    return [json.loads(path.read_text()) for path in sorted(folder.rglob(RECORD))]


def print_failures(records: list[Record]) -> None:
    types: dict[str, Counter[str]] = defaultdict(Counter)
    for record in records:
        faults = [kind for kind, found in record["infractions"].items() if found and kind != SPEED_REPORTS]
        for kind in () if succeeded(record) else faults or ["out of time"]:
            types[kind][scenario_type(record)] += 1
    print(f"{sum(map(succeeded, records))} of {len(records)} routes succeed")
    for kind, counts in sorted(types.items(), key=lambda pair: -pair[1].total()):
        print(f"{counts.total():4} {kind}:", ", ".join(f"{name} {count}" for name, count in counts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    print_failures([record for folder in parser.parse_args().folders for record in records_in(folder)])


if __name__ == "__main__":
    main()
