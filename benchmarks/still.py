"""Draws the scene and the plan on one picture, as the README's. The car is taken to drive at 6 m/s."""

from __future__ import annotations

import argparse
from pathlib import Path

from PIL import Image

from tridrive.core.camera import FRONT
from tridrive.core.clock import to_ns
from tridrive.core.geometry import Pose
from tridrive.core.profiles import load_profile
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.core.rig import CameraMount
from tridrive.data.pictures import read_picture
from tridrive.report.drawing import draw_step
from tridrive.stack.host import LocalHost

LOOKS = 4  # the tracker reports a thing once it has seen it a few times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+", type=Path, help="of carla-boxes-five-towns")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments, host = parser.parse_args(), LocalHost.from_profile(load_profile("cpu", ["routing.agent=fast"]))
    for path in arguments.pictures:
        height, width = (picture := read_picture(path)).shape[:2]
        camera = CameraMount(x_m=2.2, y_m=0, z_m=1.66, yaw_deg=0, fov_deg=90, width=width, height=height).camera(FRONT)
        for look in range(LOOKS):
            ego = EgoState(to_ns(look / 20), Pose(), 6.0)
            step, _ = host.step(Observation(path.name, ego, RouteHint(), (camera,), {FRONT: picture}))
        image = Image.fromarray(picture).resize((width * 3 // 2, height * 3 // 2), Image.Resampling.LANCZOS)
        draw_step(image, camera, step, None)
        image.save(arguments.out / path.name, quality=85)
        print(path.name, step.fast_reasoning)


if __name__ == "__main__":
    main()
