"""Replays a long dashcam video, and watches the memory. It is the test data's short one, enlarged and repeated."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
import psutil

DATA = Path(os.environ.get("TRIDRIVE_TEST_DATA", Path(__file__).parents[2] / "shared/data"))
SHORT, SHORT_S, RATE_HZ = DATA / "roadwork-clips/video/boston.mp4", 15, 30


def write_long(path: Path, minutes: float) -> Path:
    """In 1920x1080 at 30 Hz. Only one lap is encoded."""
    lap = path.with_suffix(".lap.mp4")
    with av.open(SHORT) as short, av.open(lap, "w") as container:
        stream = container.add_stream("libx264", RATE_HZ, options={"preset": "superfast", "g": "30", "bf": "0"})
        stream.width, stream.height = 1920, 1080
        for frame in short.decode(video=0):
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    with av.open(lap) as source, av.open(path, "w") as container:
        stream = container.add_stream_from_template(source.streams.video[0])
        for number in range(round(60 * minutes / SHORT_S)):
            source.seek(0)
            for packet in (one for one in source.demux(video=0) if one.pts is not None):
                packet.pts = packet.dts = (packet.pts or 0) + number * (source.streams.video[0].duration or 0)
                packet.stream = stream
                container.mux(packet)
    lap.unlink()
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `tridrive replay`.")
    parser.add_argument("--minutes", type=float, default=60)
    arguments, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        video, out = write_long(Path(scratch, "long.mp4"), arguments.minutes), Path(scratch, "run")
        words, started_s = [sys.executable, "-m", "tridrive", "replay", video, "--out", out, *flags], time.monotonic()
        driving_mb, reporting_mb = list[float](), [0.0]
        with psutil.Popen(list(map(str, words)), stdout=subprocess.DEVNULL) as replay:
            while replay.poll() is None:
                with suppress(psutil.Error):
                    (reporting_mb if (out / "run.mcap").exists() else driving_mb).append(replay.memory_info().rss / 1e6)
                time.sleep(0.25)
        if replay.returncode:
            sys.exit(replay.returncode)
        spent_s, sizes = time.monotonic() - started_s, {one.name: one.stat().st_size / 1e6 for one in out.iterdir()}
    peaks = ", ".join(f"{quarter.max():.0f}" for quarter in np.array_split(driving_mb, 4))
    print(f"{spent_s:.0f} s, which is {spent_s / 60 / arguments.minutes:.2f} of real time.")
    print(f"Peak memory in each quarter: {peaks} MB; for the report, {max(reporting_mb):.0f} MB.")
    print(f"The bag has {sizes['run.mcap']:.0f} MB, and the report {sizes['report.html']:.0f} MB.")


if __name__ == "__main__":
    main()
