"""Times `tridrive --help` and the demo, and measures the memory of the demo's processes together."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

TRIDRIVE = str(Path(sys.executable).with_name("tridrive"))


def help_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([TRIDRIVE, "--help"], check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    print(f"--help: {statistics.median(help_seconds() for _ in range(9)):.2f} s")
    with tempfile.TemporaryDirectory() as out:
        started, peak_bytes = time.perf_counter(), 0
        demo = psutil.Popen([TRIDRIVE, "drive", "--out", out, *sys.argv[1:]])
        while demo.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak_bytes = max(peak_bytes, sum(one.memory_info().rss for one in [demo, *demo.children()]))
            time.sleep(0.5)
        print(f"demo: {time.perf_counter() - started:.0f} s, {peak_bytes / 1e9:.1f} GB resident at the peak")
        for box, latency in json.loads((Path(out) / "summary.json").read_text())["latency_ms"].items():
            print(f"{box}: {latency} ms")


if __name__ == "__main__":
    main()
