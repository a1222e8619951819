"""ROADWork's pathways as drafts. Their points are pixels with no times, so a teacher must name the speed."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError

from tridrive.core.camera import Camera
from tridrive.core.errors import InputError, first_problem
from tridrive.core.files import read_records
from tridrive.core.geometry import Array
from tridrive.core.records import Command, Decision, Level, PathAction, RouteHint, SpeedAction
from tridrive.data.demonstrations import Calibration, Demonstration, picture_name
from tridrive.data.pictures import decode, read_bytes
from tridrive.data.sets.reader import Selection
from tridrive.training.annotation.drafts import Draft

FILES = {"train": "trajectories_train_equidistant.json", "validation": "trajectories_val_equidistant.json"}
TRUSTED_M, TURN_DEG, CHANGE_M, DEVIATE_M = 30.0, 30.0, 2.0, 0.7
_COMMANDS = {PathAction.LEFT_TURN: Command.LEFT, PathAction.RIGHT_TURN: Command.RIGHT}


class _Pixel(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)
    x: float
    y: float


class _Pathway(BaseModel):
    image: str
    trajectory: list[_Pixel]


def pathways_in(path: Path) -> Path | None:
    folders = (path, path / "pathways")
    return next(
        (one for one in folders if any((one / "annotations" / name).is_file() for name in FILES.values())), None
    )


def roadwork_drafts(folder: Path, selection: Selection, front: Camera) -> Iterator[Draft | str]:
    """There is no calibration, so the pictures are taken to be from that camera."""
    files = {split: folder / "annotations" / name for split, name in FILES.items() if selection.split in (None, split)}
    records = [
        (split, path, one)
        for split, path in files.items()
        if path.is_file()
        for one in read_records(path)[:: selection.every]
    ]
    for split, path, record in islice(records, selection.limit):
        try:
            pathway = _Pathway.model_validate(record)
        except ValidationError as error:
            raise InputError(f"{path}: {first_problem(error)}") from error
        name = Path(pathway.image.replace("\\", "/"))
        if name.is_absolute() or ".." in name.parts or not (folder / name).is_file():
            yield "its picture is not in the folder"
        else:
            yield _draft(pathway, folder / name, split, front)


def _draft(pathway: _Pathway, path: Path, split: str, front: Camera) -> Draft | str:
    height, width = decode(encoded := read_bytes(path), str(path)).shape[:2]
    places = (front.ground_point(point.x / width, point.y / height) for point in pathway.trajectory)
    points_m = np.array([place for place in places if place is not None and np.linalg.norm(place) < TRUSTED_M])
    if len(points_m) < 3:
        return "too little of its path is on the road nearby"
    action, drive, frame = _path_action(points_m), *("_".join(part) for part in np.split(path.stem.split("_"), [-2]))
    truth = Demonstration(
        drive=drive or path.stem,
        frame=frame,
        split=split,
        picture=picture_name(encoded),
        camera=Calibration.of(front.resized(width, height)),
        speed_mps=None,
        command=_COMMANDS.get(action, Command.FOLLOW),
        target_m=RouteHint().target_base_m,
        level=Level.HIGH,
        situation="cones",
        decision=Decision(SpeedAction.KEEP, action),
    )
    return Draft(
        truth, encoded, "ROADWork", remark=f"The driver's path went through about {points_m[::2].round(1).tolist()}."
    )


def _path_action(points_m: Array) -> PathAction:
    last_m, left_m = points_m[-1] - points_m[-3], points_m[-1, 1] - points_m[0, 1]
    turn_deg = math.degrees(math.atan2(last_m[1], last_m[0]))
    if abs(turn_deg) >= TURN_DEG:
        return PathAction.LEFT_TURN if turn_deg > 0 else PathAction.RIGHT_TURN
    if abs(left_m) < DEVIATE_M:
        return PathAction.STRAIGHT
    return PathAction(f"{'LEFT' if left_m > 0 else 'RIGHT'}_{'CHANGE' if abs(left_m) >= CHANGE_M else 'DEVIATE'}")
