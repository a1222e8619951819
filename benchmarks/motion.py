"""How well the pictures alone give the motion, on the second half of the KITTI drive and on a simulated route."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from drive_sources import read_kitti
from videos import DATA

from tridrive.core.camera import FRONT
from tridrive.core.profiles import load_profile
from tridrive.core.records import Observation
from tridrive.core.rig import CameraMount
from tridrive.data.motion.flow import grey_of
from tridrive.data.motion.reckoning import Motion
from tridrive.data.notes import Notes
from tridrive.data.recordings import read_recording
from tridrive.data.told import NOTHING
from tridrive.data.video.aim import aim_of


def measure(name: str, truth: Sequence[Observation]) -> None:
    """With the true field of view and height, as a user would give them. The aim is estimated."""
    own = truth[0].cameras[0]
    fov_deg = float(np.degrees(2 * np.arctan(own.width / 2 / own.intrinsics[0, 0])))
    pitch_deg, yaw_deg = aim_of(pairwise(grey_of(one.pictures[FRONT]) for one in truth), fov_deg) or (0.0, 0.0)
    mount = {"x_m": 0, "y_m": 0, "z_m": own.origin_m[2], "width": own.width, "height": own.height, "fov_deg": fov_deg}
    camera = CameraMount.model_validate({**mount, "pitch_deg": pitch_deg, "yaw_deg": yaw_deg}).camera(FRONT)
    found = list(Motion(NOTHING, Notes()).of(replace(one, cameras=(camera,)) for one in truth))
    speeds, true_speeds = (np.array([one.ego.speed_mps for one in its]) for its in (found, truth))
    turns, true_turns = (np.degrees(np.unwrap([one.ego.pose_odom.yaw_rad for one in its])) for its in (found, truth))
    print(
        f"{name}: the speed errs by {np.abs(speeds - true_speeds).mean():.2f} m/s of {true_speeds.mean():.1f}; "
        f"it turns {turns[-1] - turns[0]:.1f} degrees, and truly {true_turns[-1] - true_turns[0]:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bags", nargs="*", type=Path, help="more drives at 10 Hz with odometry, such as a run.mcap")
    bags = parser.parse_args().bags
    measure("KITTI", [seen for seen, _ in read_kitti(DATA / "kitti-raw-0001")][54::2])
    for bag in bags:
        measure(str(bag), list(read_recording(bag, load_profile().rig.calibration()))[::2])


if __name__ == "__main__":
    main()
