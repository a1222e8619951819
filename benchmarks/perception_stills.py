"""Perception on real stills: CARLA's vehicles, people and lamps, and CamVid's road.

Stills have no calibration, so each set gets the camera that its notes suggest. Designs are chosen on the first half
of each, and figures are reported on the second.
"""

from __future__ import annotations

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from drives import DATA, GROUPS, HALVES, LEAST_SCORE, RANGE_M
from PIL import Image

from tridrive.core.camera import Camera, Picture, resize
from tridrive.core.geometry import Array
from tridrive.core.profiles import load_profile
from tridrive.core.rig import CameraMount
from tridrive.core.scene import LAMPS
from tridrive.data.pictures import read_picture
from tridrive.perception.looker import Look, Looker
from tridrive.perception.surfaces import CELLS, ROAD
from tridrive.perception.windows import AHEAD, PATCH_PX, cut_windows

CARLA_SIZE, CARLA_HEIGHT_M = (640, 380), 1.66
NAMES = {
    **dict.fromkeys(("vehicle", "bike", "motobike"), "vehicle"),
    "person": "person",
    "traffic_light_red": "red",
    "traffic_light_orange": "yellow",
    "traffic_light_green": "green",
}
USUAL_HEIGHTS_M = {"vehicle": 1.5, "person": 1.7}
"""A box's height gives its range, which the stills lack."""
COVERED = 0.3
"""A box of which nearer ones cover more than this share counts as hidden."""
CAMVID_ROAD, CAMVID_UNLABELLED = 3, 11


def camera_of(size: tuple[int, int], fov_deg: float, height_m: float, pitch_deg: float = 0.0) -> Camera:
    mount = {"x_m": 0, "y_m": 0, "z_m": height_m, "yaw_deg": 0, "pitch_deg": pitch_deg, "fov_deg": fov_deg}
    return CameraMount.model_validate({**mount, "width": size[0], "height": size[1]}).camera("CAM_FRONT")


def looked_at(looker: Looker, picture: Picture, camera: Camera) -> Look:
    looker.forget()
    return looker.look(cut_windows({camera.name: picture}, [camera]), [camera], 0.0)


