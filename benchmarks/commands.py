"""Times the commands as a user runs them, from start to end, on a small and a large input of the test data."""

from __future__ import annotations

import argparse
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from videos import DATA, SHORT, write_long

NUSCENES, RESULTS = DATA / "nuscenes-two-scenes", DATA / "bench2drive-results"
ROUTES, STILLS = DATA / "bench2drive-routes/bench2drive220.xml", DATA / "bdd100k-labelled/images"
COMMANDS = f"""
--help
doctor
weights show
weights fetch
inspect {SHORT}
inspect long.mp4
convert {SHORT} short.mcap
convert {NUSCENES} nuscenes.mcap
inspect nuscenes.mcap
replay {SHORT} --out short
replay {SHORT} --host ros
replay nuscenes.mcap --out nuscenes
report short
report short --clips
report nuscenes --video
label {SHORT}
label {STILLS}
memory list
memory search short --at 7.6
memory add short --at 7.6 --advice go_round --description cones --store own.sqlite
generate --count 1 --out one.xml
generate --count 44 --out many.xml
drive --routes one.xml --agent fast --host local
drive --routes many.xml --agent expert --no-pictures --workers 2 --out many
score many
score {RESULTS}/VAD.json --routes {ROUTES}
report many many
collect --routes validation --count 2 --out clips
annotate clips --out lessons
evaluate {NUSCENES} --agents fast
stage --count 1 --each 4 --out staged
train coordinator --data clips --steps 5 --out weights
"""
"""Later ones read what earlier ones wrote. `long.mp4` is an hour of 1080p."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="COMMAND")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        if not only or "inspect" in only:
            write_long(Path(scratch, "long.mp4"), 60)
        for line in COMMANDS.strip().splitlines():
            if only and line.split()[0] not in only:
                continue
            # So that no estimate of an earlier run is used.
            fresh = [f"--set=labels.cache={scratch}"] * line.startswith(("label", "evaluate", "annotate"))
            words, started_s = [sys.executable, "-m", "tridrive", *shlex.split(line), *fresh], time.monotonic()
            done = subprocess.run(words, cwd=scratch, capture_output=True, text=True, check=False)
            failure = f"  FAILED: {done.stderr[-300:]}" * bool(done.returncode)
            print(f"{time.monotonic() - started_s:6.1f} s  {line.replace(f'{DATA}/', '')}{failure}", flush=True)


if __name__ == "__main__":
    main()
