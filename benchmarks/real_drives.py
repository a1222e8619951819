"""The scene and the trajectory of `tridrive replay`, on the CARLA, KITTI and nuScenes drives of the test data.

Designs are chosen on each drive's first half, and figures are reported on its second.
"""

from __future__ import annotations

import argparse
import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import drive_sources
import numpy as np
from drives import DATA, DRIVES, FOLDERS, HALVES, Matches, Truth, frames_of, half, matched

from tridrive.core.geometry import Array
from tridrive.core.records import EgoState, Observation, Step
from tridrive.core.resources import cache_dir
from tridrive.data.bags.writer import write_bag
from tridrive.data.examples import TIMES_S, true_future_m
from tridrive.evaluation.l2 import constant_velocity_m, l2_table
from tridrive.report.recorded import Run

CRUISING_MPS = 4.0
"""A frame is cruising if the car goes faster than this, and within 3 s falls less than `KEPT_M` behind its pace."""
KEPT_M = 2.0
BRAKED_SHARE = 2 / 3
"""In such a frame, a trajectory brakes for nothing if its 3 s cover less than this share of what the car drove."""
STOOD_M = 0.5
"""The car should stand if it moves less than this in the next 3 s."""
PULLED_AWAY_M = 2.0
"""In such a frame, a trajectory pulls away if it leads further than this."""
Played = tuple[Observation, tuple[list[Truth], Step]]


def recording_of(name: str, folder: Path) -> Path:
    """As a bag in that folder, which is written once. `replay` reads nuScenes as it is."""
    if name == "nuscenes":
        return DATA / FOLDERS[name]
    version = hashlib.sha256(Path(drive_sources.__file__).read_bytes()).hexdigest()[:8]
    if not (path := folder / f"{name}-{version}.mcap").exists():
        with write_bag(path) as bag:
            for observation, _ in frames_of(name):
                bag.add_observation(observation)
    return path


def replayed(name: str, which: str, flags: Sequence[str], out: Path) -> list[Played]:
    """From the drive's beginning, so that the second half has its past."""
    frames = frames_of(name)
    played = frames[: 1 + frames.index(half(frames, which)[-1])]
    words = ["replay", str(recording_of(name, cache_dir() / "drives")), f"--limit={len(played)}", f"--out={out}"]
    subprocess.run([sys.executable, "-m", "tridrive", *words, *flags], stdout=subprocess.DEVNULL, check=True)
    steps = dict(zip((seen for seen, _ in played), Run.read(out).whole_steps(), strict=True))
    return [(seen, (truths, steps[seen])) for seen, truths in half(frames, which)]


def seeing(played: Sequence[Played]) -> list[str]:
    each = [matched(step.scene.objects if step.scene else (), truths, seen.cameras) for seen, (truths, step) in played]
    return [f"{kind}: {sum((one[kind] for one in each), Matches())}" for kind in each[0]]


def planning(played: Sequence[Played], track: Sequence[EgoState]) -> list[str]:
    """`track` is the whole episode's, so that the last frames of a first half have a future too."""
    rows = [
        (step.trajectory.at(TIMES_S), constant_velocity_m(seen.ego), true_m)
        for seen, (_, step) in played
        if (true_m := true_future_m(seen.ego, track[track.index(seen.ego) :])) is not None
    ]
    planned_m, constant_m, driven_m = (np.array(column) for column in zip(*rows, strict=True))
    l2_m, baseline_m = (l2_table(one, driven_m)["averaged"]["mean"] for one in (planned_m, constant_m))
    planned, constant, driven = (_lengths_m(one) for one in (planned_m, constant_m, driven_m))
    cruising, standing = (constant > CRUISING_MPS * TIMES_S[-1]) & (driven > constant - KEPT_M), driven < STOOD_M
    shares = {
        "brakes for nothing in {:.0%} of {} cruising frames": (planned < BRAKED_SHARE * driven)[cruising],
        "pulls away in {:.0%} of {} frames in which it should stand": (planned > PULLED_AWAY_M)[standing],
    }
    return [
        f"L2 {l2_m:.2f} m against constant velocity's {baseline_m:.2f}, over {len(rows)} frames",
        *(text.format(found.mean(), len(found)) for text, found in shares.items() if len(found)),
    ]


def _lengths_m(waypoints_m: Array) -> Array:
    return np.asarray(np.linalg.norm(np.diff(waypoints_m, axis=1, prepend=0.0), axis=-1).sum(axis=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags, such as --set, go to `tridrive replay`.")
    parser.add_argument("--drive", nargs="+", choices=DRIVES, default=DRIVES)
    parser.add_argument("--half", choices=HALVES, default=HALVES[0])
    parser.add_argument("--host", choices=("local", "ros"), default="local")
    parser.add_argument("--agent", default="fast", help="auto, as in `replay`, gives the same trajectories more slowly")
    parser.add_argument("--out", type=Path, help="keep the run folders, with their reports, under this one")
    arguments, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.drive:
            out = (arguments.out or Path(scratch)) / f"{name}-{arguments.half}"
            played = replayed(
                name, arguments.half, [f"--host={arguments.host}", f"--agent={arguments.agent}", *flags], out
            )
            track = [seen.ego for seen, _ in frames_of(name) if seen.episode == played[0][0].episode]
            print(f"{name}, {arguments.half} half", *seeing(played), *planning(played, track), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