def half_of(paths: Sequence[Path], half: str, every: int) -> Sequence[Path]:
    return (paths[: len(paths) // 2], paths[len(paths) // 2 :])[HALVES.index(half)][::every]


def boxed(folder: Path, pattern: str, half: str, every: int) -> Iterator[tuple[Picture, list[tuple[str, Array]]]]:
    """Boxes are in pixels of `CARLA_SIZE`. Pictures are in the order of their numbers, so neighbours share a half."""
    boxes = defaultdict(list)
    for row in csv.DictReader((folder / "boxes.csv").read_text().splitlines()):
        if row["kind"] in NAMES:
            box = np.array([float(row[edge]) for edge in ("xmin", "ymin", "xmax", "ymax")])
            boxes[folder / row["file"]].append((NAMES[row["kind"]], box))
    for path in half_of(sorted(folder.glob(pattern), key=lambda path: (len(path.name), path.name)), half, every):
        picture = read_picture(path)
        scale = np.tile(np.divide(CARLA_SIZE, picture.shape[1::-1]), 2)
        yield resize(picture, CARLA_SIZE), [(kind, box * scale) for kind, box in boxes[path]]


def holds(box: Array, spot_px: Array, margin_px: float) -> bool:
    return bool(np.all((box[:2] - margin_px <= spot_px) & (spot_px <= box[2:] + margin_px)))


def is_hidden(box: Array, boxes: Sequence[tuple[str, Array]]) -> bool:
    shared = (np.minimum(box[2:], one[2:]) - np.maximum(box[:2], one[:2]) for _, one in boxes if one[3] > box[3])
    return bool(sum(sides.clip(0).prod() for sides in shared) > COVERED * (box[2:] - box[:2]).prod())


def count_things(look: Look, camera: Camera, boxes: Sequence[tuple[str, Array]], counts: Counter[str]) -> None:
    """A report matches a box of its kind that holds its centre. Each box takes one."""
    for kind, usual_m in USUAL_HEIGHTS_M.items():
        free = [box for name, box in boxes if name == kind]
        wanted = [
            box
            for box in free
            if camera.intrinsics[1, 1] * usual_m / (box[3] - box[1]) <= RANGE_M and not is_hidden(box, boxes)
        ]
        for one in sorted(look.sightings, key=lambda one: np.hypot(*one.box_base.centre.xy)):
            if one.score >= LEAST_SCORE and GROUPS.get(one.kind) == kind:
                spot_px = (camera.places(np.append(one.box_base.centre.xy, 0.8)) * CARLA_SIZE).clip(0, CARLA_SIZE)
                match = next((box for box in free if holds(box, spot_px, 4.0)), None)
                free = [box for box in free if box is not match]
                is_near = bool(np.hypot(*one.box_base.centre.xy) <= RANGE_M)
                counts.update({f"{kind} reported": is_near, f"{kind} right": is_near and match is not None})
        counts.update({kind: len(wanted), f"{kind} found": sum(all(box is not one for one in free) for box in wanted)})


def count_lamps(look: Look, camera: Camera, boxes: Sequence[tuple[str, Array]], counts: Counter[str]) -> None:
    lights = sorted((light for light in look.lights if light.score >= LEAST_SCORE), key=lambda light: -light.score)
    for colour, box in ((kind, box) for kind, box in boxes if kind in LAMPS):
        said = (one.signal for one in lights if holds(box, camera.places(np.array(one.place_base_m)) * CARLA_SIZE, 8.0))
        counts.update({colour: 1, f"{colour} found": next(said, None) == colour})


def carla(looker: Looker, folder: str, pattern: str, half: str, every: int) -> str:
    camera, counts = camera_of(CARLA_SIZE, 90, CARLA_HEIGHT_M), Counter[str]()
    for picture, boxes in boxed(DATA / folder, pattern, half, every):
        look = looked_at(looker, picture, camera)
        count_things(look, camera, boxes, counts)
        count_lamps(look, camera, boxes, counts)
    counts.update(
        {"lamps": sum(counts[one] for one in LAMPS), "lamps found": sum(counts[f"{one} found"] for one in LAMPS)}
    )
    return "; ".join(
        f"{kind} {counts[f'{kind} found'] / counts[kind]:.0%} of {counts[kind]}"
        + (f", precision {counts[f'{kind} right'] / reported:.0%}" if (reported := counts[f"{kind} reported"]) else "")
        for kind in (*USUAL_HEIGHTS_M, "lamps", *LAMPS)
        if counts[kind]
    )


def camvid(looker: Looker, half: str, every: int) -> str:
    """Over the whole picture. Below and beside the window, its nearest cell stands in."""
    camera, both, either = camera_of((480, 360), 60, 1.3, 0.0), 0, 0
    places = np.stack(np.meshgrid(*((np.arange(count) + 0.5) / count for count in (480, 360))), axis=-1)
    for path in half_of(sorted((DATA / "camvid").glob("*/*.jpg"), key=lambda path: path.name), half, every):
        (reading,) = (one for one in looked_at(looker, read_picture(path), camera).readings if one.window.zone is AHEAD)
        cells = reading.window.pixels(camera.origin_m + camera.rays(places)) * CELLS / PATCH_PX - 0.5
        shares = reading.surfaces[ROAD].sum(axis=0)
        said = (
            cv2.remap(shares, cells.astype(np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) > 0.5
        )
        labels = np.asarray(Image.open(Path(f"{path.parent}annot") / f"{path.stem}.png"))
        true, said = labels == CAMVID_ROAD, said & (labels != CAMVID_UNLABELLED)
        both, either = both + (true & said).sum(), either + (true | said).sum()
    return f"road IoU {both / either:.3f}"


def report(looker: Looker, half: str, every: int) -> None:
    print("CARLA Town05:", carla(looker, "carla-boxes-five-towns", "test/*.jpg", half, every))
    print("CARLA people and lamps:", carla(looker, "carla-boxes-lights-people", "*/*.jpg", half, every))
    print("CamVid:", camvid(looker, half, every))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default=HALVES[0])
    parser.add_argument("--every", type=int, default=1, help="only each Nth picture")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    report(Looker(load_profile("cpu", arguments.set).perception), arguments.half, arguments.every)


if __name__ == "__main__":
    main()
