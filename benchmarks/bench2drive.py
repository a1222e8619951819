"""Times `tridrive drive` on a file of routes, watches its workers' memory, and prints success by scenario type.

Other arguments are passed on to `tridrive drive`. Without `--out`, the run is not kept.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import psutil
from failures import print_failures

from samples import first_of_each_type
from tridrive.bench2drive.results import read_results
from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.bench2drive.scoring import succeeded
from tridrive.bench2drive.totals import scenario_type


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
        parser.add_argument("--out", default=scratch)
        parser.add_argument("--routes", required=True)
        parser.add_argument("--each", type=int, help="only the first so many routes of each scenario type")
        arguments, passed_on = parser.parse_known_args()
        out, passed_on = arguments.out, [*passed_on, "--routes", arguments.routes]
        if arguments.each:
            routes = first_of_each_type(read_routes(routes_file(arguments.routes), ()), arguments.each)
            passed_on += ["--route", *(route.id for route in routes)]
        started, largest_mb = time.perf_counter(), []
        run = psutil.Popen([sys.executable, "-m", "tridrive", "drive", "--out", out, *passed_on])
        while run.poll() is None:
            with suppress(psutil.Error):
                workers = [one for one in run.children(recursive=True) if one.name().startswith("ray::")] or [run]
                if any(Path(out).glob("routes/[!.]*")):
                    largest_mb.append(max(one.memory_info().rss for one in workers) / 1e6)
            time.sleep(1.0)
        print(f"Wall time: {(time.perf_counter() - started) / 60:.1f} min")
        quarters = [largest_mb[len(largest_mb) * part // 4 : len(largest_mb) * (part + 1) // 4] for part in range(4)]
        print("Largest worker in each quarter of the run:", *(f"{max(part, default=0):.0f} MB" for part in quarters))
        by_type, records = defaultdict(list), read_results(Path(out) / "results.json").records
        print_failures(records)
        for record in records:
            by_type[scenario_type(record)].append(succeeded(record))
        print("Successes:", ", ".join(f"{name} {sum(found)}/{len(found)}" for name, found in sorted(by_type.items())))


if __name__ == "__main__":
    main()
