"""Whether memory stays flat while a large bag is replayed: six raw 1600x900 cameras, through the fast agent."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from rosbags.rosbag2 import StoragePlugin, Writer

from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.clock import to_ns
from tridrive.data.bags.types import types
from tridrive.data.to_messages import Encoder

KIND = "sensor_msgs/msg/Image"


def write(path: Path, gigabytes: float, storage: str) -> int:
    encode = Encoder(lambda kind, /, **fields: types().types[kind.replace("/", "/msg/")](**fields))
    picture = np.full((900, 1600, 3), 90, np.uint8)
    frames = round(gigabytes * 1e9 / picture.nbytes / len(CAMERA_NAMES))
    with Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
        connections = {name: writer.add_connection(f"/{name}/image", KIND, typestore=types()) for name in CAMERA_NAMES}
        for stamp_ns in (to_ns(1 + frame / 10) for frame in range(frames)):
            for name, connection in connections.items():
                writer.write(connection, stamp_ns, types().serialize_cdr(encode.image(stamp_ns, name, picture), KIND))
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gigabytes", type=float, default=5.0)
    parser.add_argument("--storage", choices=("mcap", "sqlite3"), default="mcap")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bag, steps = Path(scratch, "bag"), Path(scratch, "run", "steps.jsonl")
        frames, resident_mb, started = write(bag, arguments.gigabytes, arguments.storage), [], time.monotonic()
        words = ["replay", str(bag), "--host=local", "--agent=fast", f"--out={steps.parent}"]
        words += [f"--set={one}" for one in arguments.set]
        with psutil.Popen([sys.executable, "-m", "tridrive", *words], stdout=subprocess.DEVNULL) as replay:
            while replay.poll() is None:
                if steps.is_file() and steps.stat().st_size:
                    resident_mb.append(replay.memory_info().rss / 1e6)
                time.sleep(0.05)
        if replay.returncode:
            sys.exit(replay.returncode)
    peaks = ", ".join(f"{quarter.max():.0f}" for quarter in np.array_split(resident_mb, 4))
    print(f"{frames} frames in {time.monotonic() - started:.0f} s. Peak memory in each quarter: {peaks} MB")


if __name__ == "__main__":
    main()
